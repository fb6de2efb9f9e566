//! Finding tilings, one after another.

mod cut;
mod guide;
mod walk;

use std::ops::Range;

pub(super) use self::cut::Cutter;
use self::walk::Walk;
use super::coloring::Prover;
use super::count::{Every, Symmetric};
use super::dealer::Dealer;
use super::forms::Tiling;
use super::method::{Effort, Event, MILLISECOND, Race, Tactic};
use super::problem::Problem;
use super::symmetry::Symmetry;
use super::{Coloring, Document, Obstacle, Placement};
use crate::{Error, Job};

/// Most searches are over by then, and need no other method beside the walk.
const HEAD_START: Effort = 30 * MILLISECOND;
/// How long a colouring is looked for when every way has been tried already.
const EXPLAINING: Effort = 150 * MILLISECOND;

/// Up to this width a descent is the likeliest to succeed, and cutting beyond it.
const NARROW: usize = 16;
/// The shares of the likeliest method.
const FAVOURED: Effort = 6;

const DESCENT_MEMORY: usize = 96 << 20;
const FOLDED_MEMORY: usize = 32 << 20;

/// What a [`Search`] found. No tiling and no obstacle means that it was stopped.
///
/// ```
/// use popomino_core::tiling::{Document, Search, parse_pieces};
/// use popomino_core::{Grid, Job};
///
/// let mut document = Document::new(Grid::filled(2, 2, true))?;
/// document.pieces = parse_pieces("I2:2")?;
/// let found = Search::new(&document, 0..10)?.run();
/// assert_eq!((found.tilings.len(), found.exhausted, found.obstacle), (2, true, None));
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// Each holds the pieces other than the clues, as [`Document::placed`] does.
    pub tilings: Vec<Vec<Placement>>,
    /// Whether it is certain that no tiling comes after these.
    pub exhausted: bool,
    /// Given only when it is certain that there is no tiling at all.
    pub obstacle: Option<Obstacle>,
    /// The colouring that the obstacle speaks of, if it does.
    #[doc(hidden)]
    pub coloring: Option<Coloring>,
}

/// The job of finding a document's tilings. They come in the same order every time, each once.
///
/// ```
/// use popomino_core::Job;
/// use popomino_core::tiling::{Document, Search};
///
/// let mut document = Document::default();
/// document.placed = Search::new(&document, 0..1)?.run().tilings.remove(0);
/// assert!(document.is_complete());
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Search {
    wanted: Range<usize>,
    document: Document,
    problem: Problem,
    dealer: Dealer,
    race: Race,
    spent: Effort,
    /// When the methods in the race have had their time.
    deadline: Effort,
    is_over: bool,
    /// The first tiling found, which another method may come upon again.
    pub(super) first: Option<Tiling>,
    count: usize,
    found: Found,
}

impl Search {
    /// Looks for the tilings at the `wanted` places in the order, counting from 0. The document's
    /// placed pieces play no part.
    ///
    /// # Errors
    ///
    /// If the document is not [valid](Document::validate).
    pub fn new(document: &Document, wanted: Range<usize>) -> Result<Self, Error> {
        Self::without(None, document, wanted)
    }

    /// As [`step`](Job::step), but says so too once it is only looking for why there is no tiling.
    pub(super) fn settle(&mut self, budget: u64) -> bool {
        self.step(budget) || self.found.exhausted
    }

    fn bring_in_others(&mut self) {
        let (document, problem, race) = (&self.document, &self.problem, &mut self.race);
        let prover = Prover::new(problem, document.region.width());
        if self.found.exhausted {
            race.clear();
            race.enter(Tactic::Coloring, 0, 1, prover);
            self.deadline = self.spent + EXPLAINING;
            return;
        }
        let (width, height) = problem.cells.extent();
        let shares = if width.min(height) <= NARROW { (FAVOURED, 1) } else { (1, FAVOURED) };
        let every = Every::new(problem, &Symmetry::all_of(document), DESCENT_MEMORY);
        race.enter(Tactic::Coloring, 0, 1, prover);
        race.enter(Tactic::Descent, 0, shares.0, every);
        race.enter(Tactic::Cutting, 0, shares.1, Cutter::new(problem));
        for (wait, method) in Symmetric::all_of(problem, FOLDED_MEMORY) {
            race.enter(Tactic::FoldedDescent, wait, FAVOURED / 2, method);
        }
        self.deadline = Effort::MAX;
    }

    /// Says whether the methods in the race have had their time.
    fn advance(&mut self) -> bool {
        match self.race.advance(&mut self.spent) {
            Event::Tiling(tiling) => self.keep(tiling),
            Event::Exhausted if self.count == 0 => {
                (self.found.exhausted, self.found.obstacle) = (true, Some(Obstacle::Exhausted));
                return true;
            }
            Event::Exhausted => (self.found.exhausted, self.is_over) = (true, true),
            Event::Disproved(obstacle, coloring) => {
                (self.found.exhausted, self.is_over) = (true, true);
                (self.found.obstacle, self.found.coloring) = (Some(obstacle), Some(coloring));
            }
            Event::GaveUp if self.deadline < Effort::MAX => return true,
            Event::GaveUp => self.is_over = true,
            _ => return self.spent > self.deadline,
        }
        false
    }

    fn keep(&mut self, tiling: Tiling) {
        if self.first.as_ref() == Some(&tiling) {
            return;
        }
        if self.count >= self.wanted.start {
            self.found.tilings.push(self.dealer.deal(&tiling));
        }
        self.first.get_or_insert(tiling);
        self.count += 1;
        self.deadline = Effort::MAX;
        self.is_over = self.count == self.wanted.end;
    }
}

#[doc(hidden)]
impl Search {
    /// As [`Self::new`] with one method `barred`, for a benchmark.
    pub fn without(
        barred: Option<Tactic>,
        document: &Document,
        wanted: Range<usize>,
    ) -> Result<Self, Error> {
        document.validate()?;
        let problem = Problem::new(document);
        let obstacle = Obstacle::find(document, &problem);
        let is_over = obstacle.is_some() || wanted.is_empty();
        let mut race = Race::without(barred);
        if !is_over {
            // The more kinds there are, the less the other methods can do.
            let shares = problem.kinds.len().clamp(1, 8) as Effort;
            race.enter(Tactic::Walk, 0, shares, Walk::new(&problem));
        }
        let coloring =
            obstacle.as_ref().and_then(|it| it.coloring(&problem, document.region.width()));
        Ok(Self {
            wanted,
            document: document.clone(),
            dealer: Dealer::new(document, &problem),
            problem,
            race,
            spent: 0,
            deadline: HEAD_START,
            is_over,
            first: None,
            count: 0,
            found: Found { tilings: Vec::new(), exhausted: obstacle.is_some(), obstacle, coloring },
        })
    }

    /// As [`step`](Job::step), but ends where that would bring in other methods: if no tiling is found
    /// quickly, or to explain why there is none.
    pub fn step_briefly(&mut self, budget: u64) -> bool {
        let start = self.spent;
        while !self.is_over && (self.spent - start) / 1000 <= budget {
            if self.advance() {
                self.is_over = true;
            }
        }
        self.is_over
    }

    /// Whether it has any of the wanted tilings yet.
    pub fn has_found_any(&self) -> bool {
        !self.found.tilings.is_empty()
    }
}

impl Job for Search {
    type Output = Found;

    fn step(&mut self, budget: u64) -> bool {
        let start = self.spent;
        while !self.is_over && (self.spent - start) / 1000 <= budget {
            let is_explaining = self.found.exhausted;
            match (self.advance(), is_explaining) {
                (true, true) => self.is_over = true,
                (true, false) => self.bring_in_others(),
                (false, _) => {}
            }
        }
        self.is_over
    }

    /// How near it is to having tried everything. A tiling may turn up at any time before that.
    fn progress(&self) -> f64 {
        if self.is_over || self.found.exhausted { 1.0 } else { self.race.progress() }
    }

    fn finish(self) -> Found {
        match self.found.obstacle.as_ref().and_then(|it| it.plainer(&self.document)) {
            None => self.found,
            obstacle => Found { obstacle, coloring: None, ..self.found },
        }
    }
}
