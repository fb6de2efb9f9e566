//! What the tuner measures weights by.

use super::beam::Beam;
use super::situation::Deal;
use super::weights::Weights;
use crate::chain::search::simd::Field;
use crate::chain::{Color, Entry, Rules};

/// A beam that builds in four colours from an empty board, and sees every pair. That is what the
/// coach does with each of its guesses, and it takes a thousandth of the time of a game.
#[derive(Debug)]
pub struct Trial {
    beam: Beam,
    width: usize,
}

impl Trial {
    pub fn new(width: usize) -> Self {
        Self { beam: Beam::new(&Rules::default(), &Color::ALL[..4]), width }
    }

    /// The score of the best chain that `weights` lead to along `queue`.
    pub fn best_score(&mut self, weights: &Weights, queue: &[Entry]) -> u32 {
        self.beam.start([(0, Field::default())]);
        let mut best = 0;
        for deal in Deal::all_in(queue) {
            self.beam.advance(&deal, self.width, weights, |_, chain| best = best.max(chain.score));
        }
        best
    }
}
