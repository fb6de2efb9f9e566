//! The drills: new puzzles, boards to read, deals and openings.

#![cfg_attr(target_family = "wasm", no_main)]

use popomino_core::Error;
use popomino_core::chain::queue::{Pattern, Start};
use popomino_core::chain::search::practice::{PuzzleMaker, Theme};
use popomino_core::chain::{Document, Entry};
use popomino_core::internal::practice::{CoachLine, Opening, ReadingMaker};
use popomino_wasm::arguments::{plan, refusal};
use popomino_wasm::data::{DealRequest, OpeningRequest, PuzzlesRequest, ReadingRequest};
use popomino_wasm::{Outcome, export_job, from_js, to_js};
use serde::Serialize;
use wasm_bindgen::prelude::*;

popomino_wasm::module!();

fn plain(made: impl Serialize) -> Outcome {
    to_js(&made)
}

export_job!(MakePuzzles(PuzzleMaker): puzzles("Types.PuzzlesRequest") -> plain("Types.ChainPuzzle[]"));

fn puzzles(
    PuzzlesRequest { theme, level, count, seed }: PuzzlesRequest,
) -> Result<PuzzleMaker, Error> {
    let theme = Theme::named(&theme).ok_or_else(|| refusal("theme", &theme))?;
    Ok(PuzzleMaker::new(theme, &plan(&level, count, seed)?))
}

export_job!(MakeReading(ReadingMaker): reading("Types.ReadingRequest") -> plain("Types.ChainReading"));

fn reading(ReadingRequest { steps, seed }: ReadingRequest) -> Result<ReadingMaker, Error> {
    Ok(ReadingMaker::new(steps, seed))
}

fn pattern(DealRequest { pattern, colors, start, seed }: DealRequest) -> Result<Pattern, Error> {
    let start = start.map(|name| Start::named(&name).ok_or_else(|| refusal("start", name)));
    let picked = Pattern::pick(start.transpose()?, colors, seed);
    match (picked.ok_or_else(|| refusal("colors", colors))?, pattern) {
        (_, Some(number)) => Pattern::new(number, colors).ok_or_else(|| refusal("pattern", number)),
        (picked, None) => Ok(picked),
    }
}

#[wasm_bindgen(unchecked_return_type = "Types.Deal")]
pub fn deal(
    #[wasm_bindgen(unchecked_param_type = "Types.DealRequest")] request: JsValue,
) -> Outcome {
    to_js(&pattern(from_js(request)?)?)
}

/// The CODE of an empty board with that queue.
#[wasm_bindgen(js_name = dealGame)]
pub fn deal_game(
    #[wasm_bindgen(unchecked_param_type = "Types.DealRequest")] request: JsValue,
) -> Outcome<String> {
    let pairs = pattern(from_js(request)?)?.pairs;
    let mut game = Document::default();
    game.queue = pairs.into_iter().map(|pair| Entry::Pair(pair, None)).collect();
    Ok(game.to_code())
}

#[wasm_bindgen(js_name = judgeOpening, unchecked_return_type = "Types.Opening")]
pub fn judge_opening(
    #[wasm_bindgen(unchecked_param_type = "Types.OpeningRequest")] request: JsValue,
) -> Outcome {
    let OpeningRequest { code, form } = from_js(request)?;
    to_js(&Opening::judge(&Document::from_code(&code)?, form)?)
}

export_job!(PlayOpening(CoachLine): line("Types.OpeningRequest") -> plain("Types.CoachedGame"));

fn line(OpeningRequest { code, form }: OpeningRequest) -> Result<CoachLine, Error> {
    CoachLine::new(&Document::from_code(&code)?, form)
}
