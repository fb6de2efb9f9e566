//! Going through a game for the moves that lost most.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::CoachError;
use super::examination::Examination;
use super::reason::{Reason, in_reach};
use super::situation::check;
use crate::Job;
use crate::chain::{Document, Entry, Game};

const MOST_MISTAKES: usize = 3;

/// The JSON of `popomino coach --review`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Review {
    /// Every move, in order.
    pub moves: Vec<ReviewedMove>,
    /// The few that lost most, in order.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewedMove {
    /// Counted from 1.
    pub number: usize,
    #[serde(rename = "move")]
    pub placement: String,
    /// The length of the chain that it fired, or 0.
    pub fired: usize,
    /// The length of the longest chain that one pair could fire after it.
    pub reach: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mistake {
    /// The number of the move, from 1.
    pub number: usize,
    pub reason: Reason,
    /// About how many steps shorter the best chain of the next few pairs is for it.
    pub lost: usize,
    /// What the coach would have played in its place, and after that.
    pub line: Vec<String>,
}

impl Review {
    /// Joins what the parts of one review have found.
    pub fn merge(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut all = Self::default();
        for part in parts {
            all.moves.extend(part.moves);
            all.mistakes.extend(part.mistakes);
        }
        let gravity = |it: &Mistake| (it.reason != Reason::Fatal, Reverse(it.lost), it.number);
        all.mistakes.sort_by_key(gravity);
        all.mistakes.truncate(MOST_MISTAKES);
        all.mistakes.sort_by_key(|mistake| mistake.number);
        all.moves.sort_by_key(|each| each.number);
        all
    }
}

/// Examines some of a game's moves. It gives every mistake, for [`Review::merge`] to choose from.
#[derive(Debug)]
pub struct Reviewer {
    document: Document,
    found: Review,
    /// How many of `found`'s moves have been examined.
    done: usize,
    examination: Option<Examination>,
}

impl Reviewer {
    /// The part numbered `index` of `parts`.
    pub fn part(document: &Document, index: usize, parts: usize) -> Result<Self, CoachError> {
        check(document)?;
        let game = Game::new(document);
        let played = document.queue.iter().zip(&game.turns).filter_map(|(entry, turn)| {
            let &Entry::Pair(_, placement) = entry else { return None };
            Some((placement?, &turn.trace))
        });
        let played: Vec<_> = (1..).zip(played).collect();
        if played.is_empty() {
            return Err(CoachError::NoMoves);
        }
        let own = played.into_iter().skip(index).step_by(parts.max(1));
        let moves = own.map(|(number, (placement, trace))| ReviewedMove {
            number,
            placement: placement.to_string(),
            fired: trace.steps.len(),
            reach: in_reach(trace.end(), &document.rules),
        });
        let found = Review { moves: moves.collect(), mistakes: Vec::new() };
        Ok(Self { document: document.clone(), found, done: 0, examination: None })
    }
}

impl Job for Reviewer {
    type Output = Review;

    fn step(&mut self, budget: u64) -> bool {
        let Some(next) = self.found.moves.get(self.done) else { return true };
        let start = || Examination::new(&self.document, next.number);
        if let Some(mut examination) = self.examination.take().or_else(start) {
            if !examination.step(budget) {
                self.examination = Some(examination);
                return false;
            }
            self.found.mistakes.extend(examination.finish());
        }
        self.done += 1;
        self.done == self.found.moves.len()
    }

    fn progress(&self) -> f64 {
        self.done as f64 / self.found.moves.len().max(1) as f64
    }

    fn finish(self) -> Review {
        self.found
    }
}
