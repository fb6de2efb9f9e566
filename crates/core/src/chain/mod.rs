//! Puyo Puyo: boards, rules, and the chains that follow from them.

mod board;
mod cell;
mod document;
mod game;
mod goal;
mod link;
mod pair;
#[doc(hidden)]
pub mod queue;
mod reach;
mod report;
mod rules;
pub mod search;
pub mod sites;
#[doc(hidden)]
pub mod text;
mod trace;

pub use board::{Board, BoardError, Fall};
pub use cell::{Cell, Color};
pub use document::{Document, Mark, Presentation};
pub use game::{Game, Turn};
pub use goal::{Comparison, Goal, Measure, Pieces, Target};
pub use pair::{Direction, Entry, Pair, Placement};
pub use report::Report;
pub use rules::{Rules, Score, Scoring};
pub use trace::{Group, Step, Trace};
