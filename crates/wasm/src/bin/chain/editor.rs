//! The chain editor.

use popomino_core::chain::{Cell, Study};
use popomino_view::Theme;
use popomino_view::chain::{Chains, example, move_list, report, swatch};
use popomino_wasm::{Outcome, paint, to_js};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

popomino_wasm::export_editor!(ChainEditor(Chains) {
    command: "Types.ChainCommand",
    status: "Types.ChainStatus",
    view: "Types.ChainView",
    glance: "Types.ChainGlance",
});

#[wasm_bindgen]
impl ChainEditor {
    /// Without a CODE, the example. `seed` deals the queue for a board that has none.
    #[wasm_bindgen(constructor)]
    pub fn new(code: Option<String>, has_rulers: bool, seed: u32) -> Outcome<Self> {
        let study = Study::from_code(code.as_deref().unwrap_or(example::CODE))?;
        Ok(Self::opening(Chains::new(has_rulers, seed), study))
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Report")]
    pub fn report(&self) -> Outcome {
        to_js(&report(self.editor.document()))
    }

    #[wasm_bindgen(js_name = moveList, unchecked_return_type = "Types.MoveRow[]")]
    pub fn move_list(&self) -> Outcome {
        to_js(&move_list(self.editor.document()))
    }

    pub fn splits(&self) -> usize {
        self.editor.splits()
    }

    pub fn onward(&self) -> String {
        self.editor.onward()
    }

    #[wasm_bindgen(js_name = traceText)]
    pub fn trace_text(&self) -> String {
        self.editor.trace_text()
    }
}

/// Draws the piece that `letter` stands for, in a square of `side` pixels.
#[wasm_bindgen(js_name = drawPiece)]
pub fn draw_piece(context: &CanvasRenderingContext2d, letter: char, side: f32) {
    paint(context, &swatch(Cell::from_letter(letter).unwrap_or_default(), side), Theme::Light);
}
