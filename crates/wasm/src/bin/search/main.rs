//! Searches over boards: triggers, the puzzle solver, the composer and the coach.

#![cfg_attr(target_family = "wasm", no_main)]

mod coach;

use popomino_core::Error;
use popomino_core::chain::search::{ComposeOptions, Composer, Solution, Solutions, Solver};
use popomino_core::chain::{Board, Document, Game};
use popomino_core::internal::chain::{Trigger, in_reach, triggers};
use popomino_wasm::data::{self, ComposeRequest, Composed, SolveRequest, SolvedPart};
use popomino_wasm::{Outcome, export_job, from_js, to_js};
use wasm_bindgen::prelude::*;

popomino_wasm::module!();

/// The best places to add one or two pieces to the painted board.
#[wasm_bindgen(js_name = findTriggers, unchecked_return_type = "Types.Trigger[]")]
pub fn find_triggers(code: &str) -> Outcome {
    let Document { board, rules, .. } = Document::from_code(code)?;
    let plain = |trigger: Trigger| data::Trigger {
        pieces: trigger.pieces.iter().map(|(at, color)| (at.x, at.y, color.letter())).collect(),
        chains: trigger.chains,
        reachable: trigger.reachable,
    };
    to_js(&Vec::from_iter(triggers(&board, &rules).into_iter().map(plain)))
}

/// The length of the longest chain that one pair could fire after the last move.
#[wasm_bindgen(js_name = findReach)]
pub fn find_reach(code: &str) -> Outcome<usize> {
    let document = Document::from_code(code)?;
    Ok(in_reach(Game::new(&document).end(), &document.rules))
}

export_job!(Solve(Solver): solve("Types.SolveRequest") -> solved("Types.SolvedPart"));

fn solve(SolveRequest { code, wanted, part }: SolveRequest) -> Result<Solver, Error> {
    Solver::part(&Document::from_code(&code)?, wanted, part.index, part.of)
}

fn solved(found: Solutions) -> Outcome {
    let listed = found.listed.into_iter().map(Solution::into_bytes).collect();
    to_js(&SolvedPart { count: found.count as f64, listed })
}

/// Joins what the parts of one search have found.
#[wasm_bindgen(js_name = mergeSolutions, unchecked_return_type = "Types.Solutions")]
pub fn merge_solutions(
    #[wasm_bindgen(unchecked_param_type = "Types.SolvedPart[]")] parts: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Types.Wanted")] wanted: JsValue,
) -> Outcome {
    let found = from_js::<Vec<SolvedPart>>(parts)?.into_iter().map(|part| {
        let mut found = Solutions::default();
        found.count = part.count as u64;
        found.listed = part.listed.into_iter().map(Solution::from_bytes).collect();
        found
    });
    let all = Solutions::merge(found, from_js(wanted)?);
    let moves = all.listed.iter().map(Solution::to_string).collect();
    to_js(&data::Solutions { solutions: all.count as f64, moves })
}

export_job!(Compose(Composer): compose("Types.ComposeRequest") -> composed("Types.Composed"));

fn compose(request: ComposeRequest) -> Result<Composer, Error> {
    let mut options = ComposeOptions::default();
    options.any_order = request.any_order;
    options.no_flip = !request.flip;
    options.seed = request.seed;
    Composer::from_names(&request.shapes, options)
}

fn composed(board: Result<Board, Error>) -> Outcome {
    let document = Document::new(board?);
    let leftovers = Game::new(&document).end().pieces().count();
    to_js(&Composed { code: document.to_code(), text: document.board.to_string(), leftovers })
}
