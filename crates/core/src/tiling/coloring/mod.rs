//! Colourings that show that there is no tiling: a digit on each cell, such that the pieces cannot
//! cover the sum of them all. They are worked out from the placements, the plainest patterns first.

mod claim;
mod modular;
mod pattern;
mod simplex;

use self::claim::Sums;
use self::modular::{Elimination, MODULI};
use self::pattern::{Census, Pattern};
use self::simplex::{Simplex, Verdict, rounded};
use super::Coloring;
use super::method::{Effort, Event, Method};
use super::problem::Problem;

const GREATEST_DIGIT: u8 = 9;
/// A bound is easier to follow than a remainder, so it may take this many times the classes.
const REMAINDER_HANDICAP: usize = 4;
/// Pieces with more ways to lie than this are too varied for a colouring.
const MOST_PLACEMENTS: usize = 1_000_000;

#[derive(Clone, Copy, Debug)]
enum Argument {
    Bound,
    Remainder,
}

enum Attempt {
    Bound(Simplex),
    Remainder(Elimination),
}

pub(super) struct Prover {
    problem: Problem,
    /// Of the region.
    width: usize,
    placements: usize,
    /// The plainest comes last.
    waiting: Vec<(Pattern, Argument)>,
    current: Option<(Census, Attempt)>,
}

impl Prover {
    pub fn new(problem: &Problem, width: usize) -> Self {
        let placements = problem.kinds.iter().map(|kind| problem.place_count(kind)).sum();
        let patterns = match placements {
            ..=MOST_PLACEMENTS => Pattern::all_for(problem, placements),
            _ => Vec::new(),
        };
        let both = |pattern| [(pattern, Argument::Bound), (pattern, Argument::Remainder)];
        let mut waiting: Vec<_> = patterns.into_iter().flat_map(both).collect();
        waiting.sort_by_key(|(pattern, argument)| match argument {
            Argument::Bound => pattern.variety(),
            Argument::Remainder => pattern.variety() * REMAINDER_HANDICAP,
        });
        waiting.reverse();
        Self { problem: problem.clone(), width, placements, waiting, current: None }
    }

    /// Checks the `numbers` of the classes, as a bound or else for a remainder.
    fn check(
        &self,
        census: &Census,
        numbers: &[u8],
        modulus: Option<usize>,
        effort: &mut Effort,
    ) -> Option<Event> {
        *effort += 50 * self.placements as Effort;
        let numbers = census.spread(self.problem.cells.rows.len(), numbers);
        let sums = Sums::new(&self.problem, &numbers);
        let obstacle = modulus.map_or_else(|| sums.shortage(), |modulus| sums.mismatch(modulus))?;
        let coloring = Coloring::new(&self.problem.cells, self.width, |cell| numbers[cell]);
        Some(Event::Disproved(obstacle, coloring))
    }

    fn start(&mut self, pattern: Pattern, argument: Argument, effort: &mut Effort) {
        let (problem, census) = (&self.problem, Census::new(&self.problem, pattern, effort));
        let attempt = match argument {
            Argument::Bound => Attempt::Bound(Simplex::new(problem, &census)),
            Argument::Remainder => {
                Attempt::Remainder(Elimination::new(problem, &census, MODULI[0]))
            }
        };
        self.current = Some((census, attempt));
    }

    fn work(&mut self, effort: &mut Effort) -> Option<Event> {
        let (census, attempt) = self.current.as_mut()?;
        match attempt {
            Attempt::Bound(simplex) => {
                let verdict = simplex.advance(effort)?;
                let (census, _) = self.current.take()?;
                let Verdict::Short(prices) = verdict else { return None };
                let mut roundings = (1..=GREATEST_DIGIT).map(|greatest| rounded(&prices, greatest));
                roundings.find_map(|numbers| self.check(&census, &numbers, None, effort))
            }
            Attempt::Remainder(elimination) => {
                elimination.advance(census, effort).then_some(())?;
                let (numbers, modulus) = (elimination.numbers(census), elimination.modulus);
                let (census, _) = self.current.take()?;
                let proof = numbers.and_then(|it| self.check(&census, &it, Some(modulus), effort));
                self.current = MODULI.into_iter().find(|&next| next > modulus).map(|next| {
                    let elimination = Elimination::new(&self.problem, &census, next);
                    (census, Attempt::Remainder(elimination))
                });
                proof
            }
        }
    }
}

impl Method for Prover {
    fn advance(&mut self, effort: &mut Effort) -> Event {
        if self.current.is_none() {
            let Some((pattern, argument)) = self.waiting.pop() else { return Event::GaveUp };
            self.start(pattern, argument, effort);
        }
        self.work(effort).unwrap_or(Event::Nothing)
    }
}
