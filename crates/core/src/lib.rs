//! Puyo Puyo chains, polyominoes and tilings: the rules, searches and formats behind Popomino.
//!
//! The crate does no I/O and knows no clock, thread or browser.

#![warn(missing_docs)]

pub mod chain;
pub mod count;
mod error;
mod grid;
mod job;
pub mod link;
mod message;
mod random;
pub mod shape;
#[doc(hidden)]
pub mod text;
pub mod tiling;

pub use error::Error;
pub use grid::{Grid, Point};
pub use job::Job;
pub use message::{Fact, Message};
#[doc(hidden)]
pub use random::Random;
