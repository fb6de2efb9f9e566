//! The puzzle solver.
//!
//! Solutions are counted as Pon!通 counts them: sequences of reachable placements, where a pair
//! of one colour goes only up or right, and a sequence ends as soon as it meets the goal.

mod outlook;
mod solutions;
#[cfg(test)]
mod tests;
mod walk;

pub use solutions::{Solution, Solutions};
use walk::{Share, Walk};

use super::plain::Plain;
use super::simd::{Custom, Field, Simd};
use super::verdict::{Standing, judge};
use crate::chain::{Board, Color, Document, Entry, Game, Goal, Pair, Rules};
use crate::{Error, Job};

crate::messages! {
    /// Why a document cannot be solved.
    enum SolveError {
        NoGoal = "puzzle-no-goal": "There is no goal to solve for. Set one in the Puzzle tab, and give its link.",
        TooManyPairs { pairs: usize, limit: usize } = "puzzle-too-many-pairs": "The puzzle has {pairs} pairs; the solver takes at most {limit}.",
    }
}

/// Which solutions a [`Solver`] looks for.
///
/// ```
/// use popomino_core::chain::search::{Solver, Wanted};
/// use popomino_core::{Job, chain::Document};
///
/// let puzzle = Document::from_code("1cBE04E43MAXapW0Q3OD1G5001501yjRZt")?;
/// let has_one_solution = Solver::new(&puzzle, Wanted::First(2))?.run().count == 1;
/// assert!(has_one_solution);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted {
    /// Counts every solution, and lists up to [`Solutions::MAX_LISTED`].
    All,
    /// Stops at this many.
    First(usize),
    /// One way on from the moves that the document has made. It leaves those moves out.
    Hint,
}

impl Wanted {
    fn most_listed(self) -> usize {
        match self {
            Self::All => Solutions::MAX_LISTED,
            Self::First(count) => count.clamp(1, Solutions::MAX_LISTED),
            Self::Hint => 1,
        }
    }
}

/// A search for a puzzle's solutions, or one part of it.
///
/// ```
/// use popomino_core::Job;
/// use popomino_core::chain::search::{Solver, Wanted};
/// use popomino_core::chain::{Color, Document, Entry, Goal, Pair, Pieces};
///
/// let mut puzzle = Document::default();
/// puzzle.queue = vec![Entry::Pair(Pair { pivot: Color::Red, child: Color::Red }, None); 2];
/// puzzle.goal = Goal::new(None, Some(Pieces::All));
///
/// let solutions = Solver::new(&puzzle, Wanted::All)?.run();
/// assert_eq!(solutions.count, 71);
/// assert_eq!(solutions.listed[0].to_string(), "1N 1N");
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Solver(AnyWalk);

#[derive(Debug)]
enum AnyWalk {
    Standard(Walk<Simd>),
    Custom(Walk<Simd<Custom>>),
    Plain(Walk<Plain>),
}

/// Where a search begins, and what it is for.
struct Start<'a> {
    queue: &'a [Entry],
    goal: Goal,
    pop: usize,
    carried: u16,
    wanted: Wanted,
    share: Share,
}

impl Solver {
    /// The most pairs that a puzzle may have left.
    pub const MAX_PAIRS: usize = 12;
    /// The most parts that a search is split into. More would gain little, and take too much memory.
    pub const MAX_PARTS: usize = 16;

    /// The whole search.
    ///
    /// # Errors
    ///
    /// If the document has no goal, has more than [`MAX_PAIRS`](Self::MAX_PAIRS) pairs, or is not
    /// [valid](Document::validate).
    pub fn new(document: &Document, wanted: Wanted) -> Result<Self, Error> {
        Self::part(document, wanted, 0, 1)
    }

    /// Part `index` of `parts`, counted from 0. [`Solutions::merge`] joins what the parts find.
    /// Parts past the sixteenth have nothing to do.
    pub fn part(
        document: &Document,
        wanted: Wanted,
        index: usize,
        parts: usize,
    ) -> Result<Self, Error> {
        document.validate()?;
        let goal = document.goal.ok_or(SolveError::NoGoal)?;
        let mut document = document.clone();
        let queue = std::mem::take(&mut document.queue);
        let made = if wanted == Wanted::Hint { turns_made(&queue) } else { 0 };
        // A pair still to come keeps a waiting board as it is, and holds back the drops after it.
        document.queue = queue[..made].iter().cloned().chain([UNPLAYED]).collect();
        let game = Game::new(&document);
        let (verdict, carried) = judge(&document, &game);
        let queue = if verdict.state == Standing::Open { &queue[made..] } else { &[] };

        let pairs = pairs_in(queue);
        if pairs > Self::MAX_PAIRS {
            return Err(SolveError::TooManyPairs { pairs, limit: Self::MAX_PAIRS }.into());
        }
        let (board, rules) = (game.end(), &document.rules);
        let share = Share { index, parts: parts.clamp(1, Self::MAX_PARTS) };
        let start = Start { queue, goal, pop: rules.pop(), carried, wanted, share };
        Ok(Self(AnyWalk::fastest(board, rules, &start)))
    }
}

impl AnyWalk {
    fn fastest(board: &Board, rules: &Rules, start: &Start) -> Self {
        if let Some(field) = Field::new(board, rules) {
            Self::Standard(Walk::new(Simd::new(rules), field, start))
        } else if let Some((terrain, pieces)) = Custom::new(board, rules) {
            Self::Custom(Walk::new(Simd::on(terrain, board, rules), pieces, start))
        } else {
            Self::Plain(Walk::new(Plain::new(board, rules), board.clone(), start))
        }
    }
}

const UNPLAYED: Entry = Entry::Pair(Pair { pivot: Color::Red, child: Color::Red }, None);

fn pairs_in(queue: &[Entry]) -> usize {
    queue.iter().filter(|entry| matches!(entry, Entry::Pair(..))).count()
}

/// How many entries come before the first pair that has not been played.
fn turns_made(queue: &[Entry]) -> usize {
    queue.iter().take_while(|entry| !matches!(entry, Entry::Pair(_, None))).count()
}

impl Job for Solver {
    type Output = Solutions;

    fn step(&mut self, budget: u64) -> bool {
        match &mut self.0 {
            AnyWalk::Standard(walk) => walk.step(budget),
            AnyWalk::Custom(walk) => walk.step(budget),
            AnyWalk::Plain(walk) => walk.step(budget),
        }
    }

    fn progress(&self) -> f64 {
        match &self.0 {
            AnyWalk::Standard(walk) => walk.progress(),
            AnyWalk::Custom(walk) => walk.progress(),
            AnyWalk::Plain(walk) => walk.progress(),
        }
    }

    fn finish(self) -> Solutions {
        match self.0 {
            AnyWalk::Standard(walk) => walk.finish(),
            AnyWalk::Custom(walk) => walk.finish(),
            AnyWalk::Plain(walk) => walk.finish(),
        }
    }
}
