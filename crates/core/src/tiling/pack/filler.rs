//! Where a region is too large for a proof, a tiling may still fill it, or place every piece.

use super::Load;
use crate::Job;
use crate::tiling::method::{Effort, Event, MILLISECOND, Method, Tactic};
use crate::tiling::problem::Problem;
use crate::tiling::{Document, Search};

#[derive(Debug)]
pub(super) struct Filler {
    document: Document,
    problem: Problem,
    /// `None` once it has ended.
    search: Option<Search>,
}

impl Filler {
    pub fn new(document: &Document, problem: &Problem) -> Self {
        let search = Search::new(document, 0..1).ok();
        Self { document: document.clone(), problem: problem.clone(), search }
    }
}

impl Method for Filler {
    fn tactic(&self) -> Tactic {
        Tactic::Filling
    }

    fn advance(&mut self, effort: &mut Effort) -> Event {
        if self.search.is_none() {
            return Event::GaveUp;
        }
        *effort += MILLISECOND;
        let Some(search) = self.search.take_if(|search| search.step(MILLISECOND / 1000)) else {
            return Event::Nothing;
        };
        let document = &self.document;
        let full = document.area() - document.gap_count() - document.area_of(&document.clues);
        match search.finish().tilings.pop() {
            Some(placed) => Event::Packing(Load::of(&placed, document, &self.problem)),
            None => Event::Limit(full.saturating_sub(1)),
        }
    }
}
