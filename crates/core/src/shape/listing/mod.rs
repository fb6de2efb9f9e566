//! Lists every polyomino of a size, in a fixed order and without storing the list.
//!
//! Only free shapes are searched for; a one-sided or fixed list repeats each in its other poses.
//! The search takes one bounding box at a time. A [`Graph`] has one path for each way to fill the
//! box column by column, and a path is kept if it is the greatest of its images. Paths are
//! numbered, so they divide into blocks that can be walked in any order: threads share out the
//! blocks, and an [`Index`] of how many shapes each holds finds any shape by its number.
//!
//! Few shapes are symmetric or convex, so a list of only those has graphs of only those.

mod canonical;
mod census;
mod entry;
mod frontier;
mod graph;
mod growth;
mod index;
mod query;
mod sieve;
mod sorting;
#[cfg(test)]
mod tests;

pub use census::{Census, ClassCounts};
pub use entry::{Entry, HOLE_COUNTS};
pub use frontier::MAX_N;
pub use graph::{Graph, boxes};
pub use index::Index;
pub use query::{Query, list};
pub use sorting::{Sorting, Verdicts};
