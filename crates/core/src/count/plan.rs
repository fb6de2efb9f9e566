//! Splitting a count into parts, and putting their results together.

use super::task::Task;
use super::{MAX_CELLS, Part, Table, Tally};
use crate::Error;
use crate::shape::Kind;

crate::messages! {
    /// Why a count was refused.
    enum CountError {
        Size { limit: usize } = "count-size": "Shapes are counted for a whole number of cells from 1 to {limit}.",
    }
}

/// Small tasks are bundled until a part has this share of the work.
const LEAST_SHARE: f64 = 1.0 / 24.0;

/// A count that can be spread over threads or workers, paused and cancelled.
///
/// ```
/// use popomino_core::{Job, count::Plan, shape::Kind};
///
/// let plan = Plan::new(12, Kind::Free)?;
/// let threads: Vec<_> =
///     plan.parts().into_iter().map(|part| std::thread::spawn(|| part.run())).collect();
/// let table = plan.merge(threads.into_iter().map(|thread| thread.join().unwrap()));
/// assert_eq!(table.answer(), 63_600);
/// assert_eq!(table.get(4, Kind::OneSided), Some(7));
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    n: usize,
    kind: Kind,
}

impl Plan {
    /// Plans to count the polyominoes of `kind` with `n` cells.
    ///
    /// # Errors
    ///
    /// If `n` is 0 or more than [`MAX_CELLS`].
    pub fn new(n: usize, kind: Kind) -> Result<Self, Error> {
        if !(1..=MAX_CELLS).contains(&n) {
            return Err(CountError::Size { limit: MAX_CELLS }.into());
        }
        Ok(Self { n, kind })
    }

    /// The parts, about the longest first, which is the best order to start them in.
    pub fn parts(&self) -> Vec<Part> {
        let cost = |task: &Task| task.cost(self.n);
        let mut tasks = Task::all(self.n, self.kind);
        tasks.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        let least = LEAST_SHARE * tasks.iter().map(cost).sum::<f64>();

        let mut bundles: Vec<Vec<Task>> = Vec::new();
        for task in tasks {
            match bundles.last_mut() {
                Some(bundle) if bundle.iter().map(cost).sum::<f64>() < least => bundle.push(task),
                _ => bundles.push(vec![task]),
            }
        }
        bundles.into_iter().map(|tasks| Part::new(self.n, tasks)).collect()
    }

    /// Puts together the tallies of all the finished [`parts`](Self::parts), in any order.
    pub fn merge(&self, tallies: impl IntoIterator<Item = Tally>) -> Table {
        Table::new(self.n, self.kind, tallies)
    }
}
