//! Puyo Puyo chains, polyominoes and tilings: the rules, searches and formats behind Popomino.
//!
//! | To | Start at |
//! |---|---|
//! | Play a board's chain | [`chain::Game`] |
//! | Solve a chain puzzle | [`chain::search::Solver`] |
//! | Build a chain from shapes | [`chain::search::Composer`] |
//! | List polyominoes | [`shape::list`] |
//! | Count them | [`count::polyominoes`] |
//! | Tile a region, or count its tilings | [`tiling::Search`], [`tiling::Counter`] |
//! | Read and write links | [`link`], [`chain::sites`] |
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
//! The crate does no I/O and knows no clock, thread or browser: long work is a [`Job`], which the
//! caller runs. A refusal is a [`Message`] with a stable code. What this documentation shows keeps
//! working in later releases; anything else is internal.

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
pub mod shape;
pub mod source;
#[doc(hidden)]
pub mod text;
pub mod tiling;

pub use error::Error;
pub use grid::{Grid, Point};
pub use job::Job;
pub use level::{Level, Levels};
#[doc(hidden)]
pub use message::worded;
pub use message::{Fact, Message};
#[doc(hidden)]
pub use random::Random;
