//! What the page's controls and screen readers need to know of the editor.

use popomino_core::tiling::Document;
use serde::Serialize;

use super::play::copies_left;
use super::{Editor, Mode};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub mode: Mode,
    pub width: usize,
    pub height: usize,
    pub area: usize,
    pub piece_area: Option<usize>,
    pub pieces: Vec<PieceStatus>,
    pub flip: bool,
    pub gaps: bool,
    pub hints: bool,
    pub clues: usize,
    /// The pieces in view that are not clues.
    pub placed: usize,
    pub cells_to_cover: usize,
    pub complete: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub held: Option<usize>,
    pub held_fits: bool,
    pub cursor: Option<CursorStatus>,
}

#[derive(Debug, Serialize)]
pub struct PieceStatus {
    pub name: String,
    /// The rows of the piece as it is turned in the tray.
    pub rows: String,
    pub count: Option<usize>,
    pub left: Option<usize>,
}

#[derive(Debug, Serialize)]
pub struct CursorStatus {
    pub row: usize,
    pub column: usize,
    pub inside: bool,
    pub piece: Option<usize>,
    pub clue: bool,
}

impl Editor {
    pub fn status(&self) -> Status {
        let document = self.on_screen();
        Status {
            mode: self.mode,
            width: document.region.width(),
            height: document.region.height(),
            area: document.area(),
            piece_area: document.piece_area(),
            pieces: (0..self.poses.len())
                .map(|piece| self.piece_status(&document, piece))
                .collect(),
            flip: document.flip,
            gaps: document.gaps,
            hints: !document.no_hints,
            clues: document.clues.len(),
            placed: document.placed.len(),
            cells_to_cover: document.cells_to_cover(),
            complete: document.is_complete(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            held: self.hand.map(|hand| hand.piece),
            held_fits: self.with_held_laid().is_some(),
            cursor: self.cursor_status(&document),
        }
    }

    fn piece_status(&self, document: &Document, index: usize) -> PieceStatus {
        let piece = &document.pieces[index];
        PieceStatus {
            name: piece.shape.name(),
            rows: self.posed(index).to_string(),
            count: piece.supply.limit(),
            left: copies_left(document, index),
        }
    }

    fn cursor_status(&self, document: &Document) -> Option<CursorStatus> {
        let cell = self.cursor?;
        let lying = document.placement_at(cell);
        Some(CursorStatus {
            row: cell.y + 1,
            column: cell.x + 1,
            inside: document.region[cell],
            piece: lying.map(|placement| placement.piece),
            clue: lying.is_some_and(|placement| document.clues.contains(&placement)),
        })
    }
}
