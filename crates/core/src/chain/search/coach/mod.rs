//! The coach: which move builds the longest chain, and which moves of a game lost most.
//!
//! It guesses how the queue goes on past the visible pairs, and searches each guess with a beam.
//! The move that does best over all the guesses comes first. docs/internals/coach.md has the method.

#![allow(missing_docs, reason = "this is internal, and many of the names say it all")]

mod advice;
mod base;
mod beam;
mod evaluation;
mod examination;
mod forecast;
mod form;
mod fuse;
mod guide;
mod heading;
mod job;
mod manner;
mod reason;
mod rehearsal;
mod review;
mod sample;
mod situation;
mod template;
#[cfg(test)]
mod tests;
mod trial;
mod weights;
mod why;

pub use advice::{Advice, Suggestion, Tally};
pub use base::{Base, Gap};
pub use examination::{Check, Examination, Finding};
pub use form::Form;
pub use guide::Style;
pub use heading::heading;
pub use job::{Coach, Effort};
pub use reason::{Reason, in_reach};
pub use review::{Mistake, Review, ReviewedMove, Reviewer};
pub use situation::Situation;
pub use trial::Trial;
pub use weights::{Feature, Weights};
pub use why::Why;

pub(super) use fuse::each_fuse;
pub(super) use rehearsal::Rehearsal;
pub(super) use situation::check;
pub(super) use template::{MOST_STEPS, Sorted, Template};

crate::messages! {
    /// Why the coach has nothing to say.
    pub enum CoachError {
        Size = "coach-size": "The coach only takes the standard board: 6 columns, 12 rows and 1 hidden row.",
        Rules = "coach-rules": "The coach only takes rules by which groups of 4 pop, and nuisance in the hidden row stays.",
        Pieces = "coach-pieces": "The coach only takes colours, nuisance and hard pieces. This board has other pieces.",
        Puzzle = "coach-puzzle": "This is a puzzle. The coach builds long chains, and does not play for a goal.",
        Restless = "coach-restless": "The coach needs a board at rest. This one has pieces that are about to fall or pop.",
        GameOver = "coach-game-over": "The game is over, so there is no move to suggest.",
        NoPair = "coach-no-pair": "There is no pair left to place. Add one to the queue.",
        Target { limit: usize } = "coach-target": "The target must be a chain of 1 to {limit} steps.",
        NoMoves = "coach-no-moves": "There is nothing to review: no pair has been placed.",
    }
}
