//! The tiling searches built for speed, with every method, for what a brief one leaves open.

#![cfg_attr(target_family = "wasm", no_main)]

mod cutting;
mod every;
mod jobs;
mod packing;
mod puzzles;

use jobs::Batch;
use popomino_core::internal::report::Answer;
use popomino_core::tiling::{Document, Found, Search};
use popomino_core::{Error, Job};
use popomino_view::tiling::suggest;
use popomino_wasm::{Outcome, export_job, to_js};
use wasm_bindgen::prelude::*;

popomino_wasm::module!();

fn step(search: &mut Search, budget: u64) -> bool {
    search.step(budget)
}

export_job!(Tile(Batch): find_one("string") -> answer("Types.TileAnswer"));

fn find_one(code: String) -> Result<Batch, Error> {
    Batch::new(Document::from_code(&code)?, 0..1)
}

fn answer((document, found): (Document, Found)) -> Outcome {
    to_js(&Answer::new(&document, found))
}

/// The CODE of the pieces in `list`, with a region that they fill.
#[wasm_bindgen(js_name = suggestRegion)]
pub fn suggest_region(list: &str) -> Outcome<String> {
    Ok(suggest(list)?.to_code())
}
