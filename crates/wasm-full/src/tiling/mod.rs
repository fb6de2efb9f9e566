//! The Tiling tool.

mod editor;
mod jobs;

use popomino_bridge::{Thrown, to_js};
use popomino_core::text::read_cells;
use popomino_core::tiling::report::Request;
use popomino_core::tiling::{Document, parse_pieces};
use popomino_view::tiling::{PRESETS, suggest};
use wasm_bindgen::prelude::*;

/// The CODE for a link or a region as text, under the given options.
#[wasm_bindgen(js_name = tilingRequest)]
pub fn tiling_request(
    code: Option<String>,
    text: Option<String>,
    pieces: Option<String>,
    flip: Option<bool>,
    gaps: Option<bool>,
) -> Result<String, Thrown> {
    let request = Request { pieces, flip, gaps };
    let document = match code {
        Some(code) => request.of_link(&code)?,
        None => request.of_region(read_cells(&text.unwrap_or_default())?.cells)?,
    };
    Ok(document.to_code())
}

/// The CODE for an element's content and its `pieces` attribute, either of which may be missing.
#[wasm_bindgen(js_name = tilingFromMarkup)]
pub fn tiling_from_markup(text: Option<String>, pieces: Option<String>) -> Result<String, Thrown> {
    let mut document = match text {
        Some(text) => Document::new(read_cells(&text)?.cells)?,
        None => Document::default(),
    };
    if let Some(list) = pieces {
        document.pieces = parse_pieces(&list)?;
    }
    Ok(document.to_code())
}

/// The CODE of the pieces in `list`, with a region that they fill.
#[wasm_bindgen(js_name = suggestTiling)]
pub fn suggest_tiling(list: &str) -> Result<String, Thrown> {
    Ok(suggest(list)?.to_code())
}

/// The name, width and height of each region that there is to pick.
#[wasm_bindgen(js_name = tilingPresets, unchecked_return_type = "[string, number, number][]")]
pub fn tiling_presets() -> JsValue {
    to_js(&PRESETS.iter().map(|it| (it.name, it.width, it.height)).collect::<Vec<_>>())
}
