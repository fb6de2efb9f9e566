//! Branch and bound over the packings of a window.
//!
//! A fork has some spots as its answers. It tries each without the earlier ones, and then goes on
//! without any. A spot is only ever dropped once no wanted packing can have it, so what is learnt of
//! a position holds however that was reached.

use std::cmp::Reverse;
use std::ops::Range;

use super::knapsack::Knapsack;
use super::memory::{Memory, Position, mix};
use super::prices::generous;
use super::window::{Footprint, Mask, Window};
use crate::tiling::forms::Tiling;
use crate::tiling::method::Value;

/// Smaller pieces go almost anywhere, so it tells little to ask where.
const SMALLEST_ASKED: usize = 3;

/// What a fork asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// What covers the first open cell? This soon shows that too many cells would stay open.
    Cells,
    /// Where does the largest piece go? This soon shows that large pieces are in each other's way.
    Pieces,
}

struct Fork {
    position: Position,
    value: Value,
    /// Where its spots are in [`Branching::possible`], with the answers first.
    spots: Range<usize>,
    answers: usize,
    /// Whether it is worth going on without any of them.
    may_pass: bool,
    tried: usize,
    /// The spot that is being tried.
    taken: Option<u32>,
}

/// What the spots of one kind come to.
#[derive(Clone, Copy, Debug)]
struct Reach {
    cells: Mask,
    spots: usize,
    cheapest: f64,
    /// The copies that its cells have room for.
    copies: usize,
    /// A spot that costs more is in no wanted packing.
    dearest: f64,
}

const NO_REACH: Reach =
    Reach { cells: 0, spots: 0, cheapest: f64::INFINITY, copies: 0, dearest: f64::NEG_INFINITY };

pub(super) struct Branching {
    style: Style,
    copies: Vec<usize>,
    /// The indices of the spots that are still possible, for each fork in turn.
    possible: Vec<u32>,
    forks: Vec<Fork>,
    has_begun: bool,
    /// These three are of the position that is being looked at.
    fitting: Vec<u32>,
    reaches: Vec<Reach>,
    knapsack: Knapsack,
    /// Only a packing that is worth this much is of interest. It rises past each that is found.
    pub wanted: Value,
    pub found: Option<Tiling>,
    /// Spots that have been tried with nothing else laid, and so are in no wanted packing at all.
    pub refuted: Vec<u32>,
    /// About how many nanoseconds have been spent.
    pub effort: u64,
}

impl Branching {
    pub fn new(style: Style, copies: Vec<usize>, wanted: Value) -> Self {
        Self {
            style,
            reaches: vec![NO_REACH; copies.len()],
            copies,
            possible: Vec::new(),
            forks: Vec::new(),
            has_begun: false,
            fitting: Vec::new(),
            knapsack: Knapsack::default(),
            wanted: wanted.max(1),
            found: None,
            refuted: Vec::new(),
            effort: 0,
        }
    }

    /// Whether no packing that is still wanted exists.
    pub fn is_done(&self) -> bool {
        self.has_begun && self.forks.is_empty()
    }

    pub fn work_until(&mut self, effort: u64, window: &Window, memory: &mut Memory) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.possible.extend(0..window.spots.len() as u32);
            self.survey(window, 0..window.spots.len(), Mask::MAX >> 1);
            self.possible.clear();
            self.fork(window, memory, 0);
        }
        while self.effort < effort && !self.is_done() {
            self.advance(window, memory);
        }
    }

    /// The share of the tree that is done, if each fork's answers were alike in size.
    pub fn progress(&self) -> f64 {
        let share_done = |below: f64, fork: &Fork| {
            (fork.tried as f64 - 1.0 + below).max(0.0) / (fork.answers + 1) as f64
        };
        self.forks.iter().rev().fold(0.0, share_done)
    }

    /// Tries the last fork's next answer, or leaves the fork.
    fn advance(&mut self, window: &Window, memory: &mut Memory) {
        let Some(fork) = self.forks.last_mut() else { return };
        if let Some(spot) = fork.taken.take() {
            self.copies[window.spots[spot as usize].kind] += 1;
            self.refuted.extend((fork.value == 0).then_some(spot));
        }
        if fork.tried == fork.answers + usize::from(fork.may_pass) {
            memory.learn(fork.position, self.wanted - 1 - fork.value);
            self.forks.pop();
            return;
        }
        let rest = fork.spots.start + fork.tried..fork.spots.end;
        let (mut open, mut value, mut kept) = (fork.position.open, fork.value, fork.spots.start);
        if fork.tried < fork.answers {
            let Footprint { mask, kind, .. } = window.spots[self.possible[rest.start] as usize];
            open &= !mask;
            value += window.bag.next_of(kind, self.copies[kind]);
            self.copies[kind] -= 1;
            (fork.taken, kept) = (Some(self.possible[rest.start]), rest.end);
        }
        fork.tried += 1;
        if value >= self.wanted {
            let taken = self.forks.iter().filter_map(|fork| fork.taken);
            self.found = Some(taken.map(|spot| window.laid[spot as usize]).collect());
            self.wanted = value + 1;
        }
        self.survey(window, rest, open);
        self.possible.truncate(kept);
        self.fork(window, memory, value);
    }

    /// Finds those of the `earlier` spots that lie within `open`, and their reaches.
    fn survey(&mut self, window: &Window, earlier: Range<usize>, open: Mask) {
        self.effort += (100 + 3 * earlier.len() + 8 * self.copies.len()) as u64;
        self.reaches.fill(NO_REACH);
        self.fitting.clear();
        for &index in &self.possible[earlier] {
            let spot = &window.spots[index as usize];
            if spot.mask & !open == 0 && self.copies[spot.kind] > 0 {
                let reach = &mut self.reaches[spot.kind];
                reach.cells |= spot.mask;
                reach.spots += 1;
                if spot.cost < reach.cheapest {
                    reach.cheapest = spot.cost;
                }
                self.fitting.push(index);
            }
        }
    }

    /// Adds a fork for the spots that were surveyed, if they may be enough.
    fn fork(&mut self, window: &Window, memory: &Memory, value: Value) {
        let needed = self.wanted - value;
        let (position, by_price) = self.assess(window);
        let room = position.open.count_ones() as usize;
        if by_price < needed as f64
            || (window.bag.is_by_area
                && self.most_area(window, room.min(by_price as usize)) < needed)
            || memory.most_from(position).is_some_and(|most| most < needed)
            || (!window.bag.is_by_area && self.most_value(window, room) < needed)
        {
            return;
        }
        self.limit_costs(window, room, needed, by_price - needed as f64);
        let (spots, reaches) = (&window.spots, &self.reaches);
        let mut open: Mask = 0;
        self.fitting.retain(|&index| {
            let spot = &spots[index as usize];
            let is_kept = spot.cost <= reaches[spot.kind].dearest;
            open |= if is_kept { spot.mask } else { 0 };
            is_kept
        });
        self.effort += 2 * self.fitting.len() as u64;

        let (first_cell, largest) = (open & open.wrapping_neg(), self.kind_to_ask_for(window));
        let is_answer = |&&index: &&u32| match largest {
            Some(kind) => spots[index as usize].kind == kind,
            None => spots[index as usize].mask & first_cell != 0,
        };
        let start = self.possible.len();
        self.possible.extend(self.fitting.iter().filter(is_answer));
        let answers = self.possible.len() - start;
        // A piece of one cell is as well here as anywhere.
        let is_single = |&index: &u32| spots[index as usize].mask == first_cell;
        let may_pass = answers > 0 && !self.possible[start..].iter().any(is_single);
        self.possible.extend(self.fitting.iter().filter(|index| !is_answer(index)));
        let spots = start..self.possible.len();
        self.forks.push(Fork { position, value, spots, answers, may_pass, tried: 0, taken: None });
    }

    /// The position that the reaches describe, and the most that the prices let it add.
    fn assess(&mut self, window: &Window) -> (Position, f64) {
        let (mut position, mut profit) = (Position::default(), 0.0);
        for (kind, (reach, &left)) in self.reaches.iter_mut().zip(&self.copies).enumerate() {
            if reach.spots == 0 {
                continue;
            }
            let room = reach.cells.count_ones() / window.bag.size(kind) as u32;
            reach.copies = left.min(room as usize).min(reach.spots);
            let mut total = 0;
            for &worth in window.bag.best_of(kind, left, reach.copies) {
                total += worth;
                profit += (worth as f64 - reach.cheapest).max(0.0);
            }
            position.open |= reach.cells;
            position.stock = mix(mix(position.stock, (kind << 8 | reach.copies) as u64), total);
        }
        (position, generous(window.price_of(position.open) + profit))
    }

    /// The greatest area within `room` that some of the copies add up to.
    fn most_area(&self, window: &Window, room: usize) -> Value {
        let mut sums: Mask = 1;
        for (kind, reach) in self.reaches.iter().enumerate() {
            (0..reach.copies).for_each(|_| sums |= sums << window.bag.size(kind));
        }
        (sums & Mask::MAX >> (Window::MAX_CELLS - room)).ilog2().into()
    }

    fn most_value(&mut self, window: &Window, room: usize) -> Value {
        self.knapsack.empty(room);
        for (kind, reach) in self.reaches.iter().enumerate().filter(|(_, it)| it.copies > 0) {
            let worths = window.bag.best_of(kind, self.copies[kind], reach.copies);
            self.effort += self.knapsack.offer(window.bag.size(kind), worths) as u64;
        }
        self.knapsack.most_in(room)
    }

    /// `slack` is how much more than is `needed` the prices allow.
    fn limit_costs(&mut self, window: &Window, room: usize, needed: Value, slack: f64) {
        let bag = &window.bag;
        for (kind, reach) in self.reaches.iter_mut().enumerate().filter(|(_, it)| it.copies > 0) {
            let worth = bag.next_of(kind, self.copies[kind]);
            let is_of_use = bag.is_by_area
                || (worth > 0 && worth + self.knapsack.most_in(room - bag.size(kind)) >= needed);
            if is_of_use {
                reach.dearest = reach.cheapest.min(worth as f64) + slack;
            }
        }
    }

    /// The largest kind that may still go in, and of those the one with the fewest spots.
    fn kind_to_ask_for(&self, window: &Window) -> Option<usize> {
        let (reaches, size) = (&self.reaches, |kind| window.bag.size(kind));
        let is_asked = |&kind: &usize| {
            size(kind) >= SMALLEST_ASKED && reaches[kind].cheapest <= reaches[kind].dearest
        };
        let kinds = if self.style == Style::Pieces { 0..reaches.len() } else { 0..0 };
        kinds.filter(is_asked).max_by_key(|&kind| (size(kind), Reverse(reaches[kind].spots)))
    }
}
