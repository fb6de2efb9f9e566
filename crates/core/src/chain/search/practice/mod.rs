//! Chain puzzles to practise on, by theme and level.
//!
//! ```
//! use popomino_core::chain::Document;
//! use popomino_core::chain::search::practice::{PuzzleMaker, Theme};
//! use popomino_core::chain::search::{Solver, Wanted};
//! use popomino_core::{Job, Level};
//!
//! let puzzles = PuzzleMaker::new(Theme::Stairs, &[(Level::ALL[1], 7)]).run();
//! let puzzle = Document::from_code(&puzzles[0].code)?;
//! assert!(Solver::new(&puzzle, Wanted::All)?.run().count <= 4);
//! # Ok::<(), popomino_core::Error>(())
//! ```
//!
//! A seed gives the same on every platform, though not in every release.

mod anatomy;
pub(crate) mod coach_line;
mod cut;
mod dig;
mod fairness;
mod games;
mod maker;
pub(crate) mod opening;
pub(crate) mod reading;
#[cfg(test)]
mod tests;
mod theme;

pub use fairness::Idea;
pub use maker::{Puzzle, PuzzleMaker};
pub use theme::Theme;
