//! The sweeps and searches that a count is made of, and what each may cost.

use super::Tally;
use super::sweep::{Strip, Sweep};
use super::turns::{Angle, Centre, Turn, TurnSearch};
use crate::shape::Kind;

/// One sweep or search, not yet started.
#[derive(Clone, Copy, Debug)]
pub(super) enum Task {
    Sweep(Strip),
    Search(Turn),
}

impl Task {
    /// All that it takes to count the shapes of `kind` up to `n` cells.
    pub fn all(n: usize, kind: Kind) -> Vec<Self> {
        let mut tasks: Vec<_> = Strip::all_whole(n).map(Self::Sweep).collect();
        if kind != Kind::Fixed {
            tasks.extend(Turn::ALL.map(Self::Search));
        }
        if kind == Kind::Free {
            tasks.extend(Strip::all_mirrored(n).map(Self::Sweep));
        }
        tasks
    }

    /// About how many nanoseconds the task takes for `n` cells. The curves are fitted to measured
    /// times, and affect only how work is shared out and how progress is shown.
    pub fn cost(self, n: usize) -> f64 {
        let growing = |at_30: f64, factor: f64| at_30 * factor.powi(n as i32 - 30);
        let cost = match self {
            // The cost climbs with the width, until so few cells are to spare that it plunges.
            Self::Sweep(Strip::Whole { width }) => {
                let past_peak = f64::from(width) - (0.38 * n as f64 + 2.2);
                growing(1.7e9, 1.53) / ((-0.8 * past_peak).exp() + (2.8 * past_peak).exp())
            }
            Self::Sweep(_) => growing(2e8, 1.44),
            Self::Search(Turn { angle: Angle::Quarter, .. }) => growing(1e5, 1.4),
            // Only a filled centre cell makes an odd size.
            Self::Search(Turn { centre, .. }) => match (centre, n % 2) {
                (Centre::Cell, 0) => growing(2.8e8, 2.0),
                (Centre::Cell, _) => growing(3.7e8, 2.0),
                (Centre::Edge, odd) => growing(3.5e8, 2.0) / (1 + odd) as f64,
                (Centre::Corner, odd) => growing(1.7e8, 2.0) / (1 + odd) as f64,
            },
        };
        cost + 1e4
    }

    pub fn start(self, n: usize) -> Running {
        match self {
            Self::Sweep(strip) => Running::Sweep(Sweep::new(strip, n)),
            Self::Search(turn) => Running::Search(TurnSearch::new(turn, n)),
        }
    }

    /// Enters what the task found, by size, once for each symmetry of the square that it covers.
    pub fn record(self, totals: &[u64], tally: &mut Tally) {
        let (sums, copies) = match self {
            Self::Sweep(Strip::Whole { .. }) => (&mut tally.fixed, 1),
            // Upright or level; one diagonal or the other.
            Self::Sweep(_) => (&mut tally.mirrored, 2),
            // Clockwise or anticlockwise.
            Self::Search(Turn { angle: Angle::Quarter, .. }) => (&mut tally.turned, 2),
            // About an upright edge or a level one.
            Self::Search(Turn { centre: Centre::Edge, .. }) => (&mut tally.turned, 2),
            Self::Search(_) => (&mut tally.turned, 1),
        };
        for (sum, total) in sums.iter_mut().zip(totals) {
            *sum += copies * total;
        }
    }
}

/// A task under way.
#[derive(Debug)]
pub(super) enum Running {
    Sweep(Sweep),
    Search(TurnSearch),
}

impl Running {
    /// Does a little work, and returns about how many nanoseconds that takes.
    pub fn advance(&mut self) -> u64 {
        match self {
            Self::Sweep(sweep) => sweep.advance(),
            Self::Search(search) => search.advance(),
        }
    }

    /// The shapes found, by size, once there are no more to find.
    pub fn totals(&self) -> Option<&[u64]> {
        match self {
            Self::Sweep(sweep) => sweep.is_done().then_some(&sweep.totals),
            Self::Search(search) => search.is_done().then_some(&search.totals),
        }
    }
}
