//! The chain editor: changes to its whole document, each one undo step. Those that only the
//! playground offers are made in the full module, and come back through `replace`.

use popomino_bridge::Thrown;
use popomino_core::Point;
use popomino_core::chain::{Color, Document};
use wasm_bindgen::prelude::*;

use crate::editor::ChainEditor;

#[wasm_bindgen]
impl ChainEditor {
    pub fn undo(&mut self) {
        self.editor.undo();
    }

    pub fn redo(&mut self) {
        self.editor.redo();
    }

    pub fn retract(&mut self) {
        self.editor.retract();
    }

    pub fn replace(&mut self, code: &str) -> Result<(), Thrown> {
        self.editor.replace(Document::from_code(code)?);
        Ok(())
    }

    /// Shows another CODE, such as a solution, until the next edit. The document stays as it is.
    pub fn preview(&mut self, code: &str) -> Result<(), Thrown> {
        self.editor.preview(Document::from_code(code)?);
        Ok(())
    }

    pub fn clear(&mut self) {
        self.editor.clear();
    }

    #[wasm_bindgen(js_name = continueFromHere)]
    pub fn continue_from_here(&mut self) {
        self.editor.continue_from_here();
    }

    #[wasm_bindgen(js_name = keepMoves)]
    pub fn keep_moves(&mut self, count: usize) {
        self.editor.keep_moves(count);
    }

    /// Shows pieces as ghosts. Each takes three numbers: x, y and its place in `RGBYP`.
    pub fn suggest(&mut self, pieces: &[u8]) {
        self.editor.ghosts.clear();
        for &[x, y, color] in pieces.as_chunks().0 {
            let color = Color::ALL[usize::from(color) % Color::ALL.len()];
            self.editor.ghosts.push((Point::new(x.into(), y.into()), color));
        }
    }

    #[wasm_bindgen(js_name = addSuggested)]
    pub fn add_suggested(&mut self) {
        self.editor.add_ghosts();
    }
}
