//! Reads an element's content: tells links from text, and turns a board into a CODE.

#![cfg_attr(target_family = "wasm", no_main)]

use popomino_core::chain::Document;
use popomino_core::chain::text::{Size, read_plain};
use popomino_core::link::Input;
use popomino_wasm::data::Classified;
use popomino_wasm::{Outcome, to_js};
use wasm_bindgen::prelude::*;

popomino_wasm::module!(small);

#[wasm_bindgen(unchecked_return_type = "Types.Classified")]
pub fn classify(input: &str) -> Outcome {
    let (code, is_site_link) = match Input::classify(input) {
        Input::Code(code) => (Some(code), false),
        other => (None, matches!(other, Input::Site(_))),
    };
    to_js(&Classified { code, is_site_link })
}

/// The CODE of the one board in `text`, unless it may be source code, which `formats` reads.
#[wasm_bindgen(js_name = readPlainBoard)]
pub fn read_plain_board(text: &str) -> Outcome<Option<String>> {
    let Some(reading) = read_plain(text, Size::default()) else { return Ok(None) };
    Ok(Some(Document::new(reading?.only_board()?).to_code()))
}
