//! The coach: advice on the pair in hand, and the review of a game.

use popomino_core::Error;
use popomino_core::chain::search::coach::{Advice, Style};
use popomino_core::chain::{Document, Study};
use popomino_core::internal::coach::{Coach, Examination, Reviewer, Situation, Tally, heading};
use popomino_wasm::data::{CheckRequest, CoachRequest};
use popomino_wasm::{Outcome, export_job, from_js, to_js};
use serde::Serialize;
use wasm_bindgen::prelude::*;

fn situation(code: &str, style: Style) -> Result<Situation, Error> {
    Ok(Situation::new(&Document::from_code(code)?, style)?)
}

export_job!(Advise(Coach): advise("Types.CoachRequest") -> plain("Types.CoachTally"));

fn advise(CoachRequest { code, style, part }: CoachRequest) -> Result<Coach, Error> {
    Ok(Coach::part(&situation(&code, style)?, part.index, part.of))
}

fn plain(found: impl Serialize) -> Outcome {
    to_js(&found)
}

/// Joins what some or all parts of one search have found.
#[wasm_bindgen(js_name = mergeAdvice, unchecked_return_type = "Types.Advice")]
pub fn merge_advice(
    code: &str,
    #[wasm_bindgen(unchecked_param_type = "Types.CoachStyle")] style: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Types.CoachTally[]")] parts: JsValue,
) -> Outcome {
    to_js(&Advice::new(&situation(code, from_js(style)?)?, &from_js::<Vec<Tally>>(parts)?))
}

/// The pieces that the coach hopes to add, from the move `first` on: x, y and a letter for each.
#[wasm_bindgen(js_name = findHeading, unchecked_return_type = "[number, number, string][]")]
pub fn find_heading(
    code: &str,
    #[wasm_bindgen(unchecked_param_type = "Types.CoachStyle")] style: JsValue,
    first: &str,
) -> Outcome {
    let situation = situation(code, from_js(style)?)?;
    let pieces =
        situation.candidate(first).into_iter().flat_map(|first| heading(&situation, first));
    to_js(&Vec::from_iter(pieces.map(|(at, color)| (at.x, at.y, color.letter()))))
}

export_job!(Examine(Examination): examine("Types.CheckRequest") -> plain("Types.MoveFinding"));

fn examine(CheckRequest { code, check }: CheckRequest) -> Result<Examination, Error> {
    Ok(Examination::new(&Document::from_code(&code)?, check))
}

/// Hands out the checks of a review, round by round, and gathers what they find.
#[wasm_bindgen]
#[derive(Debug)]
pub struct ReviewRounds(Reviewer);

#[wasm_bindgen]
impl ReviewRounds {
    #[wasm_bindgen(constructor)]
    pub fn new(
        code: &str,
        #[wasm_bindgen(unchecked_param_type = "Types.CoachStyle")] style: JsValue,
    ) -> Outcome<ReviewRounds> {
        Ok(Self(Reviewer::new(&Document::from_code(code)?, from_js(style)?)?))
    }

    /// Those of the next round. There are none once the review is complete.
    #[wasm_bindgen(unchecked_return_type = "Types.MoveCheck[]")]
    pub fn checks(&mut self) -> Outcome {
        to_js(&self.0.next_round().unwrap_or_default())
    }

    pub fn record(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Types.MoveFinding")] finding: JsValue,
    ) -> Outcome<()> {
        self.0.record(from_js(finding)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Review")]
    pub fn review(&self) -> Outcome {
        to_js(self.0.review())
    }
}

/// The CODE of the one line of a study that goes through a move, or else of its main line.
#[wasm_bindgen(js_name = lineThrough)]
pub fn line_through(code: &str, through: Option<usize>) -> Outcome<String> {
    let study = Study::from_code(code)?;
    Ok(study.playing(&study.tree.line(through)).to_code())
}

/// Where a study has the first of `moves`, as its move list names them. It has none of them once
/// its board, rules or queue are not those of the CODE `game`.
#[wasm_bindgen(js_name = findMoves, unchecked_return_type = "number[]")]
pub fn find_moves(code: &str, game: &str, moves: Vec<String>) -> Outcome {
    let (Study { start, tree, .. }, game) =
        (Study::from_code(code)?, Study::from_code(game)?.start);
    let mut path: Vec<usize> = Vec::new();
    if start.board == game.board && start.rules == game.rules && start.queue == game.queue {
        for name in moves {
            let is_named = |&index: &usize| tree.moves()[index].placement.to_string() == name;
            let Some(next) = tree.replies(path.last().copied()).find(is_named) else { break };
            path.push(next);
        }
    }
    to_js(&path)
}
