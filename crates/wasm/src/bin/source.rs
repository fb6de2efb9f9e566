//! Reads the commonest source text of a post: one chain page, with a grid of plain letters.

#![cfg_attr(target_family = "wasm", no_main)]

use popomino_core::source;
use wasm_bindgen::prelude::*;

popomino_wasm::module!(small);

/// Its CODE. `formats` reads any other text, and says what is wrong with it.
#[wasm_bindgen(js_name = readTidyChain)]
pub fn read_tidy_chain(text: &str) -> Option<String> {
    source::read_tidy_chain(text).map(|study| study.to_code())
}
