//! Covering as much of a region as the pieces can.
//!
//! A [`Repacker`] raises the cells covered, [`Prices`] lower the most that could be, and an exact
//! search closes the gap from either side.

mod branching;
mod filler;
mod memory;
mod prices;
mod proof;
mod repack;
pub(super) mod report;
mod window;

use self::filler::Filler;
pub(super) use self::prices::PriceList;
use self::prices::Prices;
use self::proof::Proof;
use self::repack::Repacker;
use self::window::Window;
use super::method::{Effort, Event, Race, Tactic};
use super::obstacle::subset_sums;
use super::problem::{Dealer, Problem};
use super::{Document, Goal, Placement};
use crate::{Error, Job, Point};

/// A form of a kind, at a place.
#[derive(Clone, Copy, Debug)]
struct Laid {
    kind: usize,
    form: usize,
    at: Point,
}

/// A packing as the methods pass it around. Clues are no part of it.
#[derive(Clone, Debug)]
pub(super) struct Load {
    laid: Vec<Laid>,
    covered: usize,
}

impl Load {
    fn of(placed: &[Placement], document: &Document, problem: &Problem) -> Self {
        let laid = |&Placement { piece, pose, at }: &Placement| {
            let shape = pose.of(&document.pieces[piece].shape);
            problem.kinds.iter().enumerate().find_map(|(kind, each)| {
                Some(Laid { kind, form: each.forms.iter().position(|form| *form == shape)?, at })
            })
        };
        Self { laid: placed.iter().filter_map(laid).collect(), covered: document.area_of(placed) }
    }
}

/// The fullest packing that a [`Packer`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packing {
    /// The pieces other than the clues, as in [`Document::placed`].
    pub placed: Vec<Placement>,
    /// Whether it is proved that none covers more.
    pub is_best: bool,
}

/// The job of finding the packing that covers most. Stopped early, it gives the best so far. On a
/// large region it may never end by itself.
#[derive(Debug)]
pub struct Packer {
    document: Document,
    problem: Problem,
    /// For each number of cells, whether some of the pieces add up to it.
    sums: Vec<bool>,
    best: Load,
    /// No packing covers more, apart from the clues.
    most: usize,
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

    /// The same with one method `barred`, for a benchmark.
    pub fn without(barred: Option<Tactic>, document: &Document) -> Result<Self, Error> {
        document.validate()?;
        let document = document.clone().with_goal(Goal::Fit);
        let problem = usable(Problem::new(&document));
        let supplies = problem.kinds.iter().map(|kind| (kind.size, kind.count));
        let sums = subset_sums(supplies, problem.cells.len());
        let repacker = Repacker::new(&problem, &Load::of(&document.placed, &document, &problem));
        let (best, most) = (repacker.load(), problem.cells.len());
        let mut race = Race::without(barred);
        race.enter(1, repacker);
        race.enter(1, Prices::new(&problem));
        let mut packer = Self { document, problem, sums, best, most, race };
        let parts = packer.problem.cells.parts();
        packer.limit_to(parts.map(|part| packer.sum_within(part.len())).sum());
        if barred == Some(Tactic::Prices) {
            packer.bring_in_search(&PriceList::even(&packer.problem));
        }
        Ok(packer)
    }

    /// The cells that the best packing so far covers, apart from the clues.
    pub fn covered(&self) -> usize {
        self.best.covered
    }

    fn is_proved(&self) -> bool {
        self.best.covered >= self.most
    }

    fn sum_within(&self, area: usize) -> usize {
        self.sums[..=area].iter().rposition(|&is_sum| is_sum).unwrap_or(0)
    }

    fn limit_to(&mut self, most: usize) {
        self.most = self.sum_within(self.most.min(most));
    }

    fn bring_in_search(&mut self, prices: &PriceList) {
        if self.problem.cells.len() <= Window::MAX_CELLS {
            self.race.enter(1, Proof::new(&self.problem, prices));
        } else {
            self.race.enter(1, Filler::new(&self.document, &self.problem));
        }
        self.race.announce(&self.best);
    }

    /// Says whether any method is left.
    fn advance(&mut self, effort: &mut Effort) -> bool {
        match self.race.advance(effort) {
            Event::Packing(load) => {
                self.race.announce(&load);
                self.best = load;
            }
            Event::Limit(most) => self.limit_to(most),
            Event::Priced(prices) => self.bring_in_search(&prices),
            Event::Exhausted => self.limit_to(self.best.covered),
            Event::GaveUp => return false,
            _ => {}
        }
        true
    }
}

/// Without the gaps, the kinds that fit nowhere and the cells that nothing can cover.
fn usable(whole: Problem) -> Problem {
    let fitting = whole.kinds.iter().filter(|kind| !kind.is_gap && whole.place_count(kind) > 0);
    let fitting = Problem { kinds: fitting.cloned().collect(), cells: whole.cells };
    Problem::trimmed(fitting.coverable_cells(), fitting.kinds)
}

impl Job for Packer {
    type Output = Packing;

    fn step(&mut self, budget: u64) -> bool {
        let mut effort = 0;
        while !self.is_proved() && effort / 1000 <= budget {
            if !self.advance(&mut effort) {
                return true;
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
        if self.best.covered == self.document.area_of(&self.document.placed) {
            return Packing { is_best, placed: self.document.placed };
        }
        let kinds = &self.problem.kinds;
        let forms = self.best.laid.iter().map(|it| (&kinds[it.kind].forms[it.form], it.at));
        Packing { is_best, placed: Dealer::new(&self.document).deal(forms) }
    }
}

/// The repacker settles most small bags first, so the other methods are also tested alone.
#[cfg(test)]
pub(super) fn assert_proof_finds(document: &Document, most: usize) {
    use super::method::Method;

    let problem = usable(Problem::new(document));
    let mut method = Prices::new(&problem);
    let prices = loop {
        match method.advance(&mut 0) {
            Event::Limit(limit) => assert!(limit >= most),
            Event::Priced(prices) => break prices,
            other => panic!("{other:?}"),
        }
    };
    let (mut proof, mut covered) = (Proof::new(&problem, &prices), 0);
    loop {
        match proof.advance(&mut 0) {
            Event::Packing(load) => covered = load.covered,
            Event::Exhausted => return assert_eq!(covered, most),
            _ => {}
        }
    }
}
