//! New puzzles: a composed chain with pairs taken off its top.

use super::simd::{Field, WIDTH};
use super::{ComposeOptions, Composer, Solver, Wanted};
use crate::chain::{
    Comparison, Direction, Document, Entry, Goal, Measure, Pair, Pieces, Placement, Rules, Target,
};
use crate::shape::Shape;
use crate::{Job, Random};

/// Mostly tetrominoes, since a group of five is often met by a shorter way.
const SHAPES: [&str; 9] = ["I4", "O4", "T4", "T4", "S4", "L4", "L4", "L4", "P5"];
const CUTS_PER_CHAIN: usize = 20;
const MICROSECONDS_PER_CHAIN: u64 = 5_000;

/// How hard a new puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// A 3-chain from two pairs.
    Easy,
    /// A 5-chain from three pairs.
    Medium,
    /// A 7-chain from four pairs.
    Hard,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    fn steps_and_pairs(self) -> (usize, usize) {
        match self {
            Self::Easy => (3, 2),
            Self::Medium => (5, 3),
            Self::Hard => (7, 4),
        }
    }
}

/// Makes a puzzle that has exactly one solution. Stopped early, it gives `None`.
///
/// ```
/// use popomino_core::Job;
/// use popomino_core::chain::search::{Level, PuzzleMaker, Solver, Wanted};
///
/// let puzzle = PuzzleMaker::new(Level::Easy, 7).run().unwrap();
/// assert_eq!(Solver::new(&puzzle, Wanted::All)?.run().count, 1);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Debug)]
pub struct PuzzleMaker {
    level: Level,
    random: Random,
    puzzle: Option<Document>,
}

impl PuzzleMaker {
    /// The same level and seed give the same puzzle.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, random: Random::new(seed), puzzle: None }
    }

    fn attempt(&mut self) -> Option<Document> {
        let (steps, pairs) = self.level.steps_and_pairs();
        let chain = self.compose(steps)?;
        let (field, queue) = (0..CUTS_PER_CHAIN).find_map(|_| self.cut(chain, pairs))?;
        let target = Target::new(Measure::Chain, Comparison::Exact, steps as u16, Pieces::All);
        let goal = Goal::new(Some(target), None);
        let puzzle = Document { queue, goal, waits: true, ..Document::new(field.to_board()) };
        let solutions = Solver::new(&puzzle, Wanted::First(2)).ok()?.run();
        let [solution] = &solutions.listed[..] else { return None };
        (solution.placements().count() == pairs).then_some(puzzle)
    }

    fn compose(&mut self, steps: usize) -> Option<Field> {
        let pick = |_| Shape::from_name(SHAPES[self.random.below(SHAPES.len())]);
        let shapes: Vec<Shape> = (0..steps).filter_map(pick).collect();
        let options = ComposeOptions { any_order: true, no_flip: false, seed: self.random.bits() };
        Field::new(&Composer::new(&shapes, options).ok()?.run().ok()?, &Rules::default())
    }

    /// Takes `pairs` random pairs off `field`, if that leaves it at rest from the first one on.
    fn cut(&mut self, mut field: Field, pairs: usize) -> Option<(Field, Vec<Entry>)> {
        let mut queue = Vec::new();
        for _ in 0..pairs {
            let direction = Direction::ALL[self.random.below(Direction::ALL.len())];
            let placement = Placement { column: self.random.below(WIDTH), direction };
            let child = field.unstack(Some(placement.child_column()).filter(|&x| x < WIDTH)?)?;
            let pivot = field.unstack(placement.column)?;
            if !field.popping().is_empty() {
                return None;
            }
            let pair = if direction == Direction::Down {
                Pair { pivot: child, child: pivot }
            } else {
                Pair { pivot, child }
            };
            queue.insert(0, Entry::Pair(pair, None));
        }
        Some((field, queue))
    }
}

impl Job for PuzzleMaker {
    type Output = Option<Document>;

    fn step(&mut self, budget: u64) -> bool {
        if self.puzzle.is_none() {
            self.puzzle = (0..=budget / MICROSECONDS_PER_CHAIN).find_map(|_| self.attempt());
        }
        self.puzzle.is_some()
    }

    fn progress(&self) -> f64 {
        f64::from(self.puzzle.is_some())
    }

    fn finish(self) -> Option<Document> {
        self.puzzle
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Standing, verdict};
    use super::*;
    use crate::chain::Game;

    #[test]
    fn every_level_has_one_solution_that_needs_every_pair() {
        for &level in Level::ALL {
            let puzzles = [0, 1, 2].map(|seed| PuzzleMaker::new(level, seed).run().unwrap());
            assert_ne!(puzzles[0], puzzles[1]);
            for mut puzzle in puzzles {
                let solutions = Solver::new(&puzzle, Wanted::All).unwrap().run();
                assert_eq!(solutions.count, 1);
                puzzle.set_moves(&solutions.listed[0].placements().collect::<Vec<_>>());
                let game = Game::new(&puzzle);
                assert_eq!(verdict(&puzzle, &game).state, Standing::Solved);
                assert_eq!(
                    (game.last_chain().steps.len(), game.turns.len()),
                    level.steps_and_pairs()
                );
            }
        }
    }
}
