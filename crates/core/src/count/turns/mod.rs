//! Counting the shapes that a turn leaves unchanged.
//!
//! There are only about as many as the square root of all shapes, so a search will do. It starts
//! from a seed that is symmetric and connected, the filled centre or a ring round it, and then
//! stays so by adding whole orbits.

mod growth;
mod orbits;
mod rings;

use growth::Growth;
use orbits::Orbits;
pub(super) use orbits::{Angle, Centre, Turn};
use rings::{Seed, Walk};

/// A shape with room for this many more orbits is counted without a pause.
const ORBITS_AT_ONCE: usize = 7;

/// The count for one turn, under way.
#[derive(Debug)]
pub(super) struct TurnSearch {
    orbits: Orbits,
    n: usize,
    /// Rings still to be closed, and shapes still to be grown.
    walks: Vec<Walk>,
    growths: Vec<Growth>,
    /// The shapes found, by size.
    pub totals: Vec<u64>,
}

impl TurnSearch {
    pub fn new(turn: Turn, n: usize) -> Self {
        let orbits = Orbits::new(turn, n);
        let size = match turn.centre {
            Centre::Cell => Some(1),
            Centre::Edge => Some(2),
            // Four cells round a corner are the smallest ring.
            Centre::Corner => None,
        };
        let centre = size
            .filter(|&size| size <= n)
            .map(|size| Growth::new(&Seed::new(orbits.at(turn.innermost()), size), &orbits));
        let (walks, growths) = (Walk::starts(&orbits, n), centre.into_iter().collect());
        Self { orbits, n, walks, growths, totals: vec![0; n + 1] }
    }

    pub fn is_done(&self) -> bool {
        self.walks.is_empty() && self.growths.is_empty()
    }

    /// Grows one shape or closes one ring, and returns about how many nanoseconds that takes.
    pub fn advance(&mut self) -> u64 {
        if let Some(growth) = self.growths.pop() {
            return 200 + 2 * self.grow(growth);
        }
        let ring = self.walks.pop().and_then(|w| w.close(&self.orbits, self.n, &mut self.walks));
        self.growths.extend(ring.map(|ring| Growth::new(&ring, &self.orbits)));
        100
    }

    /// Counts a shape, and counts or puts by all that grow from it. Returns how many it counted.
    fn grow(&mut self, mut growth: Growth) -> u64 {
        self.totals[growth.size] += 1;
        let order = self.orbits.turn.order();
        let room = (self.n - growth.size) / order;
        if room > ORBITS_AT_ONCE {
            self.growths.extend(growth.children(&self.orbits));
            return 1;
        }
        let counts = &mut [0; ORBITS_AT_ONCE][..room];
        growth.count(&self.orbits, counts);
        for (added, count) in (1..).zip(counts.iter()) {
            self.totals[growth.size + added * order] += count;
        }
        1 + counts.iter().sum::<u64>()
    }
}
