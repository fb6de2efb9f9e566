//! Searches over boards: triggers, puzzles and composed chains.

mod compose;
mod engine;
mod placements;
mod plain;
mod puzzle_maker;
mod simd;
mod solver;
mod tally;
#[cfg(test)]
mod testing;
mod triggers;
mod verdict;

pub use compose::{ComposeError, ComposeOptions, Composer};
pub use puzzle_maker::{Level, PuzzleMaker};
#[doc(hidden)]
pub use simd::Field;
pub use solver::{Solution, Solutions, SolveError, Solver, Wanted};
pub use triggers::{Trigger, triggers};
pub use verdict::{Standing, Verdict, verdict};
