//! Puyo Puyo chains, polyominoes and tilings: the rules, searches and formats behind Popomino.
//!
//! | To | Start at |
//! |---|---|
//! | Read any text: a link, another site's link, source text or a grid | [`input::read`] |
//! | Write a link, source text, or a lesson of several pages | [`link`], [`chain::sites`], [`source`], [`lesson`] |
//! | Play a board's chain | [`chain::Game`] |
//! | Keep a game with its variations and notes | [`chain::Study`] |
//! | Get advice on a move, or have a game reviewed | [`chain::search::coach`] |
//! | Solve a chain puzzle, or make one | [`chain::search::Solver`], [`chain::search::practice`] |
//! | Build a chain from shapes | [`chain::search::Composer`] |
//! | Read a board from a screenshot | [`scan::boards`] |
//! | List polyominoes, or count them | [`shape::list`], [`count::polyominoes`] |
//! | Tile a region, or count its tilings | [`tiling::Search`], [`tiling::Counter`] |
//! | Pack the pieces that are worth most | [`tiling::Packer`] |
//! | Make a tiling puzzle, or get a hint | [`tiling::puzzle`] |
//!
//! ```
//! use popomino_core::Job;
//! use popomino_core::chain::search::{ComposeOptions, Composer};
//! use popomino_core::chain::{Document, Game};
//! use popomino_core::shape::{self, Kind, Shape};
//!
//! let tetrominoes: Vec<Shape> = shape::list(4, Kind::OneSided)?.collect();
//! let board = Composer::new(&tetrominoes, ComposeOptions::default())?.run()?;
//! assert_eq!(Game::new(&Document::new(board)).last_chain().steps.len(), 7);
//! # Ok::<(), popomino_core::Error>(())
//! ```
//!
//! Each tool edits a document, whose CODE is the letters and digits that a link holds. The crate
//! does no I/O and knows no clock, thread or browser: long work is a [`Job`], which the caller runs.
//! A refusal is a [`Message`] with a stable code. What this documentation shows keeps working in
//! later releases; anything else is internal.

#![warn(missing_docs)]

pub mod chain;
pub mod count;
mod error;
mod grid;
pub mod input;
#[doc(hidden)]
pub mod internal;
mod job;
pub mod lesson;
mod level;
pub mod link;
mod message;
mod pose;
mod random;
pub mod scan;
pub mod shape;
pub mod source;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod text;
pub mod tiling;

pub use error::Error;
pub use grid::{Grid, Point};
pub use job::Job;
pub use level::{Level, Levels};
pub use message::{Fact, Message};
pub(crate) use random::Random;
