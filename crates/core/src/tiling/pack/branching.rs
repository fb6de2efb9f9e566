//! Branch and bound over the packings of a window: what covers the first open cell, if anything?

use std::ops::Range;

use super::Laid;
use super::memory::{Memory, Position, mix};
use super::prices::whole_cells;
use super::window::{Mask, Spot, Window};

#[derive(Debug)]
struct Fork {
    position: Position,
    covered: usize,
    /// Where its spots are in [`Branching::possible`].
    spots: Range<usize>,
    /// The next of them to consider. Past their end, the answer "none" has been tried too.
    next: usize,
    /// The kind of which the answer being tried has taken a copy.
    taken: Option<usize>,
}

/// What the spots of one kind come to.
#[derive(Clone, Copy, Debug, Default)]
struct Reach {
    cells: Mask,
    best_profit: f64,
}

#[derive(Debug)]
pub(super) struct Branching {
    copies: Vec<usize>,
    /// The indices of the spots that are still possible, for each fork in turn.
    possible: Vec<u32>,
    forks: Vec<Fork>,
    reaches: Vec<Reach>,
    /// Only a packing that covers this much is of interest. It rises past each that is found.
    pub wanted: usize,
    pub found: Option<Vec<Laid>>,
    /// About how many nanoseconds have been spent.
    pub effort: u64,
}

impl Branching {
    pub fn new(window: &Window, copies: Vec<usize>, wanted: usize) -> Self {
        let mut branching = Self {
            reaches: vec![Reach::default(); copies.len()],
            copies,
            possible: (0..window.spots.len() as u32).collect(),
            forks: Vec::new(),
            wanted: wanted.max(1),
            found: None,
            effort: 0,
        };
        branching.fork(window, &Memory::new(1), 0..window.spots.len(), Mask::MAX, 0);
        branching
    }

    /// Whether no packing that is still wanted exists.
    pub fn is_done(&self) -> bool {
        self.forks.is_empty()
    }

    pub fn work_until(&mut self, effort: u64, window: &Window, memory: &mut Memory) {
        while self.effort < effort && !self.is_done() {
            self.advance(window, memory);
        }
    }

    /// The share of the tree that is done, if each fork's answers were alike in size.
    pub fn progress(&self, window: &Window) -> f64 {
        let share_done = |below: f64, fork: &Fork| {
            let answers = fork.spots.clone().filter(|&at| self.is_answer(window, fork, at));
            let begun = answers.clone().filter(|&at| at < fork.next).count();
            let begun = begun + usize::from(fork.next > fork.spots.end);
            (begun as f64 - 1.0 + below).max(0.0) / (answers.count() + 1) as f64
        };
        self.forks.iter().rev().fold(0.0, share_done)
    }

    fn spot<'a>(&self, window: &'a Window, at: usize) -> &'a Spot {
        &window.spots[self.possible[at] as usize]
    }

    fn is_answer(&self, window: &Window, fork: &Fork, at: usize) -> bool {
        let open = fork.position.open;
        self.spot(window, at).mask & open & open.wrapping_neg() != 0
    }

    /// Tries the last fork's next answer, or leaves the fork.
    fn advance(&mut self, window: &Window, memory: &mut Memory) {
        let Some(mut fork) = self.forks.pop() else { return };
        if let Some(kind) = fork.taken.take() {
            self.copies[kind] += 1;
        }
        self.possible.truncate(fork.spots.end);
        if fork.next > fork.spots.end {
            return memory.learn(fork.position, self.wanted - 1 - fork.covered);
        }
        let answer = (fork.next..fork.spots.end).find(|&at| self.is_answer(window, &fork, at));
        fork.next = answer.unwrap_or(fork.spots.end) + 1;
        let (mut open, mut covered) = (fork.position.open, fork.covered);
        if let Some(&Spot { mask, kind, .. }) = answer.map(|at| self.spot(window, at)) {
            (open, covered) = (open & !mask, covered + window.sizes[kind]);
            self.copies[kind] -= 1;
            fork.taken = Some(kind);
        } else {
            open &= open - 1;
        }
        let spots = fork.spots.clone();
        self.forks.push(fork);
        if covered >= self.wanted {
            (self.found, self.wanted) = (Some(self.laid(window)), covered + 1);
        }
        self.fork(window, memory, spots, open, covered);
    }

    fn laid(&self, window: &Window) -> Vec<Laid> {
        let laying = self.forks.iter().filter(|fork| fork.next <= fork.spots.end);
        laying.map(|fork| window.laid[self.possible[fork.next - 1] as usize]).collect()
    }

    /// Adds a fork for those of the `earlier` spots that lie within `open`, if they may be enough.
    fn fork(
        &mut self,
        window: &Window,
        memory: &Memory,
        earlier: Range<usize>,
        open: Mask,
        covered: usize,
    ) {
        let start = self.possible.len();
        self.effort += (100 + 3 * earlier.len() + 8 * self.copies.len()) as u64;
        self.reaches.fill(Reach::default());
        for at in earlier {
            let spot = self.spot(window, at);
            if spot.mask & !open == 0 && self.copies[spot.kind] > 0 {
                let reach = &mut self.reaches[spot.kind];
                reach.cells |= spot.mask;
                reach.best_profit = reach.best_profit.max(spot.profit);
                self.possible.push(self.possible[at]);
            }
        }
        let (position, most) = self.assess(window);
        let is_enough = |most: usize| covered + most >= self.wanted;
        if is_enough(most) && memory.most_from(position).is_none_or(is_enough) {
            let spots = start..self.possible.len();
            self.forks.push(Fork { position, covered, spots, next: start, taken: None });
        }
    }

    /// The position that the reaches describe, and the most that can be added to it.
    fn assess(&self, window: &Window) -> (Position, usize) {
        let mut position = Position::default();
        // A bit for each area that some of the pieces add up to.
        let (mut sums, mut profit): (Mask, f64) = (1, 0.0);
        for ((reach, &size), &copies) in self.reaches.iter().zip(&window.sizes).zip(&self.copies) {
            let copies = copies.min((reach.cells.count_ones() / size as u32) as usize);
            (0..copies).for_each(|_| sums |= sums << size);
            profit += copies as f64 * reach.best_profit;
            position.open |= reach.cells;
            position.stock = mix(position.stock, copies as u64);
        }
        let by_price = whole_cells(window.price_of(position.open) + profit);
        let room = by_price.min(position.open.count_ones() as usize);
        (position, (sums & Mask::MAX >> (Window::MAX_CELLS - room)).ilog2() as usize)
    }
}
