//! The rings that shapes grow from when their centre is not on a filled cell or between two.
//!
//! Such a shape goes all the way round its centre. Walking along its inner wall traces a ring,
//! which may be as small as four cells round a corner. Each shape has exactly one, so no shape is
//! grown twice:
//!
//! ```text
//! S # # # .    The walk starts at the ring's first cell, S, and keeps the hole on its right.
//! # . . # #    It decides each cell when it first looks at it, and every image with it.
//! # # . . #    At T, the image of S, the rest of the ring is the image of the way so far.
//! . # # # T
//! ```

use super::orbits::{MAX_ORBITS, Orbit, Orbits, Position, STEPS};

/// The cells decided before a shape starts to grow.
#[derive(Clone, Debug)]
pub(super) struct Seed {
    pub filled: OrbitSet,
    pub empty: OrbitSet,
    /// The number of filled cells.
    pub size: usize,
}

impl Seed {
    /// One filled orbit of `size` cells.
    pub fn new(orbit: Orbit, size: usize) -> Self {
        let mut seed = Self { filled: OrbitSet::default(), empty: OrbitSet::default(), size };
        seed.filled.insert(orbit);
        seed
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct OrbitSet([u64; MAX_ORBITS / 64]);

impl OrbitSet {
    fn insert(&mut self, orbit: Orbit) {
        self.0[usize::from(orbit / 64)] |= 1 << (orbit % 64);
    }

    fn contains(&self, orbit: Orbit) -> bool {
        self.0[usize::from(orbit / 64)] >> (orbit % 64) & 1 != 0
    }

    pub fn iter(&self) -> impl Iterator<Item = Orbit> {
        self.0.iter().zip((0..).step_by(64)).flat_map(|(&word, base)| {
            let without_lowest = |&rest: &u64| Some(rest & rest.wrapping_sub(1));
            std::iter::successors(Some(word), without_lowest)
                .take_while(|&rest| rest != 0)
                .map(move |rest| base + rest.trailing_zeros() as Orbit)
        })
    }
}

/// Part of a ring.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    seed: Seed,
    start: Position,
    at: Position,
    /// The index in [`STEPS`] of the way to look next.
    facing: usize,
    /// The fewest steps from any cell walked on to the image of `start`.
    gap: usize,
}

const RIGHT: usize = 1;

impl Walk {
    /// A walk from each cell that could be the first of a ring of up to `n` cells.
    pub fn starts(orbits: &Orbits, n: usize) -> Vec<Self> {
        let starts = orbits.first_cells.iter().filter(|&&start| start != (0, 0));
        starts
            .map(|&start| {
                let seed = Seed::new(orbits.at(start), orbits.turn.order());
                let gap = steps_between(start, orbits.turn.apply(start));
                Self { seed, start, at: start, facing: RIGHT, gap }
            })
            .filter(|walk| walk.gap * orbits.turn.order() <= n)
            .collect()
    }

    /// Walks on, filling each undecided cell that a ring of `n` cells can afford, until the ring
    /// closes or goes astray. The walks that leave one of those cells empty go to `others`.
    pub fn close(mut self, orbits: &Orbits, n: usize, others: &mut Vec<Self>) -> Option<Seed> {
        let turn = orbits.turn;
        let (goal, goal_step) = (turn.apply(self.start), turn.apply(STEPS[RIGHT]));
        let first = orbits.at(self.start);
        loop {
            let step = STEPS[self.facing];
            if (self.at, step) == (goal, goal_step) {
                return Some(self.seed);
            }
            let ahead = (self.at.0 + step.0, self.at.1 + step.1);
            let orbit = orbits.at(ahead);
            // A wall that leads before the start, or back to it, is not this ring's.
            if orbit < first || ahead == self.start {
                return None;
            }
            let gap = self.gap.min(steps_between(ahead, goal));
            if !self.seed.filled.contains(orbit) {
                // This cell, and all but the last of the steps that remain.
                let needed = gap.max(1) * turn.order();
                if self.seed.empty.contains(orbit) || self.seed.size + needed > n {
                    self.turn_away(orbit);
                    continue;
                }
                others.push_mut(self.clone()).turn_away(orbit);
                self.seed.filled.insert(orbit);
                self.seed.size += turn.order();
            }
            self.at = ahead;
            self.facing = (self.facing + 1) % 4;
            self.gap = gap;
        }
    }

    /// Leaves the cell ahead empty and looks further left.
    fn turn_away(&mut self, ahead: Orbit) {
        self.seed.empty.insert(ahead);
        self.facing = (self.facing + 3) % 4;
    }
}

fn steps_between(a: Position, b: Position) -> usize {
    (a.0.abs_diff(b.0) + a.1.abs_diff(b.1)) as usize / 2
}
