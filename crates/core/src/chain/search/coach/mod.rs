//! The coach: which move builds the longest chain, and which moves of a game lost most.
//!
//! It guesses how the queue goes on past the visible pairs, and searches each guess with a beam.
//! The move that does best over all the guesses comes first. docs/internals/coach.md has the method.

#![allow(missing_docs, reason = "this is internal, and many of the names say it all")]

mod advice;
mod base;
mod beam;
mod deal;
mod error;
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
pub use error::CoachError;
pub use examination::{Check, Examination, Finding, Mistake};
pub use form::Form;
pub use guide::Style;
pub use heading::heading;
pub use job::{Coach, Effort};
pub use reason::{Reason, in_reach};
pub use review::{Review, ReviewedMove, Reviewer};
pub use situation::Situation;
pub use trial::Trial;
pub use weights::{Feature, Weights};
pub use why::Why;

pub(super) use fuse::each_fuse;
pub(super) use rehearsal::Rehearsal;
pub(super) use situation::check;
pub(super) use template::{Sorted, Template};
