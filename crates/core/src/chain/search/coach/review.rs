//! Going through a game for the moves that lost most.

use serde::Serialize;

use super::error::CoachError;
use super::examination::{Check, Examination, Finding, Mistake, Suspect, Test};
use super::guide::Style;
use super::situation::check;
use crate::Job;
use crate::chain::search::triggers::in_reach;
use crate::chain::{Document, Entry, Game};

const MOST_MISTAKES: usize = 3;

/// A game, move by move. It is also the JSON of `popomino coach --review`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Review {
    /// The length of the longest chain that one pair could fire before the first move.
    pub reach: usize,
    /// Every move in order, up to one that lost the game.
    pub moves: Vec<ReviewedMove>,
    /// The few that lost most, in order.
    pub mistakes: Vec<Mistake>,
}

/// A move that was played, and what it left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Counted from 1.
    pub number: usize,
    /// Its [name](crate::chain::Placement::from_name), such as `3N` or `34`.
    #[serde(rename = "move")]
    pub placement: String,
    /// The length of the chain that it fired, or 0.
    pub fired: usize,
    /// The length of the longest chain that one pair could fire after it, or 0 if the game is lost.
    pub reach: usize,
}

/// A review under way. It goes in rounds of checks, each of which is a job of its own.
///
/// The first round screens every move. Later ones confirm the gravest suspects, no more at a time
/// than there is room to mark. So no long search is spent on a move that would not be shown, and a
/// mistake once found stays in the review.
#[derive(Debug)]
pub struct Reviewer {
    review: Review,
    style: Style,
    is_screened: bool,
    /// Those that have yet to be confirmed.
    suspects: Vec<Suspect>,
}

impl Reviewer {
    /// Refuses a game that the coach does not take, or that has no moves.
    pub fn new(document: &Document, style: Style) -> Result<Self, CoachError> {
        check(document, style)?;
        if document.moves().flatten().next().is_none() {
            return Err(CoachError::NoMoves);
        }
        let moves = moves_until_lost(document);
        if moves.is_empty() {
            return Err(CoachError::GameOver);
        }
        let reach = in_reach(Game::new(document).opening.end(), &document.rules);
        let review = Review { reach, moves, mistakes: Vec::new() };
        Ok(Self { review, style, is_screened: false, suspects: Vec::new() })
    }

    /// Reviews to the end, on this thread.
    pub fn run(document: &Document, style: Style) -> Result<Review, CoachError> {
        let mut reviewer = Self::new(document, style)?;
        while let Some(checks) = reviewer.next_round() {
            for check in checks {
                reviewer.record(Examination::new(document, check).run());
            }
        }
        Ok(reviewer.review)
    }

    /// What has been found so far.
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// The checks to make once all earlier ones are recorded, or `None` if the review is complete.
    pub fn next_round(&mut self) -> Option<Vec<Check>> {
        let check = |number, test| Check { number, test, style: self.style };
        if !std::mem::replace(&mut self.is_screened, true) {
            return Some(
                self.review.moves.iter().map(|it| check(it.number, Test::Screen)).collect(),
            );
        }
        self.suspects.sort_by(|a, b| {
            let gravity = b.is_fatal.cmp(&a.is_fatal).then(b.lost.total_cmp(&a.lost));
            gravity.then(a.number.cmp(&b.number))
        });
        let room = MOST_MISTAKES.saturating_sub(self.review.mistakes.len());
        let gravest = self.suspects.drain(..room.min(self.suspects.len()));
        let checks = Vec::from_iter(gravest.map(|it| check(it.number, Test::Confirm)));
        (!checks.is_empty()).then_some(checks)
    }

    /// Takes in what a check has found. Within a round, the order makes no difference.
    pub fn record(&mut self, finding: Finding) {
        match finding {
            Finding::Sound => {}
            Finding::Suspect(suspect) => self.suspects.push(suspect),
            Finding::Mistake(mistake) => {
                let mistakes = &mut self.review.mistakes;
                mistakes.insert(mistakes.partition_point(|it| it.number < mistake.number), mistake);
            }
        }
    }
}

/// A document may go on after a move or a drop has filled a death square, but its game does not.
fn moves_until_lost(document: &Document) -> Vec<ReviewedMove> {
    let mut moves = Vec::new();
    for (entry, turn) in document.queue.iter().zip(Game::new(document).turns) {
        let board = turn.trace.end();
        let is_lost = board.is_dead(&document.rules);
        if let Entry::Pair(_, Some(placement)) = entry {
            moves.push(ReviewedMove {
                number: moves.len() + 1,
                placement: placement.to_string(),
                fired: turn.trace.steps.len(),
                reach: if is_lost { 0 } else { in_reach(board, &document.rules) },
            });
        }
        if is_lost {
            break;
        }
    }
    moves
}
