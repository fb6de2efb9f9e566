//! Filling a region with polyominoes.
//!
//! A [`Document`] holds the region and the pieces. A [`Search`] finds its tilings, or the
//! [`Obstacle`] to any, and a [`Counter`] counts them. Where not all will fit, a [`Packer`] finds
//! the pieces that are worth most. [`puzzle`] makes puzzles and gives hints.
//!
//! ```
//! use popomino_core::tiling::{Document, Search, parse_pieces};
//! use popomino_core::{Grid, Job};
//!
//! let mut document = Document::new(Grid::filled(3, 2, true))?;
//! document.pieces = parse_pieces("I2:any")?;
//! assert_eq!(Search::new(&document, 0..usize::MAX)?.run().tilings.len(), 3);
//! # Ok::<(), popomino_core::Error>(())
//! ```

mod board;
pub(crate) mod calendar;
pub(crate) mod catalog;
mod cells;
mod coloring;
pub(crate) mod count;
mod cover;
pub(crate) mod dates;
mod dealer;
mod document;
mod drawings;
mod entries;
mod forms;
mod item;
mod labels;
mod letters;
pub(crate) mod link;
pub(crate) mod list;
pub(crate) mod listing;
pub(crate) mod method;
pub(crate) mod obstacle;
mod pack;
mod piece;
mod problem;
pub mod puzzle;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod report;
mod rules;
mod search;
mod switches;
mod symmetry;
#[cfg(test)]
mod tests;

pub(crate) use board::Board;
pub use calendar::Date;
pub use count::{Count, Counter, Natural, Tally};
pub use document::Document;
pub(crate) use drawings::{PieceReading, read_pieces};
pub use labels::Labels;
pub use list::parse_pieces;
pub(crate) use list::parse_pieces_for;
pub(crate) use obstacle::Coloring;
pub use obstacle::Obstacle;
pub use pack::{Packer, Packing};
pub use piece::{Piece, Placement, Supply};
pub use rules::{Freedom, Goal};
pub use search::{Found, Search};
pub(crate) use switches::Switches;

pub use crate::pose::Pose;

crate::messages! {
    /// Why a region or its pieces were refused. Its [`code`](crate::Message::code) tells which.
    pub enum TilingError {
        RegionSize { width: usize, height: usize, limit: usize } = "region-size": "The region is {width} × {height}; each side must be from 1 to {limit}.",
        TooManyPieces { limit: usize } = "pieces-too-many": "There are too many different pieces; the limit is {limit}.",
        PiecesTooLarge { limit: usize } = "pieces-too-large": "The different pieces have too many cells between them; the limit is {limit}.",
        PieceSize { limit: usize } = "piece-size": "A piece can be at most {limit} cells wide and high.",
        PieceCount { count: String, limit: usize } = "piece-count": "“{count}” is not a count of pieces. Give a number from 1 to {limit}, or “any”.",
        UnknownPiece { name: String } = "piece-unknown": "“{name}” is not a piece. Give a name such as T4 or F5, rows such as 011_110 or ##/#., or a set such as free5 or one-sided4.",
        NoPieces = "pieces-missing": "Say which pieces to use, such as --pieces free5 or --pieces I2:any.",
        FitAndUseAll = "fit-and-use-all": "Ask either to fit as much as possible or to use every piece, not both.",
        NoCalendar = "calendar-missing": "Only a calendar that leaves one date open has dates to check. In source text, write “calendar: today”.",
        TodayWithGrid = "calendar-grid": "Today's date decides the board. Leave out the grid or the size, or write “calendar: yes”.",
        Label { label: String, limit: usize } = "label-unfit": "“{label}” cannot be a label. A label has 1 to {limit} characters, and no spaces.",
        LabelOutside { row: usize, column: usize } = "label-outside": "The label at row {row}, column {column} is off the board.",
        NotOnePiece { line: usize } = "drawing-apart": "The drawing that starts on line {line} is not one piece with its cells joined edge to edge. Put a blank line between two pieces.",
        NoDrawing { line: usize } = "drawing-missing": "The name or count on line {line} has no drawing of its own. Write it right above its drawing.",
        UnclearCount { line: usize } = "drawing-count": "The number on line {line} may be a count. Write a count as x2, or leave the number out.",
        CountOrValue { line: usize, number: String } = "drawing-count-or-value": "The {number} on line {line} may be a count or a value. Write “x{number}” for a count, or “= {number}” for a value.",
        Misplaced = "piece-misplaced": "A placed piece lies outside the region, lies on another, is turned or flipped where none may be, or is not among the pieces.",
        PieceValue { value: String, limit: usize } = "piece-value": "“{value}” is not a value. Give a whole number from 0 to {limit}; for fractions, count all values in a smaller unit.",
        PieceName { name: String, limit: usize } = "piece-name": "“{name}” cannot be a piece's name. A name is one line of up to {limit} characters.",
    }
}
