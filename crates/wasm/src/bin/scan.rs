//! Boards from a screenshot. The browser decodes its file.

#![cfg_attr(target_family = "wasm", no_main)]

use popomino_core::scan::{self, Frame, Picture, ScanError};
use popomino_wasm::{Outcome, from_js, to_js};
use wasm_bindgen::prelude::*;

popomino_wasm::module!();

#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Outcome<()> {
    Ok(Picture::check_file_size(bytes as usize)?)
}

/// Refuses a file whose header is not a picture's, or gives a size past the limit.
#[wasm_bindgen(js_name = checkHeader)]
pub fn check_header(file: &[u8]) -> Outcome<()> {
    let size = imagesize::blob_size(file).or(Err(ScanError::Broken))?;
    check_size(size.width, size.height)
}

#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(width: usize, height: usize) -> Outcome<()> {
    Ok(Picture::check_size(width, height)?)
}

/// The error for a file that the browser could not decode.
#[wasm_bindgen]
pub fn broken() -> JsValue {
    popomino_wasm::Thrown::from(ScanError::Broken).into()
}

#[wasm_bindgen(unchecked_return_type = "Types.ScannedBoard[]")]
pub fn boards(width: usize, height: usize, rgba: &[u8]) -> Outcome {
    to_js(&scan::boards(Picture::new(width, height, rgba)?)?)
}

#[wasm_bindgen(js_name = boardIn, unchecked_return_type = "Types.ScannedBoard")]
pub fn board_in(
    width: usize,
    height: usize,
    rgba: &[u8],
    #[wasm_bindgen(unchecked_param_type = "Types.ScannedBoard['box']")] frame: JsValue,
) -> Outcome {
    let picture = Picture::new(width, height, rgba)?;
    let [x, y, width, height] = from_js(frame)?;
    to_js(&scan::board_in(picture, Frame { x, y, width, height })?)
}
