//! Filling a region with polyominoes.

mod document;
mod link;
mod piece;

pub use document::Document;
pub use piece::{Piece, Placement, Pose, Supply};

crate::messages! {
    /// Why a region or its pieces were refused.
    pub enum TilingError {
        RegionSize { width: usize, height: usize, limit: usize } = "region-size": "The region is {width} × {height}; each side must be from 1 to {limit}.",
        TooManyPieces { limit: usize } = "pieces-too-many": "There are too many different pieces; the limit is {limit}.",
        PiecesTooLarge { limit: usize } = "pieces-too-large": "The different pieces have too many cells between them; the limit is {limit}.",
        PieceSize { limit: usize } = "piece-size": "A piece can be at most {limit} cells wide and high.",
        PieceCount { count: String, limit: usize } = "piece-count": "\"{count}\" is not a count of pieces. Give a number from 1 to {limit}, or \"any\".",
        UnknownPiece { name: String } = "piece-unknown": "\"{name}\" is not a piece. Give a name such as T4 or F5, rows such as 011_110, or a set such as free5 or one-sided4.",
        Misplaced = "piece-misplaced": "A placed piece lies outside the region, lies on another, or is not among the pieces.",
    }
}
