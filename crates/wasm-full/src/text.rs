//! Files, and cells as text.

use js_sys::Array;
use popomino_bridge::{Thrown, message_to_js, object};
use popomino_core::text::{self, CellReading};
use popomino_core::{Message, shape, tiling};
use wasm_bindgen::prelude::*;

/// The text of a file, whatever its encoding.
#[wasm_bindgen(js_name = textOfFile)]
pub fn text_of_file(bytes: &[u8]) -> Result<String, Thrown> {
    Ok(text::decode(bytes)?)
}

/// The most bytes that are read as text.
#[wasm_bindgen(js_name = textLimit)]
pub fn text_limit() -> usize {
    text::MAX_BYTES
}

/// Cells as text, read as a region to tile, or else as a shape to inspect.
#[wasm_bindgen(
    js_name = readCells,
    unchecked_return_type = "{codes: string[], notes: {code: string, message: string}[]}"
)]
pub fn read_cells(input: &str, as_region: bool) -> Result<JsValue, Thrown> {
    let CellReading { cells, notes } = text::read_cells(input)?;
    let code = if as_region {
        tiling::Document::new(cells)?.to_code()
    } else {
        shape::Document::inspecting(&cells)?.to_code()
    };
    Ok(reading(code, &notes))
}

/// What every reader gives the Open dialog.
pub(crate) fn reading(code: String, notes: &[impl Message]) -> JsValue {
    object(&[
        ("codes", &Array::of1(&code.into())),
        ("notes", &Array::from_iter(notes_to_js(notes))),
    ])
}

pub(crate) fn notes_to_js(notes: &[impl Message]) -> Vec<JsValue> {
    notes.iter().map(|note| message_to_js(note)).collect()
}
