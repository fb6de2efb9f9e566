//! Finding tilings, one after another.

mod cover;
mod cut;
mod guide;
mod walk;

use std::ops::Range;
use std::sync::Arc;

pub(super) use self::cut::Cutter;
use self::walk::Walk;
use super::coloring::Prover;
use super::count::{Every, Symmetric, Symmetry};
use super::forms::{Forms, Tiling};
use super::method::{Effort, Event, MILLISECOND, Race, Tactic};
use super::problem::{Dealer, Problem};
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
const SMALL_MEMORY: usize = 16 << 20;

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
    forms: Arc<Forms>,
    dealer: Dealer,
    race: Race,
    /// Whether it knows that there is no tiling, and looks only for a reason.
    is_explaining: bool,
    spent: Effort,
    /// When the methods in the race have had their time.
    deadline: Effort,
    is_over: bool,
    /// The first tiling found, which another method may come upon again.
    first: Option<Tiling>,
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

    /// Whether it knows that there are no more tilings, though it may still be looking for a reason.
    pub(super) fn is_exhausted(&self) -> bool {
        self.found.exhausted
    }

    pub(super) fn first(&self) -> Option<&Tiling> {
        self.first.as_ref()
    }

    fn bring_in_others(&mut self) {
        let (document, problem, forms) = (&self.document, &self.problem, &self.forms);
        if self.found.exhausted {
            self.race.clear();
            self.race.enter(1, Prover::new(document, problem));
            self.deadline = self.spent + EXPLAINING;
            self.is_explaining = true;
            return;
        }
        self.race.enter(1, Prover::new(document, problem));
        let (width, height) = problem.cells.extent();
        let is_narrow = width.min(height) <= NARROW;
        let every = Every::new(problem, forms, &Symmetry::all_of(document), DESCENT_MEMORY);
        self.race.enter(if is_narrow { FAVOURED } else { 1 }, every);
        self.race.enter(if is_narrow { 1 } else { FAVOURED }, Cutter::new(problem, forms));
        for (wait, method) in Symmetric::all_of(problem, forms, 2 * SMALL_MEMORY) {
            self.race.enter_after(wait, FAVOURED / 2, method);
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
            Event::Disproved(proof) => {
                (self.found.exhausted, self.is_over) = (true, true);
                self.found.obstacle = Some(proof.obstacle);
                self.found.coloring = Some(proof.coloring);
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
            self.found.tilings.push(self.dealer.deal(self.forms.pieces(&tiling)));
        }
        self.first.get_or_insert(tiling);
        self.count += 1;
        self.deadline = Effort::MAX;
        self.is_over = self.count == self.wanted.end;
    }
}

/// The methods for a part of a region, which is to be settled quickly or not at all.
fn small_race(problem: &Problem, forms: &Arc<Forms>, effort: &mut Effort) -> Race {
    *effort += 20_000 + 50 * problem.cells.len() as Effort;
    let mut race = Race::default();
    race.enter(1, Every::new(problem, forms, &[Symmetry::default()], SMALL_MEMORY));
    for (wait, method) in Symmetric::all_of(problem, forms, SMALL_MEMORY / 2) {
        race.enter_after(wait, 1, method);
    }
    race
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
        let forms = Arc::new(Forms::new(&problem));
        let obstacle = Obstacle::find(document, &problem);
        let is_over = obstacle.is_some() || wanted.is_empty();
        let mut race = Race::without(barred);
        if !is_over {
            // The more kinds there are, the less the other methods can do.
            race.enter(problem.kinds.len().clamp(1, 8) as Effort, Walk::new(&problem, &forms));
        }
        let coloring = obstacle.as_ref().and_then(|it| it.coloring(document, &problem));
        Ok(Self {
            wanted,
            document: document.clone(),
            problem,
            forms,
            dealer: Dealer::new(document),
            race,
            is_explaining: false,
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
            match (self.advance(), self.is_explaining) {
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
