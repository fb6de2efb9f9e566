//! The tiling searches built for speed, for the long ones that somebody has asked for.

#![cfg_attr(target_family = "wasm", no_main)]

mod jobs;

use popomino_view::tiling::suggest;
use popomino_wasm::Outcome;
use wasm_bindgen::prelude::*;

popomino_wasm::module!();

/// The CODE of the pieces in `list`, with a region that they fill.
#[wasm_bindgen(js_name = suggestRegion)]
pub fn suggest_region(list: &str) -> Outcome<String> {
    Ok(suggest(list)?.to_code())
}
