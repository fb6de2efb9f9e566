//! From counts of fixed shapes to counts of every kind.

use itertools::Itertools;

use crate::shape::Kind;

/// The most cells that can be counted. Every total then fits a `u64`.
pub const MAX_CELLS: usize = 34;

type BySize = [u64; MAX_CELLS + 1];

/// What one [`Part`](super::Part) found, for [`Plan::merge`](super::Plan::merge).
///
/// ```
/// use popomino_core::count::{Plan, Tally};
/// use popomino_core::{Job, shape::Kind};
///
/// let plan = Plan::new(6, Kind::Free)?;
/// let tallies: Vec<Tally> = plan.parts().into_iter().map(Job::run).collect();
/// assert_eq!(plan.merge(tallies).answer(), 35);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub(super) fixed: BySize,
    /// The fixed shapes that a turn leaves unchanged, summed over the three turns.
    pub(super) turned: BySize,
    /// The same over the four mirrors, but without those that run along a grid line.
    pub(super) mirrored: BySize,
}

impl Tally {
    pub(super) const ZERO: Self = {
        let zeros = [0; MAX_CELLS + 1];
        Self { fixed: zeros, turned: zeros, mirrored: zeros }
    };
}

#[doc(hidden)]
impl Tally {
    /// The tally as plain numbers, to be sent from a worker.
    pub fn to_numbers(&self) -> Vec<u64> {
        [self.fixed, self.turned, self.mirrored].concat()
    }

    /// Reads the numbers of any number of tallies, laid end to end.
    pub fn from_numbers(numbers: &[u64]) -> impl Iterator<Item = Self> {
        let (rows, _) = numbers.as_chunks();
        let (tallies, _) = rows.as_chunks();
        tallies.iter().map(|&[fixed, turned, mirrored]| Self { fixed, turned, mirrored })
    }
}

/// The counts that a [`Plan`](super::Plan) gives: its own, and those found on the way.
///
/// ```
/// use popomino_core::{Job, count::Plan, shape::Kind};
///
/// let plan = Plan::new(3, Kind::OneSided)?;
/// let table = plan.merge(plan.parts().into_iter().map(Job::run));
/// assert_eq!(table.to_csv(), "n,one-sided,fixed\n1,1,1\n2,1,2\n3,2,6\n");
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    largest: usize,
    kind: Kind,
    sums: Tally,
}

impl Table {
    pub(super) fn new(
        largest: usize,
        kind: Kind,
        tallies: impl IntoIterator<Item = Tally>,
    ) -> Self {
        let mut sums = Tally::ZERO;
        for tally in tallies {
            for n in 1..=largest {
                sums.fixed[n] += tally.fixed[n];
                sums.turned[n] += tally.turned[n];
                sums.mirrored[n] += tally.mirrored[n];
            }
        }
        Self { largest, kind, sums }
    }

    /// The count that the plan asked for.
    pub fn answer(&self) -> u64 {
        self.count(self.largest, self.kind)
    }

    /// The count for any size up to the plan's. A plan for free shapes also counts one-sided
    /// ones, and every plan counts fixed ones.
    pub fn get(&self, n: usize, kind: Kind) -> Option<u64> {
        ((1..=self.largest).contains(&n) && self.has(kind)).then(|| self.count(n, kind))
    }

    /// A header, then a line for each size with every kind that was counted.
    pub fn to_csv(&self) -> String {
        let kinds = || Kind::ALL.into_iter().filter(|&kind| self.has(kind));
        let mut csv = format!("n,{}\n", kinds().map(Kind::name).join(","));
        for n in 1..=self.largest {
            csv += &format!("{n},{}\n", kinds().map(|kind| self.count(n, kind)).join(","));
        }
        csv
    }

    fn has(&self, kind: Kind) -> bool {
        kind == self.kind || kind == Kind::Fixed || self.kind == Kind::Free
    }

    /// Burnside's lemma: there are as many different shapes as the allowed moves leave fixed
    /// shapes unchanged, on average.
    fn count(&self, n: usize, kind: Kind) -> u64 {
        let Tally { fixed, turned, mirrored } = &self.sums;
        // Either side of a mirror along a grid line is any fixed shape of half the size.
        let on_grid_lines = if n.is_multiple_of(2) { 2 * fixed[n / 2] } else { 0 };
        let (unchanged, moves) = match kind {
            Kind::Fixed => (fixed[n], 1),
            Kind::OneSided => (fixed[n] + turned[n], 4),
            Kind::Free => (fixed[n] + turned[n] + mirrored[n] + on_grid_lines, 8),
        };
        debug_assert_eq!(unchanged % moves, 0, "a part is missing");
        unchanged / moves
    }
}
