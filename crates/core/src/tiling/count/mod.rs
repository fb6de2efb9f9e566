//! Counting tilings without visiting them one by one.

mod burnside;
mod descent;
mod layer;
mod level;
mod moves;
mod natural;
mod plan;
mod pockets;
mod rules;
mod stock;
mod sweep;

use serde::{Deserialize, Serialize};

pub use self::descent::Indexer;
pub(super) use self::descent::{Every, Symmetric};
use self::moves::Moves;
pub use self::natural::Natural;
use self::plan::Term;
use self::sweep::Sweeping;
use super::problem::Problem;
use super::symmetry::Symmetry;
use super::{Document, Obstacle};
use crate::{Error, Job};

/// What the states of all the parts may take together.
const MEMORY: usize = 256 << 20;

/// How many tilings there are.
///
/// ```
/// use popomino_core::tiling::{Count, Counter, Document, parse_pieces};
/// use popomino_core::{Grid, Job};
///
/// let mut document = Document::new(Grid::filled(4, 4, true))?;
/// document.pieces = parse_pieces("I2:any")?;
/// let count = Count::merge([Counter::new(&document, 0, 1)?.run()]);
/// assert_eq!(count.tilings.to_string(), "36");
/// assert_eq!(count.distinct.unwrap().to_string(), "9");
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TileCount"))]
pub struct Count {
    /// All of them. Exchanging two copies of a piece does not make another.
    pub tilings: Natural,
    /// The same, taking as one those that a turn or mirror of the region carries onto each other.
    /// `None` where the pieces have millions of places to lie.
    pub distinct: Option<Natural>,
}

impl Count {
    /// Adds up what all the parts of a [`Counter`] found.
    pub fn merge(tallies: impl IntoIterator<Item = Tally>) -> Self {
        let mut sum = Tally::default();
        for tally in tallies {
            sum.tilings += &tally.tilings;
            sum.added += &tally.added;
            sum.taken += &tally.taken;
            sum.symmetries = tally.symmetries;
            sum.skipped |= tally.skipped;
        }
        let distinct = (!sum.skipped).then(|| {
            sum.added.subtract(&sum.taken);
            let remainder = sum.added.divide(sum.symmetries.max(1).into());
            debug_assert_eq!(remainder, 0);
            sum.added
        });
        Self { tilings: sum.tilings, distinct }
    }
}

/// What one part of a [`Counter`] found, for [`Count::merge`].
///
/// It can be serialized to pass between processes of one release; the form is not a stored format.
///
/// ```
/// use popomino_core::tiling::{Count, Counter, Document, Tally};
/// use popomino_core::{Grid, Job};
///
/// let document = Document::new(Grid::filled(20, 3, true))?;
/// let sent = serde_json::to_string(&Counter::new(&document, 0, 1)?.run()).unwrap();
/// let tally: Tally = serde_json::from_str(&sent).unwrap();
/// assert_eq!(Count::merge([tally]).tilings.to_string(), "8");
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TilingTally"))]
pub struct Tally {
    tilings: Natural,
    /// The distinct tilings are `(added - taken) / symmetries`.
    added: Natural,
    taken: Natural,
    symmetries: u8,
    /// Whether a term of those sums was too large to work out.
    skipped: bool,
}

/// One part of the job of counting a document's tilings.
///
/// ```
/// use popomino_core::tiling::{Count, Counter, Document, parse_pieces};
/// use popomino_core::{Grid, Job};
///
/// let mut document = Document::new(Grid::filled(8, 8, true))?;
/// document.pieces = parse_pieces("I2:any")?;
/// let parts = [Counter::new(&document, 0, 2)?, Counter::new(&document, 1, 2)?];
/// assert_eq!(Count::merge(parts.map(Job::run)).tilings.to_string(), "12988816");
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Counter {
    problem: Problem,
    terms: Vec<Term>,
    done: usize,
    /// Of the first term that is not done.
    sweep: Option<Box<dyn Sweeping>>,
    memory: usize,
    tally: Tally,
}

impl Counter {
    /// Part `part` of `parts`, counting from 0. The document's placed pieces play no part.
    ///
    /// # Errors
    ///
    /// If the document is not [valid](Document::validate).
    pub fn new(document: &Document, part: usize, parts: usize) -> Result<Self, Error> {
        document.validate()?;
        let problem = Problem::new(document);
        let symmetries = Symmetry::all_of(document);
        let terms = match Obstacle::find(document, &problem) {
            Some(_) => Vec::new(),
            None => plan::terms(&problem, &symmetries),
        };
        let memory = MEMORY / parts.min(terms.len()).max(1);
        let terms = terms.into_iter().skip(part).step_by(parts.max(1)).collect();
        let tally = Tally { symmetries: symmetries.len() as u8, ..Tally::default() };
        Ok(Self { problem, terms, done: 0, sweep: None, memory, tally })
    }

    #[cfg(test)]
    pub(super) fn with_memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    /// Does a little, and says about how many nanoseconds that takes.
    fn work(&mut self) -> usize {
        let Some(sweep) = &mut self.sweep else {
            self.sweep = self.start_sweep();
            self.done += usize::from(self.sweep.is_none());
            return 1000 * self.problem.cells.len() * self.problem.kinds.len();
        };
        if let Some(time) = sweep.work() {
            return time;
        }
        let (term, tally) = (&self.terms[self.done], &mut self.tally);
        if term.is_plain() {
            tally.tilings.add_times(sweep.total(), term.copies.len());
        }
        let sum = if term.times < 0 { &mut tally.taken } else { &mut tally.added };
        sum.add_times(sweep.total(), term.copies.len() * term.times.unsigned_abs());
        self.sweep = None;
        self.done += 1;
        0
    }

    /// `None` if the term is plainly zero, or is skipped.
    fn start_sweep(&mut self) -> Option<Box<dyn Sweeping>> {
        let term = &self.terms[self.done];
        let problem = term.problem(&self.problem)?;
        let moves = Moves::new(&problem, term.symmetry);
        self.tally.skipped |= moves.is_none();
        let moves = moves.filter(|moves| moves.has_all_needed(&problem))?;
        Some(sweep::start(&problem, &moves, self.memory))
    }
}

impl Job for Counter {
    type Output = Tally;

    fn step(&mut self, budget: u64) -> bool {
        let mut nanoseconds = 0;
        while self.done < self.terms.len() && nanoseconds / 1000 <= budget {
            nanoseconds += self.work() as u64;
        }
        self.done == self.terms.len()
    }

    fn progress(&self) -> f64 {
        let Some(current) = self.terms.get(self.done) else { return 1.0 };
        let within = self.sweep.as_ref().map_or(0.0, |sweep| sweep.progress());
        let done: f64 = self.terms[..self.done].iter().map(Term::effort).sum();
        (done + within * current.effort()) / self.weight()
    }

    fn weight(&self) -> f64 {
        self.terms.iter().map(Term::effort).sum()
    }

    fn finish(self) -> Tally {
        self.tally
    }
}
