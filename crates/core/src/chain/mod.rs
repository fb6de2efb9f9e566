//! Puyo Puyo: boards, rules, and the chains that follow from them.

mod board;
mod cell;
mod document;
mod game;
pub(crate) mod goal;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod judge;
pub(crate) mod link;
mod moves;
mod numbers;
mod pair;
pub mod queue;
mod reach;
mod report;
mod rules;
pub mod search;
pub mod sites;
mod study;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod text;
mod trace;

pub use board::{Board, BoardError, Fall};
pub use cell::{Cell, Color};
pub use document::{Document, Mark, Presentation};
pub use game::{Game, Turn};
pub(crate) use goal::GoalFields;
pub use goal::{Comparison, Goal, Measure, Pieces, Target};
pub use moves::{Move, MoveTree};
pub use pair::{Direction, Entry, Pair, Placement};
pub use report::Report;
pub use rules::{Rules, Score, Scoring};
pub use study::Study;
pub use trace::{Group, Step, Trace};
