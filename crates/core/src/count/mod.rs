//! How many polyominoes there are, computed exactly and without listing them.
//!
//! [`polyominoes`] gives one number. A [`Plan`] splits the work into [`Part`]s for threads or
//! workers, and gives a [`Table`] of every size up to its own.
//!
//! Fixed shapes are counted by a sweep that keeps only the last row of each half-drawn shape. The
//! other kinds follow by Burnside's lemma from the fixed shapes that turns and mirrors leave
//! unchanged.

mod part;
mod plan;
#[cfg(test)]
pub(crate) mod published;
mod sweep;
mod table;
mod task;
#[cfg(test)]
mod tests;
mod turns;

pub use part::Part;
pub use plan::Plan;
pub use table::{MAX_CELLS, Table, Tally};

use crate::shape::Kind;
use crate::{Error, Job};

/// The number of polyominoes of `n` cells, computed on the calling thread.
///
/// ```
/// use popomino_core::{count, shape::Kind};
///
/// assert_eq!(count::polyominoes(5, Kind::Free), Ok(12));
/// assert_eq!(count::polyominoes(20, Kind::Fixed), Ok(22_964_779_660));
/// assert!(count::polyominoes(35, Kind::Fixed).is_err());
/// ```
///
/// # Errors
///
/// If `n` is 0 or more than [`MAX_CELLS`].
pub fn polyominoes(n: usize, kind: Kind) -> Result<u64, Error> {
    let plan = Plan::new(n, kind)?;
    Ok(plan.merge(plan.parts().into_iter().map(Job::run)).answer())
}
