//! Chain documents, apart from any editor.

use js_sys::Array;
use popomino_bridge::{Thrown, message_to_js, to_js};
use popomino_core::Error;
use popomino_core::chain::text::{self, Note, Size};
use popomino_core::chain::{Board, Cell, Document, Game, Report, Scoring};
use popomino_core::text::TextError;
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

/// The CODE of the one board in `input`, under the flags `--size` and `--hidden`.
#[wasm_bindgen(js_name = readBoard)]
pub fn read_board(
    input: &str,
    width: Option<usize>,
    visible: Option<usize>,
    hidden: Option<usize>,
) -> Result<String, Thrown> {
    let (board, _) = one_board(input, Size { visible: width.zip(visible), hidden })?;
    Ok(Document::new(board).to_code())
}

pub(crate) fn one_board(input: &str, size: Size) -> Result<(Board, Vec<Note>), Error> {
    let mut reading = text::read(input, size)?;
    match reading.boards.len() {
        1 => Ok((reading.boards.remove(0), reading.notes)),
        count => Err(TextError::SeveralBoards { count }.into()),
    }
}

/// The JSON of `popomino chain --json`, with that command's flags.
#[wasm_bindgen]
pub fn simulate(
    code: &str,
    width: Option<usize>,
    visible: Option<usize>,
    hidden: Option<usize>,
    scoring: &str,
    pop: Option<usize>,
) -> Result<JsValue, Thrown> {
    let mut document = Document::from_code(code)?;
    let size = Size { visible: width.zip(visible), hidden };
    document.overrule(size, Scoring::from_name(scoring), pop)?;
    Ok(to_js(&Report::new(&document, &Game::new(&document))))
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
