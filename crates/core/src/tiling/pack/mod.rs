//! Covering as much of a region as the pieces can.
//!
//! Several kinds of work take turns. A [`Repacker`] raises the cells covered, [`Prices`] lower the
//! most that could be, and exact searches close the gap from either side.

mod branching;
mod memory;
mod prices;
mod proof;
mod repack;
pub(super) mod report;
mod window;

use self::prices::Prices;
use self::proof::Proof;
use self::repack::Repacker;
use self::window::Window;
use super::obstacle::subset_sums;
use super::problem::{Dealer, Problem};
use super::{Document, Goal, Placement, Search};
use crate::{Error, Job, Point};

/// How long each kind of work goes on in its turn, in nanoseconds.
const TURN: u64 = 1_000_000;

/// A form of a kind, at a place.
#[derive(Clone, Copy, Debug)]
struct Laid {
    kind: usize,
    form: usize,
    at: Point,
}

/// The fullest packing that a [`Packer`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packing {
    /// The pieces other than the clues, as in [`Document::placed`].
    pub placed: Vec<Placement>,
    /// Whether it is proved that none covers more.
    pub is_best: bool,
}

/// What takes turns with the repacker.
#[derive(Debug)]
enum Stage {
    Pricing(Prices),
    Proving(Box<Proof>),
    /// Too large for a proof. A search for a tiling may still fill it, or place every piece.
    Tiling(Box<Search>),
    Spent,
}

/// The job of finding the packing that covers most. Stopped early, it gives the best so far. On a
/// large region it may never end by itself.
#[derive(Debug)]
pub struct Packer {
    document: Document,
    problem: Problem,
    /// For each number of cells, whether some of the pieces add up to it.
    sums: Vec<bool>,
    /// The cells that the document's placed pieces cover. Here and below, clues do not count.
    covered: usize,
    /// No packing covers more.
    most: usize,
    repacker: Repacker,
    stage: Stage,
}

impl Packer {
    /// The document's placed pieces are the packing to beat.
    ///
    /// # Errors
    ///
    /// If the document is not [valid](Document::validate).
    pub fn new(document: &Document) -> Result<Self, Error> {
        document.validate()?;
        let document = document.clone().with_goal(Goal::Fit);
        let problem = usable(Problem::new(&document));
        let supplies = problem.kinds.iter().map(|kind| (kind.size, kind.count));
        let sums = subset_sums(supplies, problem.cells.len());
        let mut packer = Self {
            covered: document.area_of(&document.placed),
            most: problem.cells.len(),
            repacker: Repacker::new(&problem, laid_in(&document, &problem)),
            stage: Stage::Pricing(Prices::new(&problem)),
            document,
            problem,
            sums,
        };
        let parts = packer.problem.cells.parts();
        packer.limit_to(parts.map(|part| packer.sum_within(part.len())).sum());
        packer.take_from_repacker();
        Ok(packer)
    }

    /// The cells that the best packing so far covers, apart from the clues.
    pub fn covered(&self) -> usize {
        self.covered
    }

    fn is_proved(&self) -> bool {
        self.covered >= self.most
    }

    fn sum_within(&self, area: usize) -> usize {
        self.sums[..=area].iter().rposition(|&is_sum| is_sum).unwrap_or(0)
    }

    fn limit_to(&mut self, most: usize) {
        self.most = self.sum_within(self.most.min(most));
    }

    fn take_from_repacker(&mut self) {
        if self.repacker.covered() > self.covered {
            self.covered = self.repacker.covered();
            let kinds = &self.problem.kinds;
            let forms =
                self.repacker.laid().iter().map(|it| (&kinds[it.kind].forms[it.form], it.at));
            self.document.placed = Dealer::new(&self.document).deal(forms);
        }
    }

    fn repack(&mut self) {
        let mut effort = 0;
        let record = self.covered;
        while effort < TURN && self.repacker.covered() < self.most {
            effort += self.repacker.work(&self.problem, record);
        }
        self.take_from_repacker();
    }

    fn work_on_stage(&mut self) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Spent) {
            Stage::Pricing(prices) => self.price(prices),
            Stage::Proving(proof) => self.prove(proof),
            Stage::Tiling(search) => self.tile(search),
            Stage::Spent => Stage::Spent,
        };
    }

    fn price(&mut self, mut prices: Prices) -> Stage {
        let is_done = prices.work(TURN);
        self.limit_to(prices.most());
        if !is_done {
            Stage::Pricing(prices)
        } else if self.problem.cells.len() <= Window::MAX_CELLS {
            Stage::Proving(Box::new(Proof::new(&self.problem, &prices)))
        } else {
            let search = Search::new(&self.document, 0..1);
            search.map_or(Stage::Spent, |search| Stage::Tiling(Box::new(search)))
        }
    }

    fn prove(&mut self, mut proof: Box<Proof>) -> Stage {
        if let Some(laid) = proof.work(self.covered + 1, TURN) {
            self.repacker = Repacker::new(&self.problem, laid);
            self.take_from_repacker();
        }
        if proof.is_done() {
            self.limit_to(self.covered);
        }
        Stage::Proving(proof)
    }

    fn tile(&mut self, mut search: Box<Search>) -> Stage {
        if !search.step(TURN / 1000) {
            return Stage::Tiling(search);
        }
        let clues = self.document.area_of(&self.document.clues);
        let full = self.document.area() - self.document.gap_count() - clues;
        match search.finish().tilings.pop() {
            Some(placed) => (self.document.placed, self.covered) = (placed, full),
            None => self.limit_to(full.saturating_sub(1)),
        }
        Stage::Spent
    }
}

/// Without the gaps, the kinds that fit nowhere and the cells that nothing can cover.
fn usable(whole: Problem) -> Problem {
    let fitting = whole.kinds.iter().filter(|kind| !kind.is_gap && whole.place_count(kind) > 0);
    let fitting = Problem { kinds: fitting.cloned().collect(), cells: whole.cells };
    Problem::trimmed(fitting.coverable_cells(), fitting.kinds)
}

fn laid_in(document: &Document, problem: &Problem) -> Vec<Laid> {
    let laid = |&Placement { piece, pose, at }: &Placement| {
        let shape = pose.of(&document.pieces[piece].shape);
        problem.kinds.iter().enumerate().find_map(|(kind, each)| {
            Some(Laid { kind, form: each.forms.iter().position(|form| *form == shape)?, at })
        })
    };
    document.placed.iter().filter_map(laid).collect()
}

impl Job for Packer {
    type Output = Packing;

    fn step(&mut self, budget: u64) -> bool {
        for _ in 0..(budget / (2 * TURN / 1000)).max(1) {
            if self.is_proved() {
                break;
            }
            self.repack();
            self.work_on_stage();
        }
        self.is_proved()
    }

    /// How near it is to having tried everything. A better packing may turn up at any time.
    fn progress(&self) -> f64 {
        match &self.stage {
            _ if self.is_proved() => 1.0,
            Stage::Proving(proof) => proof.progress(),
            _ => 0.0,
        }
    }

    fn finish(self) -> Packing {
        Packing { is_best: self.is_proved(), placed: self.document.placed }
    }
}

/// The repacker settles most small bags first, so the exact searches are also tested alone.
#[cfg(test)]
pub(super) fn assert_each_question_finds(document: &Document, most: usize) {
    let problem = usable(Problem::new(document));
    let mut prices = Prices::new(&problem);
    while !prices.work(TURN) {}
    assert!(prices.most() >= most);
    assert_eq!(Proof::new(&problem, &prices).most_by_each_search(), [most; 2]);
}
