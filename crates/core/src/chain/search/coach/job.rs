//! The search as a job. Its parts share out the guesses.

use std::ops::Range;

use super::advice::{Advice, Tally};
use super::beam::{Beam, Node};
use super::deal::Deal;
use super::sample::Sample;
use super::situation::Situation;
use crate::Job;
use crate::chain::Placement;
use crate::chain::search::simd::CELLS;

const NANOSECONDS_PER_BOARD: u64 = 500;
/// Small chains make room, so a board takes a few more pairs than would fill it.
const SPARE_PAIRS: usize = 4;

/// How hard to search.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// How many guesses at the queue are searched.
    pub samples: usize,
    /// How many boards go on from each pair.
    pub width: usize,
    /// The most pairs that a guess has, with the visible ones.
    pub pairs: usize,
}

impl Effort {
    /// What the command, the page and the match all use.
    pub const FULL: Self = Self { samples: 16, width: 40, pairs: usize::MAX };

    /// A guess ends soon where the target is short, which leaves time for more of them. Other tidy
    /// play has fewer good boards to find, and needs a wider beam.
    fn for_advice(self, situation: &Situation) -> Self {
        match situation.guide.asked {
            style if style.is_short() => Self { samples: 2 * self.samples, ..self },
            style if style.is_tidy() => Self { width: 8 * self.width / 5, ..self },
            _ => self,
        }
    }
}

/// Weighs the moves of one [`Situation`] over some of the guesses.
#[derive(Debug)]
pub struct Coach {
    situation: Situation,
    effort: Effort,
    beam: Beam,
    moves: Vec<Placement>,
    /// The numbers of the guesses that are not yet done.
    waiting: Range<usize>,
    /// The guess that is under way, and its search.
    sample: Option<(Vec<Deal>, Sample)>,
    /// The search and its beam as far as every guess shares them, which is to the end of the
    /// visible pairs.
    trunk: (Sample, Vec<Node>),
    tally: Tally,
}

impl Coach {
    /// With more parts than this, some would have nothing to do.
    pub const MAX_PARTS: usize = Effort::FULL.samples;

    /// The whole search.
    pub fn new(situation: &Situation, effort: Effort) -> Self {
        Self::weighing(situation, &situation.candidates(), effort, 0..effort.samples)
    }

    /// The part numbered `index` of `parts`. Their tallies add up alike however many there are.
    pub fn part(situation: &Situation, index: usize, parts: usize) -> Self {
        let effort = Effort::FULL.for_advice(situation);
        let start = |index: usize| effort.samples * index.min(parts) / parts.max(1);
        Self::weighing(situation, &situation.candidates(), effort, start(index)..start(index + 1))
    }

    /// Searches to the end, on this thread.
    pub fn advise(situation: &Situation, effort: Effort) -> Advice {
        Advice::new(situation, &[Self::new(situation, effort.for_advice(situation)).run()])
    }

    /// Weighs `moves` alone, over the guesses numbered `samples`.
    pub(crate) fn weighing(
        situation: &Situation,
        moves: &[Placement],
        effort: Effort,
        samples: Range<usize>,
    ) -> Self {
        let mut beam = situation.beam();
        Self {
            situation: situation.clone(),
            effort,
            moves: moves.to_vec(),
            trunk: (Sample::start(situation, moves, &mut beam), beam.nodes.clone()),
            beam,
            waiting: samples,
            sample: None,
            tally: Tally::new(moves.len()),
        }
    }

    /// The move that its [`Advice`] would put first, by the guesses so far.
    pub(crate) fn choice(&self) -> Placement {
        Tally::rank(std::slice::from_ref(&self.tally), &self.situation, &self.moves)[0].placement
    }

    /// The length of the chain that the first of its moves leads to, by the guesses so far.
    pub(super) fn mean_steps(&self) -> f64 {
        Tally::mean(std::slice::from_ref(&self.tally), 0).steps
    }

    pub(super) fn guesses_done(&self) -> usize {
        self.tally.samples
    }

    /// Gives the search one more guess to go through.
    pub(super) fn add_guess(&mut self) {
        self.waiting.end += 1;
    }

    fn start_sample(&mut self) -> (Vec<Deal>, Sample) {
        let to_fill = (CELLS - self.situation.field.occupied().len()) / 2 + SPARE_PAIRS;
        let queue = self.situation.guess(self.waiting.start, to_fill.min(self.effort.pairs));
        self.beam.nodes.clone_from(&self.trunk.1);
        (queue, self.trunk.0.clone())
    }
}

impl Job for Coach {
    type Output = Tally;

    fn step(&mut self, budget: u64) -> bool {
        let mut spent = 0;
        while !self.waiting.is_empty() && spent <= budget.saturating_mul(1000) {
            let (queue, mut sample) = self.sample.take().unwrap_or_else(|| self.start_sample());
            if sample.is_about_to_guess(&self.situation) {
                self.trunk = (sample.clone(), self.beam.nodes.clone());
            }
            if sample.is_done(&queue) {
                self.tally.count(&sample);
                self.waiting.start += 1;
            } else {
                let boards =
                    sample.advance(&queue, &mut self.beam, &self.situation, self.effort.width);
                spent += (1 + boards as u64) * NANOSECONDS_PER_BOARD;
                self.sample = Some((queue, sample));
            }
        }
        self.waiting.is_empty()
    }

    fn progress(&self) -> f64 {
        let left = self.waiting.len();
        1.0 - left as f64 / (self.tally.samples + left).max(1) as f64
    }

    /// A guess that is under way counts for nothing.
    fn finish(self) -> Tally {
        self.tally
    }
}
