//! The tiling searches built for speed, with every method, for what a brief one leaves open.

#![cfg_attr(target_family = "wasm", no_main)]

mod every;
mod jobs;
mod packing;

use std::ops::Range;

use popomino_core::Error;
use popomino_core::tiling::{Document, Search};
use popomino_view::tiling::suggest;
use popomino_wasm::Outcome;
use wasm_bindgen::prelude::*;

popomino_wasm::module!();

fn search(document: &Document, wanted: Range<usize>) -> Result<Search, Error> {
    Search::new(document, wanted)
}

/// The CODE of the pieces in `list`, with a region that they fill.
#[wasm_bindgen(js_name = suggestRegion)]
pub fn suggest_region(list: &str) -> Outcome<String> {
    Ok(suggest(list)?.to_code())
}
