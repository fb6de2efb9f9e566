//! Tries every packing of a small region that could beat the best one known.

use std::cmp::Reverse;

use super::Laid;
use super::branching::{Branching, Question};
use super::memory::Memory;
use super::prices::Prices;
use super::window::{Window, forms_left};
use crate::Point;
use crate::tiling::problem::Problem;

const MEMORY_SLOTS: usize = 1 << 20;

/// Neither question suits every bag, so both are asked in turn. They share what they learn.
#[derive(Debug)]
pub(super) struct Proof {
    window: Window,
    memory: Memory,
    searches: [Branching; 2],
}

impl Proof {
    /// The problem's cells must fit a window.
    pub fn new(problem: &Problem, prices: &Prices) -> Self {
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
        let searches = [Question::FirstCell, Question::FirstKind]
            .map(|question| Branching::new(&window, question, copies.clone(), 1));
        Self { window, memory: Memory::new(MEMORY_SLOTS), searches }
    }

    /// Spends `effort`, and gives a packing of at least `wanted` cells if it meets one.
    pub fn work(&mut self, mut wanted: usize, effort: u64) -> Option<Vec<Laid>> {
        let mut found = None;
        for search in &mut self.searches {
            search.wanted = wanted;
            search.work_until(search.effort + effort / 2, &self.window, &mut self.memory);
            wanted = search.wanted;
            found = search.found.take().or(found);
        }
        found
    }

    #[cfg(test)]
    pub fn most_by_each_search(self) -> [usize; 2] {
        self.searches.map(|mut search| {
            search.work_until(u64::MAX, &self.window, &mut Memory::new(1 << 10));
            search.wanted - 1
        })
    }

    pub fn is_done(&self) -> bool {
        self.searches.iter().any(Branching::is_done)
    }

    pub fn progress(&self) -> f64 {
        self.searches.iter().map(|search| search.progress(&self.window)).fold(0.0, f64::max)
    }
}
