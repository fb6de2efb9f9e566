//! Counts tilings by always covering the first open cell, and merging the partial tilings that
//! leave the same cells and pieces.

use std::fmt::Debug;

use super::Natural;
use super::dive::{Dive, Level};
use super::layer::Layer;
use super::moves::Moves;
use super::rules::{Rules, State, Stock};
use crate::tiling::cells::ones;
use crate::tiling::problem::Problem;

const BATCH: usize = 256;
/// What the allocator takes for each further limb of a [`Natural`].
const ALLOCATION_BYTES: usize = 32;

/// A sweep, whatever the size of its states.
pub(super) trait Sweeping: Debug + Send {
    /// Works through one batch and says about how many nanoseconds that takes. `None` at the end.
    fn work(&mut self) -> Option<usize>;
    fn progress(&self) -> f64;
    fn total(&self) -> &Natural;
}

/// A sweep with the smallest states that will do, which keeps them within `memory` bytes.
pub(super) fn start(problem: &Problem, moves: Moves, memory: usize) -> Box<dyn Sweeping> {
    let stock = Stock::new(problem);
    match (moves.span().div_ceil(64), stock.words()) {
        (..=1, ..=1) => Box::new(Sweep::<1, 2>::new(moves, &stock, memory)),
        (..=2, ..=1) => Box::new(Sweep::<2, 3>::new(moves, &stock, memory)),
        (..=8, ..=4) => Box::new(Sweep::<8, 12>::new(moves, &stock, memory)),
        // The largest region has 65 × 64 positions, and a word counts at least four kinds.
        _ => Box::new(Sweep::<65, 166>::new(moves, &stock, memory)),
    }
}

#[derive(Debug)]
struct Sweep<const W: usize, const N: usize> {
    rules: Rules<W, N>,
    /// By first open position.
    layers: Vec<Layer<N>>,
    /// No earlier layer has states.
    front: usize,
    /// How many states of the front layer have been worked through.
    front_done: usize,
    stored: usize,
    most_allocations: usize,
    memory: usize,
    /// Short of memory, states are used up one at a time, from the last layer.
    dive: Option<Dive<N>>,
    total: Natural,
}

impl<const W: usize, const N: usize> Sweep<W, N> {
    fn new(moves: Moves, stock: &Stock, memory: usize) -> Self {
        let mut sweep = Self {
            layers: vec![Layer::default(); moves.scan.length],
            rules: Rules::new(moves, stock),
            front: 0,
            front_done: 0,
            stored: 0,
            most_allocations: 0,
            memory,
            dive: None,
            total: Natural::default(),
        };
        let mut state = sweep.rules.start;
        match sweep.rules.advance(0, &mut state) {
            Some(position) => {
                sweep.stored += usize::from(sweep.layers[position].add(state, &Natural::ONE));
            }
            None => sweep.total = Natural::ONE,
        }
        sweep
    }

    fn is_short_of_memory(&self) -> bool {
        let each = Layer::<N>::ENTRY_BYTES + ALLOCATION_BYTES * self.most_allocations;
        self.stored > self.memory / each
    }

    fn start_dive(&mut self) -> Option<Dive<N>> {
        let position = self.layers.iter().rposition(|layer| !layer.is_empty())?;
        let (state, ways) = self.layers[position].take(1).pop()?;
        self.stored -= 1;
        Some(Dive::new(Level::new(&self.rules, position, state), ways))
    }

    /// Moves on from some states of the front layer, and says how many moves that took.
    fn expand_batch(&mut self) -> Option<usize> {
        while self.layers.get(self.front)?.is_empty() {
            (self.front, self.front_done) = (self.front + 1, 0);
        }
        // A batch's offspring come on top of the memory allowed, so wide branching takes few.
        let count = BATCH / (self.rules.groups.len() * N / 2).clamp(1, BATCH);
        let batch = self.layers[self.front].take(count);
        self.stored -= batch.len();
        self.front_done += batch.len();
        let mut made = 0;
        for (state, ways) in &batch {
            self.most_allocations = self.most_allocations.max(ways.allocations());
            made += 1 + self.expand(self.front, state, ways);
        }
        Some(made)
    }

    /// Makes every move from `state`, and says how many there were.
    #[inline]
    fn expand(&mut self, position: usize, state: &State<N>, ways: &Natural) -> usize {
        let mut made = 0;
        for group in &self.rules.groups {
            for index in ones(self.rules.worth_making(group, position, state)) {
                made += 1;
                let Some(mut next) = self.rules.make(state, &group.moves[index]) else { continue };
                match self.rules.advance(position, &mut next) {
                    None => self.total += ways,
                    Some(position) if self.rules.can_go_on(position, &next) => {
                        self.stored += usize::from(self.layers[position].add(next, ways));
                    }
                    Some(_) => {}
                }
            }
        }
        made
    }
}

impl<const W: usize, const N: usize> Sweeping for Sweep<W, N> {
    fn work(&mut self) -> Option<usize> {
        if self.dive.is_none() && self.is_short_of_memory() {
            self.dive = self.start_dive();
        }
        let made = match &mut self.dive {
            Some(dive) => dive.work(&self.rules, &mut self.total),
            None => self.expand_batch()?,
        };
        self.dive.take_if(|dive| dive.is_done());
        Some(made * 10 * (N + 2 * self.most_allocations))
    }

    fn progress(&self) -> f64 {
        let waiting = self.layers.get(self.front).map_or(0, Layer::len);
        let within = self.front_done as f64 / (self.front_done + waiting + 1) as f64;
        (self.front as f64 + within) / self.layers.len() as f64
    }

    fn total(&self) -> &Natural {
        &self.total
    }
}
