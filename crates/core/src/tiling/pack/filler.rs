//! A search for a tiling that cannot be beaten: one that fills the region, or that places all the
//! pieces which would be chosen if only their areas mattered.

use std::sync::Arc;

use super::bag::Bag;
use crate::tiling::method::{Effort, Event, MILLISECOND, Method, Value};
use crate::tiling::problem::Problem;
use crate::tiling::{Document, Piece, Search, Supply};
use crate::{Grid, Job};

pub(super) struct Filler {
    document: Document,
    bag: Arc<Bag>,
    /// `None` once it has ended.
    search: Option<Search>,
}

impl Filler {
    /// The prices settle many regions first.
    pub const WAIT: Effort = 20 * MILLISECOND;

    pub fn new(document: &Document, bag: &Arc<Bag>) -> Self {
        let document = if bag.is_by_area { document.clone() } else { best_choice(document, bag) };
        Self { search: Search::new(&document, 0..1).ok(), document, bag: bag.clone() }
    }
}

/// The bag's cells, with just the copies that their area alone would choose.
fn best_choice(document: &Document, bag: &Bag) -> Document {
    let Problem { cells, kinds, .. } = &bag.problem;
    let mut choice = document.clone();
    choice.replace_region(Grid::from_fn(choice.region.width(), cells.rows.len(), |at| {
        cells.contains(at)
    }));
    let chosen = kinds.iter().zip(bag.best_copies()).filter(|&(_, count)| count > 0);
    choice.pieces = chosen
        .map(|(kind, count)| Piece::new(kind.forms[0].clone(), Supply::Count(count)))
        .collect();
    choice
}

impl Method for Filler {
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
