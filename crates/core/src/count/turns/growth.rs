//! Counting the ways to add orbits to a connected shape, by Redelmeier's method.
//!
//! The shape's undecided neighbours wait in a list. Taking one rules out those before it, and
//! adds its own unseen neighbours to the end, so no shape is reached twice.

use std::ops::Range;

use super::orbits::{MAX_ORBITS, OUTSIDE, Orbit, Orbits};
use super::rings::Seed;

/// More than the orbits that can border a shape: each of its own adds at most three.
const MAX_WAITING: usize = 64;

/// A shape, as far as its growth is concerned.
#[derive(Clone, Debug)]
pub(super) struct Growth {
    /// 1 for each orbit that is not filled, ruled out or waiting, else 0.
    unseen: [u8; MAX_ORBITS],
    list: [Orbit; MAX_WAITING],
    /// The part of `list` that may still be taken.
    waiting: Range<usize>,
    /// The number of filled cells.
    pub size: usize,
}

impl Growth {
    pub fn new(seed: &Seed, orbits: &Orbits) -> Self {
        let (unseen, list) = ([1; MAX_ORBITS], [OUTSIDE; MAX_WAITING]);
        let mut growth = Self { unseen, list, waiting: 0..0, size: seed.size };
        for orbit in seed.filled.iter().chain(seed.empty.iter()).chain([OUTSIDE]) {
            growth.unseen[index(orbit)] = 0;
        }
        for orbit in seed.filled.iter() {
            growth.waiting.end = growth.reveal(orbit, growth.waiting.end, orbits);
        }
        growth
    }

    /// Every shape with one more orbit. Between them they lead to all that this one does.
    pub fn children(&self, orbits: &Orbits) -> impl Iterator<Item = Self> {
        self.waiting.clone().map(|taken| {
            let mut child = self.clone();
            child.waiting = taken + 1..child.reveal(self.list[taken], self.waiting.end, orbits);
            child.size += orbits.turn.order();
            child
        })
    }

    /// Adds to `counts[k]` the ways to take `k + 1` more orbits.
    pub fn count(&mut self, orbits: &Orbits, counts: &mut [u64]) {
        self.count_from(self.waiting.clone(), orbits, counts);
    }

    fn count_from(&mut self, waiting: Range<usize>, orbits: &Orbits, counts: &mut [u64]) {
        let Some((one, more)) = counts.split_first_mut() else { return };
        *one += waiting.len() as u64;
        for taken in waiting.clone() {
            let orbit = self.list[taken];
            let neighbours = orbits.neighbours[index(orbit)];
            let before = neighbours.map(|neighbour| self.unseen[index(neighbour)]);
            let next = taken + 1..self.reveal(orbit, waiting.end, orbits);
            if let [one, two] = more {
                *one += next.len() as u64;
                *two += self.count_pairs(next, orbits);
            } else {
                self.count_from(next, orbits, more);
            }
            for (neighbour, unseen) in neighbours.into_iter().zip(before) {
                self.unseen[index(neighbour)] = unseen;
            }
        }
    }

    /// The ways to take two more orbits, without trying any: the second either waits behind the
    /// first or is an unseen neighbour of it.
    fn count_pairs(&self, waiting: Range<usize>, orbits: &Orbits) -> u64 {
        let unseen_around = |&orbit: &Orbit| -> usize {
            let neighbours = orbits.neighbours[index(orbit)].into_iter();
            neighbours.map(|neighbour| usize::from(self.unseen[index(neighbour)])).sum()
        };
        let both_waiting = waiting.len() * waiting.len().saturating_sub(1) / 2;
        (both_waiting + self.list[waiting].iter().map(unseen_around).sum::<usize>()) as u64
    }

    /// Lists the unseen neighbours of `orbit` from `end` on, and returns the new end.
    fn reveal(&mut self, orbit: Orbit, mut end: usize, orbits: &Orbits) -> usize {
        // Writing each one, and moving on only past the unseen, avoids a branch that is a toss-up.
        for neighbour in orbits.neighbours[index(orbit)] {
            self.list[end] = neighbour;
            end += usize::from(std::mem::take(&mut self.unseen[index(neighbour)]));
        }
        end
    }
}

/// The remainder changes nothing, but spares the innermost loop its bounds checks.
fn index(orbit: Orbit) -> usize {
    usize::from(orbit) % MAX_ORBITS
}
