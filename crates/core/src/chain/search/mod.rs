//! Searches over boards: a [`Solver`] for puzzles, a [`Composer`] of chains, and things to [`practice`].

#[doc(hidden)]
pub mod coach;
mod compose;
mod engine;
mod meter;
mod placements;
mod plain;
pub mod practice;
mod simd;
mod solver;
mod triggers;
mod verdict;

pub use compose::{ComposeOptions, Composer};
#[doc(hidden)]
pub use simd::{Field, Shot, Volley};
pub use solver::{Solution, Solutions, Solver, Wanted};
#[doc(hidden)]
pub use triggers::{Trigger, triggers};
#[doc(hidden)]
pub use verdict::{Standing, Verdict, verdict};
