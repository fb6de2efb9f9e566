//! Puzzles with one answer: making them, grading them, and giving hints.
//!
//! All three rest on one model of a person's reasoning: look where there is least choice, and try
//! each way there.
//!
//! ```
//! use popomino_core::tiling::Document;
//! use popomino_core::tiling::puzzle::{Hint, Hinter, Maker, level_of};
//! use popomino_core::{Job, Levels};
//!
//! let plan = Levels::parse("1").unwrap().plan(Some(2), 7);
//! let puzzles = Maker::new(&Document::default(), plan)?.run()?;
//! assert_eq!(level_of(&puzzles[0].document), Some(puzzles[0].level));
//! let hint = Hinter::new(&puzzles[0].document)?.run();
//! assert!(matches!(hint, Hint::Forced { depth: 0, .. }));
//! # Ok::<(), popomino_core::Error>(())
//! ```

mod carving;
mod grade;
mod hint;
pub(crate) mod maker;
mod reasoner;

pub use grade::level_of;
pub use hint::{Hint, Hinter};
pub use maker::{Maker, Puzzle};
