//! The puzzle solver.
//!
//! Solutions are counted as Pon!通 counts them: sequences of reachable placements, where a pair
//! of one colour goes only up or right, and a sequence ends as soon as it meets the goal.

mod outlook;
mod solutions;
#[cfg(test)]
mod tests;
mod walk;

use std::panic::{RefUnwindSafe, UnwindSafe};

pub use solutions::{Solution, Solutions, Wanted};
use walk::{AnyWalk, Task, Walk, pairs_in};

use super::plain::Plain;
use super::simd::{Custom, Field, Simd};
use super::verdict::{Standing, judge};
use crate::chain::{Color, Document, Entry, Game, Pair};
use crate::{Error, Job};

crate::messages! {
    /// Why a document cannot be solved.
    enum SolveError {
        NoGoal = "puzzle-no-goal": "There is no goal to solve for. Set one in the Puzzle tab, and give its link.",
        TooManyPairs { pairs: usize, limit: usize } = "puzzle-too-many-pairs": "The puzzle has {pairs} pairs; the solver takes at most {limit}.",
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
pub struct Solver(Box<dyn AnyWalk + Send + Sync + UnwindSafe + RefUnwindSafe>);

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
        let parts = parts.clamp(1, Self::MAX_PARTS);
        let task = Task { goal, pop: rules.pop(), carried, wanted, part: index, parts };
        Ok(Self(if let Some(field) = Field::new(board, rules) {
            Box::new(Walk::new(Simd::new(rules), field, queue, task))
        } else if let Some((terrain, pieces)) = Custom::new(board, rules) {
            Box::new(Walk::new(Simd::on(terrain, board, rules), pieces, queue, task))
        } else {
            Box::new(Walk::new(Plain::new(board, rules), board.clone(), queue, task))
        }))
    }
}

const UNPLAYED: Entry = Entry::Pair(Pair { pivot: Color::Red, child: Color::Red }, None);

/// How many entries come before the first pair that has not been played.
fn turns_made(queue: &[Entry]) -> usize {
    queue.iter().take_while(|entry| !matches!(entry, Entry::Pair(_, None))).count()
}

impl Job for Solver {
    type Output = Solutions;

    fn step(&mut self, budget: u64) -> bool {
        self.0.step(budget)
    }

    fn progress(&self) -> f64 {
        self.0.progress()
    }

    fn finish(self) -> Solutions {
        self.0.finish()
    }
}
