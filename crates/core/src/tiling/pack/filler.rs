//! Where a region is too large for a proof, a tiling may still fill it, or place every piece.

use std::sync::Arc;

use super::bag::Bag;
use super::knapsack::Value;
use crate::Job;
use crate::tiling::method::{Effort, Event, MILLISECOND, Method, Tactic};
use crate::tiling::problem::Kind;
use crate::tiling::{Document, Search};

#[derive(Debug)]
pub(super) struct Filler {
    document: Document,
    bag: Arc<Bag>,
    /// `None` once it has ended.
    search: Option<Search>,
}

impl Filler {
    /// The prices settle many regions first.
    pub const WAIT: Effort = 20 * MILLISECOND;

    /// Whether any tiling would be the best packing.
    pub fn suits(bag: &Bag) -> bool {
        let piece_area: usize = bag.problem.kinds.iter().map(Kind::area).sum();
        bag.is_by_area || piece_area <= bag.problem.cells.len()
    }

    pub fn new(document: &Document, bag: &Arc<Bag>) -> Self {
        let search = Search::new(document, 0..1).ok();
        Self { document: document.clone(), bag: bag.clone(), search }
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
            Some(placed) => Event::Packing(self.bag.load_of(&placed, document)),
            None if self.bag.is_by_area => Event::Limit(full.saturating_sub(1) as Value),
            None => Event::GaveUp,
        }
    }
}
