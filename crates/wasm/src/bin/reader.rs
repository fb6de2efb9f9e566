//! Reads an element's content: tells links from text, and turns a board into a CODE.

#![cfg_attr(target_family = "wasm", no_main)]

use popomino_core::chain::Document;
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

/// The CODE of the one board in `text`.
#[wasm_bindgen(js_name = readBoard)]
pub fn read_board(text: &str) -> Outcome<String> {
    Ok(Document::new(text.parse()?).to_code())
}
