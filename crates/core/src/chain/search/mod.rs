//! Searches over boards: a [`Solver`] for puzzles, a [`Composer`] of chains, the [`coach`], and
//! puzzles for [`practice`].

pub mod coach;
mod compose;
mod engine;
mod meter;
mod placements;
mod plain;
pub mod practice;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod simd;
mod solver;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod triggers;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod verdict;

pub use compose::{ComposeOptions, Composer};
pub use solver::{Solution, Solutions, Solver, Wanted};
pub(crate) use verdict::{Standing, verdict};
