//! The solver as a job. Each function takes the same `wanted`: "all", "hint", or a number.

use popomino_bridge::{Thrown, to_js};
use popomino_core::chain::Document;
use popomino_core::chain::search::{Solution, Solutions, Solver, Wanted};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Debug)]
pub struct SolveJob(Solver);

#[wasm_bindgen]
impl SolveJob {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, wanted: &str, index: usize, parts: usize) -> Result<Self, Thrown> {
        Ok(Self(Solver::part(&Document::from_code(code)?, wanted_by(wanted), index, parts)?))
    }

    #[wasm_bindgen(js_name = maxParts)]
    pub fn max_parts() -> usize {
        Solver::MAX_PARTS
    }
}

export_job!(SolveJob, part_to_js);

/// What a part found, on its way from a worker. A count can outgrow JavaScript's integers.
#[derive(Serialize, Deserialize)]
struct Part {
    count: f64,
    listed: Vec<Vec<u8>>,
}

fn part_to_js(found: Solutions) -> JsValue {
    let listed = found.listed.into_iter().map(Solution::into_bytes).collect();
    to_js(&Part { count: found.count as f64, listed })
}

impl From<Part> for Solutions {
    fn from(part: Part) -> Self {
        let mut found = Self::default();
        found.count = part.count as u64;
        found.listed = part.listed.into_iter().map(Solution::from_bytes).collect();
        found
    }
}

#[derive(Serialize)]
struct Merged {
    solutions: f64,
    moves: Vec<Solution>,
}

/// Joins the parts' outputs into the JSON of `popomino solve`.
#[wasm_bindgen(
    js_name = mergeSolutions,
    unchecked_return_type = "{ solutions: number, moves: string[] }"
)]
pub fn merge_solutions(parts: JsValue, wanted: &str) -> Result<JsValue, JsValue> {
    let parts: Vec<Part> = serde_wasm_bindgen::from_value(parts)?;
    let all = Solutions::merge(parts.into_iter().map(Solutions::from), wanted_by(wanted));
    Ok(to_js(&Merged { solutions: all.count as f64, moves: all.listed }))
}

fn wanted_by(name: &str) -> Wanted {
    match name {
        "hint" => Wanted::Hint,
        _ => name.parse().map_or(Wanted::All, Wanted::First),
    }
}
