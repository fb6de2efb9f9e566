//! Adding up what the guesses say, and putting the moves in order.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize, Serializer};

use super::base::Base;
use super::forecast::forecast;
use super::manner::manner;
use super::sample::{Prospect, Sample};
use super::situation::Situation;
use super::why::{Explainer, Why};
use crate::chain::{Placement, Turn};

/// Lengths are added up in hundredths of a step.
const HUNDREDTHS: f64 = 100.0;

/// What some guesses say of each candidate move. Whole numbers add up alike in any order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "CoachTally"))]
pub struct Tally {
    pub(super) samples: usize,
    worths: Vec<u32>,
    steps: Vec<u32>,
    /// The scores and the lengths of each guess's best chain.
    best: (u32, u32),
}

impl Tally {
    pub(super) fn new(moves: usize) -> Self {
        Self { samples: 0, worths: vec![0; moves], steps: vec![0; moves], best: (0, 0) }
    }

    pub(super) fn count(&mut self, sample: &Sample) {
        self.samples += 1;
        for (index, prospect) in sample.prospects().enumerate() {
            self.worths[index] += prospect.worth as u32;
            self.steps[index] += (prospect.steps * HUNDREDTHS) as u32;
        }
        self.best.0 += sample.chain.score;
        self.best.1 += sample.chain.steps as u32;
    }

    fn mean_of(tallies: &[Self], number: impl Fn(&Self) -> Option<u32>) -> f64 {
        let samples = tallies.iter().map(|it| it.samples).sum::<usize>().max(1);
        tallies.iter().filter_map(number).map(f64::from).sum::<f64>() / samples as f64
    }

    /// The mean over `tallies` for the move at `index`.
    pub(super) fn mean(tallies: &[Self], index: usize) -> Prospect {
        Prospect {
            worth: Self::mean_of(tallies, |it| it.worths.get(index).copied()),
            steps: Self::mean_of(tallies, |it| it.steps.get(index).copied()) / HUNDREDTHS,
        }
    }

    /// Plays each of the `moves` that `tallies` are about, and puts the best first.
    pub(super) fn rank(
        tallies: &[Self],
        situation: &Situation,
        moves: &[Placement],
    ) -> Vec<Ranked> {
        let weigh = |(index, &placement): (usize, &Placement)| {
            let turn = situation.turn(placement);
            let worth =
                Self::mean(tallies, index).worth * manner(situation, placement, &turn.trace);
            Ranked { placement, turn, worth: worth as u32 }
        };
        let mut ranked = Vec::from_iter(moves.iter().enumerate().map(weigh));
        ranked.sort_by_key(|it| Reverse(it.worth));
        ranked
    }
}

/// A move, what it does, and what it is ranked by.
#[derive(Debug)]
pub(super) struct Ranked {
    pub placement: Placement,
    turn: Turn,
    worth: u32,
}

/// The moves in order of worth. It is also the JSON of `popomino coach`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Advice {
    /// The best first. There is always one.
    pub moves: Vec<Suggestion>,
    /// Of the form that is being built, if one is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub base: Option<Base>,
}

/// A move, and what the coach expects of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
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
    /// What it does for the chain.
    pub why: Why,
}

impl Advice {
    /// The first of the moves.
    pub fn best(&self) -> Suggestion {
        self.moves[0]
    }
}

#[doc(hidden)]
impl Advice {
    /// From the parts of one search that have finished so far.
    pub fn new(situation: &Situation, tallies: &[Tally]) -> Self {
        let ranked = Tally::rank(tallies, situation, &situation.candidates());
        let found = Prospect {
            worth: Tally::mean_of(tallies, |it| Some(it.best.0)),
            steps: Tally::mean_of(tallies, |it| Some(it.best.1)),
        };
        let (explainer, most) = (Explainer::new(situation), ranked[0].worth.max(1));
        let suggest = |Ranked { placement, turn, worth }| {
            let (fires, score) = (turn.trace.steps.len(), turn.trace.score());
            let built = forecast(found, situation, f64::from(worth) / f64::from(most));
            let is_final = situation.guide.ends_with(fires) || score as f64 > built.worth;
            let expected = if is_final { score as u32 } else { built.worth as u32 };
            let chains = if is_final { fires } else { built.steps.round() as usize };
            Suggestion { placement, expected, chains, fires, why: explainer.why(&turn) }
        };
        let mut moves = Vec::from_iter(ranked.into_iter().map(suggest));
        if situation.guide.style.target.is_none() {
            in_order(&mut moves);
        }
        Self { moves, base: Base::new(&situation.field, &situation.guide) }
    }
}

/// A forecast is rough, so it gives way to the order of the moves, and to the scores that are certain.
fn in_order(moves: &mut [Suggestion]) {
    let is_certain = |it: &Suggestion| it.fires > 0 && it.fires == it.chains;
    for index in 0..moves.len() {
        let (better, [this, worse @ ..]) = moves.split_at_mut(index) else { break };
        if !is_certain(this) {
            let least = worse.iter().filter(|it| is_certain(it)).map(|it| it.expected).max();
            let most = better.last().map_or(u32::MAX, |it| it.expected);
            this.expected = this.expected.max(least.unwrap_or(0)).min(most);
        }
    }
}

fn as_text<S: Serializer>(placement: &Placement, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(placement)
}
