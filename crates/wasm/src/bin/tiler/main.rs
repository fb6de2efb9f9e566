//! The tiling searches built for speed, with every method, for what a brief one leaves open.

#![cfg_attr(target_family = "wasm", no_main)]

mod cutting;
mod every;
mod jobs;
mod packing;
mod puzzles;

use popomino_core::Job;
use popomino_core::tiling::Search;
use popomino_view::tiling::suggest;
use popomino_wasm::Outcome;
use wasm_bindgen::prelude::*;

popomino_wasm::module!();

fn step(search: &mut Search, budget: u64) -> bool {
    search.step(budget)
}

/// The CODE of the pieces in `list`, with a region that they fill.
#[wasm_bindgen(js_name = suggestRegion)]
pub fn suggest_region(list: &str) -> Outcome<String> {
    Ok(suggest(list)?.to_code())
}
