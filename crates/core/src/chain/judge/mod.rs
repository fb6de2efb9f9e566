//! Baekjoon problem 11559: twelve lines of six cells come in, and the length of their chain goes
//! out. This helps to find where a program for it goes wrong.

mod boards;
mod case;
mod compare;
mod label;
mod legend;
mod moment;
mod printed;
mod reading;
mod shrink;
#[cfg(test)]
mod tests;
mod traps;
mod verdict;

pub use boards::boards;
use case::{COLUMNS, JudgeError, ROWS, column, empty, trace};
pub use case::{DEFAULT_BOARDS, answer, code, read_input};
pub use compare::{Assumptions, Basis, Comparison, Said, compare};
pub use legend::Legend;
pub use moment::{Moment, Phase, Span};
pub use shrink::shrink;
pub use traps::Trap;
pub use verdict::{Difference, Problem, Verdict};
