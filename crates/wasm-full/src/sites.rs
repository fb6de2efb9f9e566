//! What comes from elsewhere and goes there: other sites' links, files, and cells as text.

use js_sys::Array;
use popomino_bridge::{Thrown, message_to_js, object};
use popomino_core::chain::Document;
use popomino_core::chain::sites::{self, Site, SiteError};
use popomino_core::text::{self, CellReading};
use popomino_core::{shape, tiling};
use wasm_bindgen::prelude::*;

/// The CODE for another site's link.
#[wasm_bindgen(js_name = importLink)]
pub fn import_link(link: &str) -> Result<String, Thrown> {
    Ok(sites::import(link)?.to_code())
}

/// A chain CODE as a link for `site`, which is `ishikawa`, `pon2`, `nexus` or `puyop`.
#[wasm_bindgen(
    js_name = exportLink,
    unchecked_return_type = "{url: string, losses: {code: string, facts: Record<string, string | number>, message: string}[]}"
)]
pub fn export_link(code: &str, site: &str) -> Result<JsValue, Thrown> {
    let site = Site::from_name(site).ok_or(SiteError::Unknown)?;
    let export = sites::export(&Document::from_code(code)?, site)?;
    let losses: Array = export.losses.iter().map(|loss| message_to_js(loss)).collect();
    Ok(object(&[("url", &JsValue::from(export.url)), ("losses", &losses)]))
}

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
    let notes: Array = notes.iter().map(|note| message_to_js(note)).collect();
    Ok(object(&[("codes", &Array::of1(&code.into())), ("notes", &notes)]))
}
