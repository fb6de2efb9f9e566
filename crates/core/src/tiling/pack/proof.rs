//! Tries every packing of a small region that could beat the best one known.

use std::cmp::Reverse;

use super::branching::Branching;
use super::memory::Memory;
use super::window::{Window, forms_left};
use super::{Load, PriceList};
use crate::Point;
use crate::tiling::method::{Effort, Event, MILLISECOND, Method, Tactic};
use crate::tiling::problem::Problem;

const MEMORY_SLOTS: usize = 1 << 20;
const TURN: Effort = MILLISECOND / 10;

#[derive(Debug)]
pub(super) struct Proof {
    window: Window,
    memory: Memory,
    search: Branching,
}

impl Proof {
    /// The problem's cells must fit a window.
    pub fn new(problem: &Problem, prices: &PriceList) -> Self {
        let mut cells: Vec<Point> = problem.cells.points().collect();
        // Across the short side, few cells are ever half done, so more positions come again.
        let (width, height) = problem.cells.extent();
        if width > height {
            cells.sort_by_key(|cell| cell.x);
        }
        let copies: Vec<usize> = problem.kinds.iter().map(|kind| kind.count).collect();
        let mut forms = forms_left(problem, &copies);
        forms.sort_by_key(|&(kind, _)| Reverse(problem.kinds[kind].size));
        let window = Window::new(problem, &cells, &forms, |cell| prices.of(cell));
        Self {
            search: Branching::new(&window, copies, 1),
            window,
            memory: Memory::new(MEMORY_SLOTS),
        }
    }
}

impl Method for Proof {
    fn tactic(&self) -> Tactic {
        Tactic::Branching
    }

    fn advance(&mut self, effort: &mut Effort) -> Event {
        self.search.work_until(TURN, &self.window, &mut self.memory);
        *effort += std::mem::take(&mut self.search.effort);
        match self.search.found.take() {
            Some(laid) => Event::Packing(Load { laid, covered: self.search.wanted - 1 }),
            None if self.search.is_done() => Event::Exhausted,
            None => Event::Nothing,
        }
    }

    fn hear(&mut self, best: &Load) {
        self.search.wanted = best.covered + 1;
    }

    fn progress(&self) -> f64 {
        self.search.progress(&self.window)
    }
}
