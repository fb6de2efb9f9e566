//! What the page asks about any tool's link.

use popomino_bridge::Thrown;
use popomino_core::link::{self, Caption, Input};
use wasm_bindgen::prelude::*;

/// The CODE in `input`, if that is one of our links. It may still be damaged.
#[wasm_bindgen(js_name = codeIn)]
pub fn code_in(input: &str) -> Option<String> {
    match Input::classify(input) {
        Input::Code(code) => Some(code),
        _ => None,
    }
}

/// Whether `input` is another site's link, which the full module reads.
#[wasm_bindgen(js_name = isSiteLink)]
pub fn is_site_link(input: &str) -> bool {
    matches!(Input::classify(input), Input::Site(_))
}

#[wasm_bindgen(js_name = toolOf, unchecked_return_type = "'chain' | 'shapes' | 'tiling'")]
pub fn tool_of(code: &str) -> Result<String, Thrown> {
    Ok(link::tool_of(code)?.name().to_owned())
}

#[wasm_bindgen(js_name = captionOf)]
pub fn caption_of(code: &str) -> Result<String, Thrown> {
    Ok(String::from(&*link::caption_of(code)?))
}

#[wasm_bindgen(js_name = withCaption)]
pub fn with_caption(code: &str, caption: &str) -> Result<String, Thrown> {
    Ok(link::with_caption(code, &Caption::new(caption)?)?)
}
