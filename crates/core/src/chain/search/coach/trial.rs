//! What the tuner measures weights by.

use super::beam::Beam;
use super::deal::Deal;
use super::guide::{Guide, Style, TARGET_WORTH};
use super::weights::Weights;
use crate::chain::search::simd::Field;
use crate::chain::{Color, Entry, Rules};

/// A chain that is worth less of the target does not have the whole form.
const PLAIN_ENOUGH: f64 = 0.9;

/// How a beam fares that builds in four colours from an empty board, and sees every pair. That is
/// what the coach does with each of its guesses, and it takes a thousandth of the time of a game.
#[derive(Debug, Default)]
pub struct Trial {
    /// The score of its best chain.
    pub score: u32,
    /// How many pairs it took to fire the target, with the form standing.
    pub pairs_to_target: Option<usize>,
}

impl Trial {
    pub fn run(style: Style, weights: Weights, width: usize, queue: &[Entry]) -> Self {
        let mut guide = Guide::new(style, &Field::default());
        guide.weights = weights;
        let mut beam = Beam::new(Field::default(), guide, &Rules::default(), &Color::ALL[..4]);
        let mut trial = Self::default();
        for (pairs, deal) in (1..).zip(Deal::all_in(queue)) {
            beam.advance(&[deal], width, |_, chain| {
                trial.score = trial.score.max(chain.score);
                if style.target.is_some() && chain.worth > PLAIN_ENOUGH * TARGET_WORTH {
                    trial.pairs_to_target = Some(pairs);
                }
            });
            if trial.pairs_to_target.is_some() {
                break;
            }
        }
        trial
    }
}
