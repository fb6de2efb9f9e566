//! The Tiling tool: its editor, its text, and the brief searches that do for a first answer.

#![cfg_attr(target_family = "wasm", no_main)]

#[path = "tiler/jobs.rs"]
mod jobs;

use popomino_core::Grid;
use popomino_core::internal::input::OnlyTiling;
use popomino_core::internal::report::Report;
use popomino_core::tiling::{Count, Document, Goal, Search, Tally};
use popomino_view::tiling::{PRESETS, Tilings, problem_of};
use popomino_view::{Position, Theme};
use popomino_wasm::{Outcome, from_js, paint, to_js};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

popomino_wasm::module!(small);
popomino_wasm::export_reader!(OnlyTiling);

fn step(search: &mut Search, budget: u64) -> bool {
    search.step_briefly(budget)
}

popomino_wasm::export_editor!(TilingEditor(Tilings) {
    command: "Types.TilingCommand",
    status: "Types.TilingStatus",
    view: "Types.TilingView",
    glance: "Types.TilingGlance",
});

#[wasm_bindgen]
impl TilingEditor {
    /// Without a CODE, the example.
    #[wasm_bindgen(constructor)]
    pub fn new(code: Option<String>) -> Outcome<Self> {
        let document = code.as_deref().map(Document::from_code).transpose()?;
        Ok(Self::opening(Tilings::with_clock(popomino_wasm::today), document.unwrap_or_default()))
    }

    /// A puzzle without the sender's moves, or else the tiling found.
    #[wasm_bindgen(js_name = sharedCode)]
    pub fn shared_code(&self, as_puzzle: bool) -> String {
        self.editor.shared(as_puzzle).to_code()
    }

    /// The pieces in view.
    #[wasm_bindgen(unchecked_return_type = "Types.Tiling")]
    pub fn report(&self) -> Outcome {
        to_js(&Report::new(&self.editor.on_screen()))
    }

    /// The name of the region, taken as one shape.
    #[wasm_bindgen(js_name = paintedName)]
    pub fn painted_name(&self) -> Outcome<String> {
        Ok(self.editor.painted_shape()?.exact_name())
    }

    /// Pieces look the same in both themes.
    #[wasm_bindgen(js_name = drawPiece)]
    pub fn draw_piece(&self, context: &CanvasRenderingContext2d, piece: usize, size: f32) {
        paint(context, &self.editor.piece_scene(piece, size), Theme::Light);
    }

    /// A small board with the tiling in `code`.
    #[wasm_bindgen(js_name = drawTiling)]
    pub fn draw_tiling(
        &self,
        context: &CanvasRenderingContext2d,
        code: &str,
        width: f32,
        height: f32,
    ) -> Outcome<()> {
        let scene = self.editor.thumbnail(Document::from_code(code)?, Position::new(width, height));
        paint(context, &scene, Theme::Light);
        Ok(())
    }
}

/// The CODE of all that the tilings of a CODE depend on.
#[wasm_bindgen(js_name = problemOf)]
pub fn problem_code(code: &str) -> Outcome<String> {
    Ok(problem_of(&Document::from_code(code)?).to_code())
}

/// Whether a CODE asks how much can be covered.
#[wasm_bindgen(js_name = asksToFit)]
pub fn asks_to_fit(code: &str) -> Outcome<bool> {
    Ok(Document::from_code(code)?.goal() == Goal::Fit)
}

/// The CODE of a square with no cell in it, to paint a piece on.
#[wasm_bindgen(js_name = blankCode)]
pub fn blank_code(side: usize) -> Outcome<String> {
    Ok(Document::new(Grid::filled(side, side, false))?.to_code())
}

/// The name, width and height of each region that there is to pick.
#[wasm_bindgen(unchecked_return_type = "[string, number, number][]")]
pub fn presets() -> Outcome {
    to_js(&PRESETS.iter().map(|it| (it.name, it.width, it.height)).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = mergeCounts, unchecked_return_type = "Types.TileCount")]
pub fn merge_counts(
    #[wasm_bindgen(unchecked_param_type = "Types.TilingTally[]")] tallies: JsValue,
) -> Outcome {
    to_js(&Count::merge(from_js::<Vec<Tally>>(tallies)?))
}
