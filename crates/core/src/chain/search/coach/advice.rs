//! Adding up what the guesses say, and putting the moves in order.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize, Serializer};

use super::sample::Prospect;
use super::situation::Situation;
use crate::chain::Placement;

/// Lengths are added up in hundredths of a step.
const HUNDREDTHS: f64 = 100.0;

/// What some guesses say of each candidate move. Whole numbers add up alike in any order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "CoachTally"))]
pub struct Tally {
    samples: usize,
    scores: Vec<u32>,
    steps: Vec<u32>,
}

impl Tally {
    pub(super) fn new(moves: usize) -> Self {
        Self { samples: 0, scores: vec![0; moves], steps: vec![0; moves] }
    }

    pub(super) fn samples(&self) -> usize {
        self.samples
    }

    pub(super) fn count(&mut self, prospects: impl Iterator<Item = Prospect>) {
        self.samples += 1;
        for (index, prospect) in prospects.enumerate() {
            self.scores[index] += prospect.score as u32;
            self.steps[index] += (prospect.steps * HUNDREDTHS) as u32;
        }
    }

    /// The mean over `tallies` for the move at `index`.
    pub(super) fn mean(tallies: &[Self], index: usize) -> Prospect {
        let samples = tallies.iter().map(Self::samples).sum::<usize>().max(1) as f64;
        let mean = |list: fn(&Self) -> &[u32]| {
            let numbers = tallies.iter().filter_map(|tally| list(tally).get(index));
            numbers.map(|&number| f64::from(number)).sum::<f64>() / samples
        };
        Prospect { score: mean(|it| &it.scores), steps: mean(|it| &it.steps) / HUNDREDTHS }
    }
}

/// The JSON of `popomino coach`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Advice {
    /// The best first. There is always one.
    pub moves: Vec<Suggestion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Suggestion {
    /// Such as `3N` or `34`.
    #[serde(rename = "move", serialize_with = "as_text")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub placement: Placement,
    /// The score of the chain that the move is expected to lead to.
    pub expected: u32,
    /// The length of that chain.
    pub chains: usize,
    /// The length of the chain that the move itself fires, or 0.
    pub fires: usize,
}

impl Advice {
    /// From the parts of one search that have finished so far.
    pub fn new(situation: &Situation, tallies: &[Tally]) -> Self {
        let suggest = |(index, placement)| {
            let Prospect { score, steps } = Tally::mean(tallies, index);
            let fires = situation.turn(placement).trace.steps.len();
            Suggestion { placement, expected: score as u32, chains: steps.round() as usize, fires }
        };
        let mut moves: Vec<_> =
            situation.candidates().into_iter().enumerate().map(suggest).collect();
        moves.sort_by_key(|suggestion| Reverse(suggestion.expected));
        Self { moves }
    }

    pub fn best(&self) -> Suggestion {
        self.moves[0]
    }
}

fn as_text<S: Serializer>(placement: &Placement, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&placement.to_string())
}
