//! Chain documents, apart from any editor.

use js_sys::Array;
use popomino_bridge::{Thrown, message_to_js};
use popomino_core::chain::text::{self, Size};
use popomino_core::chain::{Cell, Document};
use popomino_view::Theme;
use popomino_view::chain::Editor;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// A CODE for each board in `input`, and what the reader had to say of it.
#[wasm_bindgen(
    js_name = readBoards,
    unchecked_return_type = "{ codes: string[], notes: { code: string, message: string }[] }"
)]
pub fn read_boards(input: &str) -> Result<JsValue, Thrown> {
    let reading = text::read(input, Size::default())?;
    let code_of = |board| JsValue::from(Document::new(board).to_code());
    let codes: Array = reading.boards.into_iter().map(code_of).collect();
    let notes: Array = reading.notes.iter().map(|note| message_to_js(note)).collect();
    Ok(popomino_bridge::object(&[("codes", &codes), ("notes", &notes)]))
}

/// The CODE of the one board in `input`.
#[wasm_bindgen(js_name = readBoard)]
pub fn read_board(input: &str) -> Result<String, Thrown> {
    Ok(Document::new(input.parse()?).to_code())
}

#[wasm_bindgen(js_name = isCropped)]
pub fn is_cropped(code: &str) -> Result<bool, Thrown> {
    Ok(Document::from_code(code)?.presentation.cropped)
}

#[wasm_bindgen(js_name = withCropping)]
pub fn with_cropping(code: &str, cropped: bool) -> Result<String, Thrown> {
    let mut document = Document::from_code(code)?;
    document.presentation.cropped = cropped;
    Ok(document.to_code())
}

#[wasm_bindgen(js_name = withoutMoves)]
pub fn without_moves(code: &str) -> Result<String, Thrown> {
    let mut document = Document::from_code(code)?;
    document.set_moves(&[]);
    Ok(document.to_code())
}

/// Draws the piece that `letter` stands for, in a square of `side` pixels.
#[wasm_bindgen(js_name = drawPiece)]
pub fn draw_piece(context: &CanvasRenderingContext2d, letter: char, side: f32) {
    let scene = Editor::swatch(Cell::from_letter(letter).unwrap_or_default(), side);
    popomino_bridge::paint(context, &scene, Theme::Light);
}
