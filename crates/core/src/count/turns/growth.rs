//! Counting the ways to add orbits to a connected shape, by Redelmeier's method.
//!
//! The shape's undecided neighbours wait in a list. Taking one rules out those before it, and
//! adds its own unseen neighbours to the end, so no shape is reached twice.

use super::orbits::{MAX_ORBITS, OUTSIDE, Orbit, Orbits};
use super::rings::Seed;

/// A shape, as far as its growth is concerned.
#[derive(Clone, Debug)]
pub(super) struct Growth {
    /// 1 for each orbit that is not filled, ruled out or waiting, else 0.
    unseen: [u8; MAX_ORBITS],
    waiting: Vec<Orbit>,
    /// The number of filled cells.
    pub size: usize,
}

impl Growth {
    pub fn new(seed: &Seed, orbits: &Orbits) -> Self {
        let waiting = Vec::with_capacity(64);
        let mut growth = Self { unseen: [1; MAX_ORBITS], waiting, size: seed.size };
        for orbit in seed.filled.iter().chain(seed.empty.iter()).chain([OUTSIDE]) {
            growth.unseen[index(orbit)] = 0;
        }
        for orbit in seed.filled.iter() {
            growth.reveal(orbit, orbits);
        }
        growth
    }

    /// Every shape with one more orbit. Between them they lead to all that this one does.
    pub fn children(&self, orbits: &Orbits) -> impl Iterator<Item = Self> {
        self.waiting.iter().enumerate().map(|(position, &orbit)| {
            let waiting = self.waiting[position + 1..].to_vec();
            let mut child =
                Self { unseen: self.unseen, waiting, size: self.size + orbits.turn.order() };
            child.reveal(orbit, orbits);
            child
        })
    }

    /// Adds to `counts[k]` the ways to take `k + 1` more orbits from `waiting[from..]` onwards.
    pub fn count(&mut self, from: usize, orbits: &Orbits, counts: &mut [u64]) {
        let end = self.waiting.len();
        let choices = (end - from) as u64;
        match counts {
            [] => {}
            [one] => *one += choices,
            // Two more orbits are two that wait, or one that waits and a neighbour that it reveals.
            [one, two] => {
                let waiting = self.waiting[from..].iter();
                let revealed: u64 = waiting.map(|&orbit| self.unseen_around(orbit, orbits)).sum();
                *one += choices;
                *two += choices * choices.saturating_sub(1) / 2 + revealed;
            }
            [one, more @ ..] => {
                *one += choices;
                for position in from..end {
                    self.reveal(self.waiting[position], orbits);
                    self.count(position + 1, orbits, more);
                    self.forget_after(end);
                }
            }
        }
    }

    fn unseen_around(&self, orbit: Orbit, orbits: &Orbits) -> u64 {
        let neighbours = orbits.neighbours[index(orbit)];
        neighbours.iter().map(|&neighbour| u64::from(self.unseen[index(neighbour)])).sum()
    }

    fn reveal(&mut self, orbit: Orbit, orbits: &Orbits) {
        for neighbour in orbits.neighbours[index(orbit)] {
            if std::mem::take(&mut self.unseen[index(neighbour)]) != 0 {
                self.waiting.push(neighbour);
            }
        }
    }

    fn forget_after(&mut self, end: usize) {
        for &orbit in &self.waiting[end..] {
            self.unseen[index(orbit)] = 1;
        }
        self.waiting.truncate(end);
    }
}

/// The remainder changes nothing, but spares the innermost loop its bounds checks.
fn index(orbit: Orbit) -> usize {
    usize::from(orbit) % MAX_ORBITS
}
