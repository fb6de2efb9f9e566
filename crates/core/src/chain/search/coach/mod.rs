//! The coach: which move builds the longest chain, and which moves of a game lost most.
//!
//! It guesses how the queue goes on past the visible pairs, and searches each guess with a beam.
//! The move that does best over all the guesses comes first. A later release may advise otherwise.
//!
//! ```
//! use popomino_core::chain::search::coach::{self, Form, Style};
//! use popomino_core::chain::{Document, queue};
//!
//! let mut game = Document::default();
//! game.queue = queue::parse("RR GG RG BY", 6)?;
//! let style = Style::new(Some(Form::Gtr), Some(3));
//! let best = coach::advise(&game, style)?.best();
//! println!("{} {}", best.placement, best.why);
//!
//! game.set_moves(&[best.placement]);
//! assert!(coach::review(&game, style)?.mistakes.is_empty());
//! # Ok::<(), popomino_core::Error>(())
//! ```

pub(crate) mod advice;
mod base;
mod beam;
mod deal;
pub(crate) mod error;
mod evaluation;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod examination;
mod forecast;
mod form;
mod fuse;
mod guide;
pub(crate) mod heading;
pub(crate) mod job;
mod manner;
pub(crate) mod reason;
pub(crate) mod review;
mod sample;
pub(crate) mod situation;
mod template;
#[cfg(test)]
mod tests;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod trial;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod weights;
mod why;

pub use advice::{Advice, Suggestion};
pub use base::{Base, Gap};
pub use examination::Mistake;
pub use form::Form;
pub use guide::Style;
pub use reason::Reason;
pub use review::{Review, ReviewedMove};
pub use why::Why;

pub(super) use beam::Beam;
pub(super) use deal::Deal;
pub(super) use fuse::{Fuse, each_fuse};
pub(super) use guide::Guide;
pub(super) use job::{Coach, Effort};
pub(super) use situation::{Situation, check};
pub(super) use template::{Sorted, Template};

use crate::Error;
use crate::chain::Document;

/// Ranks the moves for the first pair of `game` that has not been placed. The coach sees that pair
/// and the next two, as a player does.
///
/// # Errors
///
/// Unless the game has the standard board, at rest, with colours and nuisance that pop in fours, a
/// pair to place, and no goal.
pub fn advise(game: &Document, style: Style) -> Result<Advice, Error> {
    Ok(Coach::advise(&Situation::new(game, style)?, Effort::FULL))
}

/// Goes through the moves of `game`, and marks the few that lost most.
///
/// # Errors
///
/// If no pair has been placed, or the board, rules or goal are not what [`advise`] takes.
pub fn review(game: &Document, style: Style) -> Result<Review, Error> {
    Ok(review::Reviewer::run(game, style)?)
}
