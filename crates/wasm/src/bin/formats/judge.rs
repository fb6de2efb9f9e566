//! Helps students of Baekjoon problem 11559.

use popomino_core::internal::judge::{self, Trap};
use popomino_wasm::data::JudgeCase;
use popomino_wasm::{Outcome, from_js, to_js};
use wasm_bindgen::prelude::*;

/// The board in `input`, as the judge would give it.
#[wasm_bindgen(js_name = readCase, unchecked_return_type = "Types.JudgeCase")]
pub fn read_case(input: &str) -> Outcome {
    to_js(&JudgeCase::new(&judge::read_input(input)?))
}

/// Compares the boards that a program printed for `input` with ours.
#[wasm_bindgen(unchecked_return_type = "Types.JudgeComparison")]
pub fn compare(
    input: &str,
    output: &str,
    #[wasm_bindgen(unchecked_param_type = "Types.JudgeSaid")] said: JsValue,
) -> Outcome {
    to_js(&judge::compare(&judge::read_input(input)?, output, &from_js(said)?)?)
}

/// Each usual mistake, with a board that catches it.
#[wasm_bindgen(unchecked_return_type = "[Types.Trap, Types.JudgeCase][]")]
pub fn traps() -> Outcome {
    to_js(&Trap::ALL.map(|trap| (trap, JudgeCase::new(&trap.board()))))
}
