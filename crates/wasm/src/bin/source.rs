//! Reads the commonest source text of a post: chain pages with grids of plain letters.

#![cfg_attr(target_family = "wasm", no_main)]

use popomino_core::source;
use wasm_bindgen::prelude::*;

popomino_wasm::module!(small);

/// Its CODE. `formats` reads any other text, and says what is wrong with it.
#[wasm_bindgen(js_name = readTidy)]
pub fn read_tidy(text: &str) -> Option<String> {
    source::read_tidy(text)
}
