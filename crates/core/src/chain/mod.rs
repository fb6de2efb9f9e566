//! Puyo Puyo: boards, rules, and the chains that follow from them.

mod board;
mod cell;
mod document;
mod game;
mod goal;
#[doc(hidden)]
pub mod judge;
mod link;
mod moves;
mod numbers;
mod pair;
#[doc(hidden)]
pub mod queue;
mod reach;
mod report;
mod rules;
pub mod search;
pub mod sites;
mod study;
#[cfg(test)]
pub(crate) mod testing;
#[doc(hidden)]
pub mod text;
mod trace;

pub use board::{Board, BoardError, Fall};
pub use cell::{Cell, Color};
pub use document::{Document, Mark, Presentation};
pub use game::{Game, Turn};
#[doc(hidden)]
pub use goal::GoalFields;
pub use goal::{Comparison, Goal, Measure, Pieces, Target};
#[doc(hidden)]
pub use link::GOAL as GOAL_TAG;
pub use moves::{Move, MoveTree};
pub use pair::{Direction, Entry, Pair, Placement};
pub use queue::{Pattern, Start};
pub use report::Report;
pub use rules::{Rules, Score, Scoring};
pub use study::Study;
pub use trace::{Group, Step, Trace};
