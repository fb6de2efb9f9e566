//! Packing a region with the pieces that are worth the most.
//!
//! A [`Repacker`] raises the value packed, [`Prices`] lower the most that could be, and an exact
//! search closes the gap from either side.

mod bag;
mod branching;
mod filler;
mod knapsack;
mod memory;
mod prices;
mod proof;
mod repack;
mod window;

use std::sync::Arc;

use self::bag::Bag;
use self::filler::Filler;
use self::knapsack::Knapsack;
use self::prices::Prices;
use self::proof::Proof;
use self::repack::Repacker;
use self::window::Window;
use super::dealer::Dealer;
use super::method::{Event, Load, Race, Tactic, Value};
use super::{Document, Goal, Placement};
use crate::{Error, Job};

/// The best packing that a [`Packer`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packing {
    /// The pieces other than the clues, as in [`Document::placed`].
    pub placed: Vec<Placement>,
    /// Whether it is proved that none is worth more.
    pub is_best: bool,
}

/// The job of finding the packing that is worth most. Stopped early, it gives the best so far. On a
/// large region it may never end by itself, so [step](Job::step) it for as long as you can wait.
///
/// ```
/// use popomino_core::tiling::{Document, Packer, parse_pieces};
/// use popomino_core::{Grid, Job};
///
/// let mut bag = Document::new(Grid::filled(3, 2, true))?;
/// bag.pieces = parse_pieces("O4, L3:2")?;
/// bag.pieces[0].value = Some(10);
///
/// let mut packer = Packer::new(&bag)?;
/// packer.step(1_000_000);
/// let packing = packer.finish();
/// bag.placed = packing.placed;
/// assert_eq!((bag.value(), packing.is_best), (10, true));
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Packer {
    document: Document,
    bag: Arc<Bag>,
    knapsack: Knapsack,
    /// What the document's own packing is worth.
    given: Value,
    best: Load,
    /// No packing is worth more, apart from the clues.
    most: Value,
    race: Race,
}

impl Packer {
    /// The document's placed pieces are the packing to beat.
    ///
    /// # Errors
    ///
    /// If the document is not [valid](Document::validate).
    pub fn new(document: &Document) -> Result<Self, Error> {
        Self::without(None, document)
    }

    fn is_proved(&self) -> bool {
        self.best.value >= self.most
    }

    fn limit_to(&mut self, most: Value) {
        self.most = self.most.min(most);
        if self.bag.is_by_area {
            self.most = self.knapsack.most_in(self.most as usize);
        }
    }
}

#[doc(hidden)]
impl Packer {
    /// As [`Self::new`] with one method `barred`, for a benchmark.
    pub fn without(barred: Option<Tactic>, document: &Document) -> Result<Self, Error> {
        document.validate()?;
        let document = document.clone().with_goal(Goal::Fit);
        let bag = Arc::new(Bag::new(&document));
        let given = bag.load_of(&document.placed, &document);
        let repacker = Repacker::new(&bag, &given);
        let (best, knapsack, cells) = (repacker.draft.clone(), bag.knapsack(), &bag.problem.cells);
        let by_parts = cells.parts().map(|part| knapsack.most_in(part.len())).sum();
        let most = knapsack.most_in(cells.len());
        let mut race = Race::without(barred);
        race.enter(Tactic::Repacking, 0, 1, repacker);
        race.enter(Tactic::Prices, 0, 1, Prices::new(&bag));
        if cells.len() <= Window::MAX_CELLS {
            race.enter(Tactic::Branching, 0, 2, Proof::new(&bag));
        } else {
            race.enter(Tactic::Filling, Filler::WAIT, 1, Filler::new(&document, &bag));
        }
        race.announce(&best);
        let mut packer = Self { document, bag, knapsack, given: given.value, best, most, race };
        packer.limit_to(by_parts);
        Ok(packer)
    }

    /// Whether it has a packing that is worth more than the document's own.
    pub fn has_improved(&self) -> bool {
        self.best.value > self.given
    }
}

impl Job for Packer {
    type Output = Packing;

    fn step(&mut self, budget: u64) -> bool {
        let mut effort = 0;
        while !self.is_proved() && effort / 1000 <= budget {
            match self.race.advance(&mut effort) {
                Event::Packing(load) if load.value > self.best.value => {
                    self.race.announce(&load);
                    self.best = load;
                }
                Event::Limit(most) => self.limit_to(most),
                Event::Exhausted => self.limit_to(self.best.value),
                Event::GaveUp => return true,
                _ => {}
            }
        }
        self.is_proved()
    }

    /// How near it is to having tried everything. A better packing may turn up at any time.
    fn progress(&self) -> f64 {
        if self.is_proved() { 1.0 } else { self.race.progress() }
    }

    fn finish(self) -> Packing {
        let is_best = self.is_proved();
        // Pieces that are worth nothing go in where there is room.
        let laid = Repacker::new(&self.bag, &self.best).draft.laid;
        let placed = Dealer::new(&self.document, &self.bag.problem).deal(&laid);
        let packed = Document { placed, ..self.document.clone() };
        let merit = |document: &Document| (document.value(), document.placed.len());
        let is_better = merit(&packed) > merit(&self.document);
        Packing { is_best, placed: if is_better { packed.placed } else { self.document.placed } }
    }
}

/// The repacker settles most small bags first, so the other methods are also tested alone.
#[cfg(test)]
pub(super) fn assert_proof_finds(document: &Document, best: &[Placement]) {
    use super::method::Method;

    let bag = Arc::new(Bag::new(document));
    let most = bag.load_of(best, document).value;
    let mut method = Prices::new(&bag);
    let prices = loop {
        match method.advance(&mut 0) {
            Event::Limit(limit) => assert!(limit >= most),
            Event::Priced(prices) => break prices,
            other => panic!("{other:?}"),
        }
    };
    for prices in [vec![bag.rate; prices.len()], prices] {
        let (mut proof, mut value) = (Proof::new(&bag), 0);
        proof.reprice(&prices);
        loop {
            match proof.advance(&mut 0) {
                Event::Packing(load) => {
                    value = load.value;
                    proof.hear(&load);
                }
                Event::Limit(limit) => assert!(limit >= most),
                Event::Exhausted => break assert_eq!(value, most),
                _ => {}
            }
        }
    }
}
