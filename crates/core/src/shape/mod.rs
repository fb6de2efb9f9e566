//! Polyominoes: naming, listing and counting them.

mod name;
mod polyomino;

pub use polyomino::Shape;
