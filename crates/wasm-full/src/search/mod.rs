//! Triggers, the puzzle solver and the composer.

mod compose;
mod puzzle;
mod solver;
mod triggers;
