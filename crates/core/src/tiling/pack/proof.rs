//! Tries every packing of a small region that could beat the best one known.

use std::cmp::Reverse;
use std::sync::Arc;

use super::bag::Bag;
use super::branching::{Branching, Style};
use super::memory::Memory;
use super::window::Window;
use crate::Point;
use crate::tiling::method::{Effort, Event, Load, MILLISECOND, Method};
use crate::tiling::symmetry::Symmetry;

const MEMORY_SLOTS: usize = 1 << 20;
const TURN: Effort = MILLISECOND / 10;

/// A search in each style. They take turns, and each has the use of what the other has learnt.
pub(super) struct Proof {
    window: Window,
    memory: Memory,
    searches: [Branching; 2],
    turns: usize,
    symmetries: Vec<Symmetry>,
}

impl Proof {
    /// The bag's cells must fit a window.
    pub fn new(bag: &Arc<Bag>) -> Self {
        let mut cells: Vec<Point> = bag.problem.cells.points().collect();
        // Across the short side, few cells are ever half done, so more positions come again.
        let (width, height) = bag.problem.cells.extent();
        if width > height {
            cells.sort_by_key(|cell| cell.x);
        }
        let copies = bag.copies();
        let mut forms = bag.appeals(&copies);
        forms.sort_by_key(|(_, appeal)| Reverse(appeal.to_bits()));
        let styles = [Style::Cells, Style::Pieces];
        Self {
            searches: styles.map(|style| Branching::new(style, copies.clone(), 1)),
            window: Window::new(bag, cells, &forms),
            memory: Memory::new(MEMORY_SLOTS),
            turns: 0,
            symmetries: Symmetry::of_problem(&bag.problem).collect(),
        }
    }
}

impl Method for Proof {
    fn advance(&mut self, effort: &mut Effort) -> Event {
        self.turns += 1;
        // Where only area counts, few cells may stay open, and asking about those mostly wins.
        let round = if self.window.bag.is_by_area { 16 } else { 2 };
        let search = &mut self.searches[usize::from(self.turns.is_multiple_of(round))];
        search.work_until(TURN, &self.window, &mut self.memory);
        *effort += std::mem::take(&mut search.effort);
        for spot in search.refuted.drain(..) {
            self.window.strike(spot, &self.symmetries);
        }
        match search.found.take() {
            Some(laid) => Event::Packing(Load { laid, value: search.wanted - 1 }),
            None if search.is_done() => Event::Exhausted,
            None => Event::Nothing,
        }
    }

    fn hear(&mut self, best: &Load) {
        self.searches.iter_mut().for_each(|search| search.wanted = best.value + 1);
    }

    fn reprice(&mut self, prices: &[f64]) {
        self.window.reprice(prices);
    }

    fn progress(&self) -> f64 {
        self.searches.iter().map(Branching::progress).fold(0.0, f64::max)
    }
}
