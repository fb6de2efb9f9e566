//! A depth-first search that starts afresh until it finds a tiling, and then goes through them all.

use super::guide::Guide;
use crate::tiling::cover::Cover;
use crate::tiling::forms::Spot;
use crate::tiling::method::{Effort, Event, Method};
use crate::tiling::problem::Problem;

const DEAD_END_SLOTS: usize = 1 << 18;
/// The steps back that the shortest attempt may take.
const PATIENCE_UNIT: u64 = 300;

struct Fork {
    untried: Vec<Spot>,
    found_before: usize,
}

pub(super) struct Walk {
    cover: Cover,
    guide: Guide,
    /// One for each piece laid, and one for the next if that is being chosen.
    forks: Vec<Fork>,
    /// The fingerprints of recent partial tilings that lead nowhere. They outlast an attempt.
    dead_ends: Vec<u128>,
    steps_back: u64,
    found: usize,
}

impl Walk {
    pub fn new(problem: &Problem) -> Self {
        Self {
            cover: Cover::new(problem),
            guide: Guide::new(problem),
            forks: Vec::new(),
            dead_ends: vec![0; DEAD_END_SLOTS],
            steps_back: 0,
            found: 0,
        }
    }

    fn go_on(&mut self) -> Event {
        if self.forks.len() == self.cover.depth() {
            return self.fork();
        }
        match self.forks.last_mut().and_then(|fork| fork.untried.pop()) {
            Some(spot) => {
                self.cover.lay(spot);
                Event::Nothing
            }
            None => self.step_back(),
        }
    }

    fn fork(&mut self) -> Event {
        let open = self.cover.open.len();
        self.cover.effort += 500 + 8 * open as u64;
        let lacks_room = self.cover.owed_area() > open;
        let is_dead = lacks_room || self.dead_ends[self.slot()] == self.cover.fingerprint;
        let untried = if is_dead { Vec::new() } else { self.guide.choices(&self.cover) };
        self.forks.push(Fork { untried, found_before: self.found });
        if open > 0 || lacks_room {
            return Event::Nothing;
        }
        self.found += 1;
        let mut tiling = self.cover.tiling();
        tiling.sort_unstable();
        Event::Tiling(tiling)
    }

    fn step_back(&mut self) -> Event {
        if self.forks.pop().is_some_and(|fork| fork.found_before == self.found) {
            let slot = self.slot();
            self.dead_ends[slot] = self.cover.fingerprint;
        }
        if self.forks.is_empty() {
            return Event::Exhausted;
        }
        self.cover.lift();
        self.steps_back += 1;
        if self.found == 0 && self.steps_back > PATIENCE_UNIT * self.guide.patience() {
            self.forks.drain(..).for_each(|_| self.cover.lift());
            self.steps_back = 0;
            self.guide.start_again();
        }
        Event::Nothing
    }

    fn slot(&self) -> usize {
        self.cover.fingerprint as usize % DEAD_END_SLOTS
    }
}

impl Method for Walk {
    fn advance(&mut self, effort: &mut Effort) -> Event {
        let event = self.go_on();
        *effort += std::mem::take(&mut self.cover.effort);
        event
    }

    fn finds_all(&self) -> bool {
        true
    }
}
