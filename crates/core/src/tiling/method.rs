//! Ways to tile a region or to pack it. None suits every region, so they take turns.

use std::fmt;

use super::forms::Tiling;
use super::{Coloring, Obstacle};

/// About a nanosecond of work. It is reckoned and not measured, so every run goes alike.
pub(super) type Effort = u64;

pub(super) const MILLISECOND: Effort = 1_000_000;

/// What a packing is worth, in the unit of its bag.
pub(super) type Value = u64;

/// A packing as the methods pass it around. Clues are no part of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Load {
    pub laid: Tiling,
    pub value: Value,
}

/// Names a method, so that a benchmark can show what is lost without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "docs/internals/tiling.md describes each")]
pub enum Tactic {
    Walk,
    Descent,
    FoldedDescent,
    Cutting,
    Coloring,
    Repacking,
    Prices,
    Branching,
    Filling,
}

#[derive(Debug)]
pub(super) enum Event {
    Nothing,
    /// Sorted, and new from this method.
    Tiling(Tiling),
    /// It may be worth more than any before it.
    Packing(Load),
    /// No packing is worth more.
    Limit(Value),
    /// A price for each cell by its [index](super::cells::index_of). The method has no more to do.
    Priced(Vec<f64>),
    /// It has given every tiling that there is, or every better packing.
    Exhausted,
    Disproved(Obstacle, Coloring),
    /// It has nothing more to say.
    GaveUp,
}

pub(super) trait Method: Send {
    /// Does a little, and adds that to `effort`.
    fn advance(&mut self, effort: &mut Effort) -> Event;

    /// Learns of the best packing so far.
    fn hear(&mut self, _best: &Load) {}

    /// Learns what the cells are worth to a packing.
    fn reprice(&mut self, _prices: &[f64]) {}

    /// Whether it goes on from its first tiling to all the others.
    fn finds_all(&self) -> bool {
        false
    }

    /// How near it is to being exhausted, from 0 to 1.
    fn progress(&self) -> f64 {
        0.0
    }
}

/// With `Debug` as a supertrait, every module would carry the code to print each method.
impl fmt::Debug for dyn Method {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Method")
    }
}

#[derive(Debug)]
struct Entrant {
    method: Box<dyn Method>,
    /// How many times as much of the work it gets as a method with one share.
    shares: Effort,
    spent: Effort,
}

/// Deals out the work among methods.
#[derive(Debug, Default)]
pub(super) struct Race {
    entrants: Vec<Entrant>,
    /// The method that may not enter.
    barred: Option<Tactic>,
}

impl Race {
    pub fn without(barred: Option<Tactic>) -> Self {
        Self { entrants: Vec::new(), barred }
    }

    pub fn clear(&mut self) {
        self.entrants.clear();
    }

    /// `method` starts once the others have spent `wait` for each of their shares.
    pub fn enter(
        &mut self,
        name: Tactic,
        wait: Effort,
        shares: Effort,
        method: impl Method + 'static,
    ) {
        if self.barred != Some(name) {
            self.entrants.push(Entrant { method: Box::new(method), shares, spent: wait * shares });
        }
    }

    pub fn announce(&mut self, best: &Load) {
        self.entrants.iter_mut().for_each(|entrant| entrant.method.hear(best));
    }

    /// Drops the methods that have no use once a tiling is known.
    fn narrow(&mut self, winner: usize) {
        if self.entrants[winner].method.finds_all() {
            self.entrants.swap(0, winner);
            self.entrants.truncate(1);
        } else {
            self.entrants.retain(|entrant| entrant.method.finds_all());
        }
    }

    /// Gives a turn to the method that is furthest behind. It gives up when they all have.
    pub fn advance(&mut self, effort: &mut Effort) -> Event {
        let turn = |&index: &usize| self.entrants[index].spent / self.entrants[index].shares;
        let Some(index) = (0..self.entrants.len()).min_by_key(turn) else { return Event::GaveUp };
        let Entrant { method, spent, .. } = &mut self.entrants[index];
        let before = *spent;
        let event = method.advance(spent);
        *effort += *spent - before;
        match event {
            Event::GaveUp => {
                self.entrants.remove(index);
                return Event::Nothing;
            }
            Event::Priced(ref prices) => {
                self.entrants.remove(index);
                self.entrants.iter_mut().for_each(|entrant| entrant.method.reprice(prices));
            }
            Event::Tiling(_) => self.narrow(index),
            _ => {}
        }
        event
    }

    pub fn progress(&self) -> f64 {
        self.entrants.iter().map(|entrant| entrant.method.progress()).fold(0.0, f64::max)
    }
}
