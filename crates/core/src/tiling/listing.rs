//! Every tiling of a document, as a stream.

use super::count::Every;
use super::dealer::Dealer;
use super::forms::Tiling;
use super::method::{Event, Method};
use super::problem::Problem;
use super::symmetry::Symmetry;
use super::{Document, Found, Placement, Search};
use crate::{Error, Job};

/// For the dead ends.
const MEMORY: usize = 256 << 20;

/// The job of listing tilings. The first is that of a [`Search`], which is better at finding one
/// in a large region, and at saying why there is none.
#[derive(Debug)]
pub struct Listing {
    /// `None` once it has ended.
    search: Option<Search>,
    every: Every,
    /// The search's tiling, as `every` will give it again.
    first: Option<Tiling>,
    dealer: Dealer,
    found: Found,
}

impl Listing {
    /// With `distinct`, it takes as one the tilings that a [`Count`](super::Count) does.
    pub fn new(document: &Document, distinct: bool) -> Result<Self, Error> {
        let search = Some(Search::new(document, 0..1)?);
        let problem = Problem::new(document);
        let mut every = Every::new(&problem, &Symmetry::all_of(document), MEMORY);
        every.is_distinct = distinct;
        let dealer = Dealer::new(document, &problem);
        Ok(Self { search, every, first: None, dealer, found: Found::default() })
    }

    /// Hands over the tilings found since this was last called.
    pub fn take(&mut self) -> Vec<Vec<Placement>> {
        std::mem::take(&mut self.found.tilings)
    }

    fn search_on(&mut self, budget: u64) {
        if let Some(search) = self.search.take_if(|search| search.step(budget)) {
            self.first = search.first.as_ref().map(|tiling| self.every.stand_in(tiling));
            self.found = search.finish();
        }
    }

    fn list_on(&mut self, budget: u64) {
        let mut effort = 0;
        while !self.found.exhausted && effort / 1000 <= budget {
            match self.every.advance(&mut effort) {
                Event::Tiling(tiling) if self.first.as_ref() != Some(&tiling) => {
                    self.found.tilings.push(self.dealer.deal(&tiling));
                }
                Event::Exhausted => self.found.exhausted = true,
                _ => {}
            }
        }
    }
}

impl Job for Listing {
    /// With the tilings that have not been [taken](Self::take).
    type Output = Found;

    fn step(&mut self, budget: u64) -> bool {
        match self.search {
            Some(_) => self.search_on(budget),
            None => self.list_on(budget),
        }
        self.found.exhausted
    }

    fn progress(&self) -> f64 {
        self.search.as_ref().map_or_else(|| self.every.progress(), Search::progress)
    }

    fn finish(self) -> Found {
        self.found
    }
}
