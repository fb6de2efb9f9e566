//! Counts tilings by always covering the first open cell, and merging the partial tilings that
//! leave the same cells and pieces.

use std::fmt;

use super::Natural;
use super::layer::Layer;
use super::level::Level;
use super::moves::Moves;
use super::rules::{Rules, State};
use super::stock::Stock;
use crate::tiling::cells::ones;
use crate::tiling::problem::Problem;

const BATCH: usize = 256;
const MOVES_IN_DIVE: usize = 1024;
/// What the allocator takes for each further limb of a [`Natural`].
const ALLOCATION_BYTES: usize = 32;

/// A sweep, whatever the size of its states.
pub(super) trait Sweeping: Send {
    /// Works through one batch and says about how many nanoseconds that takes. `None` at the end.
    fn work(&mut self) -> Option<usize>;
    fn progress(&self) -> f64;
    fn total(&self) -> &Natural;
}

/// With `Debug` as a supertrait, every module would carry the code to print each size of sweep.
impl fmt::Debug for dyn Sweeping {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Sweep")
    }
}

/// A sweep with the smallest states that will do, which keeps them within `memory` bytes.
pub(super) fn start(problem: &Problem, moves: &Moves, memory: usize) -> Box<dyn Sweeping> {
    let stock = Stock::new(problem);
    match (moves.span().div_ceil(64), stock.start.len()) {
        (..=1, ..=1) => Box::new(Sweep::<1, 2>::new(moves, stock, memory)),
        (..=2, ..=1) => Box::new(Sweep::<2, 3>::new(moves, stock, memory)),
        (..=8, ..=4) => Box::new(Sweep::<8, 12>::new(moves, stock, memory)),
        // The largest region has 65 × 64 positions, and a word counts at least four kinds.
        _ => Box::new(Sweep::<65, 166>::new(moves, stock, memory)),
    }
}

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
    /// Short of memory, states are used up one at a time, depth first. Nothing merges, so it is
    /// slower, but it keeps only one state for each piece laid.
    dive: Vec<Level<N>>,
    /// The ways to reach the dive's first state, which each tiling that it finds stands for.
    dive_ways: Natural,
    total: Natural,
}

impl<const W: usize, const N: usize> Sweep<W, N> {
    fn new(moves: &Moves, stock: Stock, memory: usize) -> Self {
        let mut sweep = Self {
            layers: vec![Layer::default(); moves.scan.length],
            rules: Rules::new(moves, stock),
            front: 0,
            front_done: 0,
            stored: 0,
            most_allocations: 0,
            memory,
            dive: Vec::new(),
            dive_ways: Natural::default(),
            total: Natural::default(),
        };
        match sweep.rules.start() {
            Some((position, state)) => {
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

    /// Dives on, or from a state of the last layer, and says how many moves that took.
    fn dive(&mut self) -> Option<usize> {
        let rules = &self.rules;
        if self.dive.is_empty() {
            let position = self.layers.iter().rposition(|layer| !layer.is_empty())?;
            let (state, ways) = self.layers[position].take(1).pop()?;
            self.stored -= 1;
            self.dive.extend(Level::new(rules, position, state));
            self.dive_ways = ways;
        }
        for made in 0..MOVES_IN_DIVE {
            let Some(level) = self.dive.last_mut() else { return Some(made) };
            let Some(index) = level.next_move(rules) else {
                self.dive.pop();
                continue;
            };
            let Some(mut next) = rules.make(&level.state, rules.step(index)) else { continue };
            match rules.advance(level.position, &mut next) {
                None => self.total += &self.dive_ways,
                Some(position) => self.dive.extend(Level::new(rules, position, next)),
            }
        }
        Some(MOVES_IN_DIVE)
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
        let dives = !self.dive.is_empty() || self.is_short_of_memory();
        let made = if dives { self.dive()? } else { self.expand_batch()? };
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
