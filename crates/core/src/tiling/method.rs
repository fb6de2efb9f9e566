//! Ways to settle whether a region can be tiled. None suits every region, so they take turns.

use std::fmt::Debug;

use super::coloring::Proof;
use super::forms::Tiling;

/// About a nanosecond of work. It is reckoned and not measured, so every run goes alike.
pub(super) type Effort = u64;

pub(super) const MILLISECOND: Effort = 1_000_000;

#[derive(Debug)]
pub(super) enum Event {
    Nothing,
    /// Sorted, and new from this method.
    Tiling(Tiling),
    /// It has given every tiling that there is.
    Exhausted,
    Disproved(Box<Proof>),
    /// It has nothing more to say.
    GaveUp,
}

pub(super) trait Method: Debug + Send {
    /// Does a little, and adds that to `effort`.
    fn advance(&mut self, effort: &mut Effort) -> Event;

    /// Whether it goes on from its first tiling to all the others.
    fn finds_all(&self) -> bool {
        false
    }

    /// How near it is to being exhausted, from 0 to 1.
    fn progress(&self) -> f64 {
        0.0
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
}

impl Race {
    pub fn enter(&mut self, shares: Effort, method: impl Method + 'static) {
        self.enter_after(0, shares, method);
    }

    /// `method` starts once the others have spent `wait` for each of their shares.
    pub fn enter_after(&mut self, wait: Effort, shares: Effort, method: impl Method + 'static) {
        self.entrants.push(Entrant { method: Box::new(method), shares, spent: wait * shares });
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
}

impl Method for Race {
    fn advance(&mut self, effort: &mut Effort) -> Event {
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
            Event::Tiling(_) => self.narrow(index),
            _ => {}
        }
        event
    }

    fn progress(&self) -> f64 {
        self.entrants.iter().map(|entrant| entrant.method.progress()).fold(0.0, f64::max)
    }
}
