//! One independent share of a count.

use super::Tally;
use super::task::{Running, Task};
use crate::Job;

/// One independent share of a [`Plan`](super::Plan). It holds next to no memory until it is
/// stepped, and none once it is done.
///
/// ```
/// use popomino_core::{Job, count::Plan, shape::Kind};
///
/// let mut part = Plan::new(34, Kind::Free)?.parts().remove(0);
/// assert!(!part.step(1_000));
/// assert!(part.progress() < 1.0);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Part {
    n: usize,
    /// The tasks not yet done. The last is the one running.
    tasks: Vec<Task>,
    running: Option<Running>,
    tally: Tally,
    /// Nanoseconds of work: expected in all, and done.
    cost: f64,
    spent: u64,
}

impl Part {
    pub(super) fn new(n: usize, tasks: Vec<Task>) -> Self {
        let cost = tasks.iter().map(|task| task.cost(n)).sum();
        Self { n, tasks, running: None, tally: Tally::ZERO, cost, spent: 0 }
    }
}

impl Job for Part {
    type Output = Tally;

    fn step(&mut self, budget: u64) -> bool {
        let deadline = self.spent.saturating_add(budget.saturating_mul(1000));
        while let Some(&task) = self.tasks.last() {
            let running = self.running.get_or_insert_with(|| task.start(self.n));
            self.spent += running.advance();
            if let Some(totals) = running.totals() {
                task.record(totals, &mut self.tally);
                self.running = None;
                self.tasks.pop();
            }
            if self.spent >= deadline {
                break;
            }
        }
        self.tasks.is_empty()
    }

    fn progress(&self) -> f64 {
        /// Past this share, progress slows so as never to reach 1 if the cost was guessed too low.
        const TRUSTED: f64 = 0.9;
        let share = self.spent as f64 / self.cost;
        if self.tasks.is_empty() {
            1.0
        } else if share <= TRUSTED {
            share
        } else {
            1.0 - (1.0 - TRUSTED).powi(2) / (share + 1.0 - 2.0 * TRUSTED)
        }
    }

    /// About how many seconds the part takes.
    fn weight(&self) -> f64 {
        self.cost / 1e9
    }

    fn finish(self) -> Tally {
        self.tally
    }
}
