//! From the chains that the search has found, to the one that the coach will really fire.

use super::sample::Prospect;
use super::situation::Situation;
use crate::chain::search::simd::CELLS;

/// The coach searches afresh at each move, so it builds more than one narrow beam does. These are
/// what it scores for each point that was found: on an empty board, and from `LATE` pieces on.
const GAIN: (f64, f64) = (1.19, 0.94);
/// Tidy play has a wider beam, which leaves less to gain.
const TIDY_GAIN: (f64, f64) = (1.14, 0.85);
const LATE: usize = 56;

/// The score and length that a move leads to if it builds on, and is worth `share` of the best move.
/// `found` is the mean of the best chain of each guess.
pub fn forecast(found: Prospect, situation: &Situation, share: f64) -> Prospect {
    let pieces = situation.field.occupied().len();
    let (early, late) = if situation.guide.asked.is_tidy() { TIDY_GAIN } else { GAIN };
    let gain = early + (late - early) * pieces.min(LATE) as f64 / LATE as f64;
    // The more room there is, the more of a poor move is made up for.
    let kept = 1.0 - (1.0 - share) * pieces as f64 / CELLS as f64;
    let Some(target) = situation.guide.style.target else { return found.scaled(gain * kept) };
    let room = target as f64 / found.steps.max(1.0);
    found.scaled((room * room).clamp(1.0, gain.max(1.0)))
}
