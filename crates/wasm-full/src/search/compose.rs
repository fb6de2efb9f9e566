//! The composer and the maker of new puzzles, as jobs.

use popomino_bridge::{Thrown, message_to_js, object, to_js};
use popomino_core::Error;
use popomino_core::chain::search::{ComposeOptions, Composer, Level, PuzzleMaker};
use popomino_core::chain::{Board, Document, Game};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Debug)]
pub struct ComposeJob(Composer);

#[wasm_bindgen]
impl ComposeJob {
    #[wasm_bindgen(constructor)]
    pub fn new(names: Vec<String>, any_order: bool, flip: bool, seed: f64) -> Result<Self, Thrown> {
        let mut options = ComposeOptions::default();
        (options.any_order, options.no_flip, options.seed) = (any_order, !flip, seed as u64);
        Ok(Self(Composer::from_names(&names, options)?))
    }
}

export_job!(ComposeJob, composed_to_js);

#[derive(Serialize)]
struct Composed {
    code: String,
    text: String,
    leftovers: usize,
}

fn composed_to_js(outcome: Result<Board, Error>) -> JsValue {
    match outcome.map(Document::new) {
        Ok(document) => to_js(&Composed {
            code: document.to_code(),
            text: document.board.to_string(),
            leftovers: Game::new(&document).end().pieces().count(),
        }),
        Err(error) => object(&[("error", &message_to_js(&error))]),
    }
}

/// Gives a CODE.
#[wasm_bindgen]
#[derive(Debug)]
pub struct NewPuzzleJob(PuzzleMaker);

#[wasm_bindgen]
impl NewPuzzleJob {
    /// `level` counts from 0, the easiest.
    #[wasm_bindgen(constructor)]
    pub fn new(level: usize, seed: u32) -> Self {
        Self(PuzzleMaker::new(Level::ALL[level.min(Level::ALL.len() - 1)], seed.into()))
    }
}

export_job!(NewPuzzleJob, puzzle_to_js);

fn puzzle_to_js(puzzle: Option<Document>) -> JsValue {
    puzzle.as_ref().map(Document::to_code).into()
}
