//! Finding and counting tilings, for workers.

use js_sys::Array;
use popomino_bridge::{Thrown, message_to_js, object, to_js};
use popomino_core::Job;
use popomino_core::tiling::report::Answer;
use popomino_core::tiling::{Count, Counter, Document, Found, Search, Tally};
use wasm_bindgen::prelude::*;

/// Once it has a tiling, a search goes on for this many steps, to have the next ones ready.
const EXTRA_STEPS: usize = 5;

#[derive(Debug)]
struct Batch {
    document: Document,
    search: Search,
    extra_steps: usize,
}

impl Job for Batch {
    type Output = (Document, Found);

    fn step(&mut self, budget: u64) -> bool {
        self.extra_steps += usize::from(self.search.has_found_any());
        self.search.step(budget) || self.extra_steps == EXTRA_STEPS
    }

    fn progress(&self) -> f64 {
        self.search.progress()
    }

    fn finish(self) -> Self::Output {
        (self.document, self.search.finish())
    }
}

/// Finds from one to `most` tilings, starting with number `first`.
/// Gives `{codes, exhausted, obstacle}`, where each CODE holds a tiling.
#[wasm_bindgen]
#[derive(Debug)]
pub struct TilingSearch(Batch);

#[wasm_bindgen]
impl TilingSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, first: usize, most: usize) -> Result<Self, Thrown> {
        let document = Document::from_code(code)?;
        let search = Search::new(&document, first..first.saturating_add(most))?;
        Ok(Self(Batch { document, search, extra_steps: 0 }))
    }
}

export_job!(TilingSearch, batch_to_js);

fn batch_to_js((mut document, found): (Document, Found)) -> JsValue {
    let code_of = |placed| {
        document.placed = placed;
        JsValue::from(document.to_code())
    };
    let codes: Array = found.tilings.into_iter().map(code_of).collect();
    let obstacle = found.obstacle.map(|obstacle| message_to_js(&obstacle));
    object(&[
        ("codes", &codes),
        ("exhausted", &found.exhausted.into()),
        ("obstacle", &obstacle.into()),
    ])
}

/// Gives the JSON of `popomino tile`.
#[wasm_bindgen]
#[derive(Debug)]
pub struct TilingAnswer(Batch);

#[wasm_bindgen]
impl TilingAnswer {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Result<Self, Thrown> {
        Ok(Self(TilingSearch::new(code, 0, 1)?.0))
    }
}

export_job!(TilingAnswer, answer_to_js);

fn answer_to_js((document, found): (Document, Found)) -> JsValue {
    to_js(&Answer::new(&document, found))
}

/// Says whether the placed pieces can be completed.
#[wasm_bindgen]
#[derive(Debug)]
pub struct TilingHint(Search);

#[wasm_bindgen]
impl TilingHint {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Result<Self, Thrown> {
        Ok(Self(Search::completing(&Document::from_code(code)?)?))
    }
}

export_job!(TilingHint, verdict_to_js);

fn verdict_to_js(found: Found) -> JsValue {
    found.obstacle.is_none().into()
}

/// One part of a count. [`merge_tiling_counts`] takes what the parts give.
#[wasm_bindgen]
#[derive(Debug)]
pub struct TilingCounter(Counter);

#[wasm_bindgen]
impl TilingCounter {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, part: usize, parts: usize) -> Result<Self, Thrown> {
        Ok(Self(Counter::new(&Document::from_code(code)?, part, parts)?))
    }
}

export_job!(TilingCounter, tally_to_js);

fn tally_to_js(tally: Tally) -> JsValue {
    to_js(&tally)
}

#[wasm_bindgen(
    js_name = mergeTilingCounts,
    unchecked_return_type = "{ tilings: string, distinct: string | null }"
)]
pub fn merge_tiling_counts(tallies: JsValue) -> Result<JsValue, JsValue> {
    Ok(to_js(&Count::merge(serde_wasm_bindgen::from_value::<Vec<Tally>>(tallies)?)))
}
