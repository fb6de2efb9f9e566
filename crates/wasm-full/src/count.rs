//! Counting polyominoes.

use popomino_bridge::Thrown;
use popomino_core::Job;
use popomino_core::count::{self, Part, Plan, Table, Tally};
use wasm_bindgen::prelude::*;

use crate::shape::cell_count;

fn plan(n: f64, kind: &str) -> Result<Plan, Thrown> {
    Ok(Plan::new(cell_count(n), kind.parse()?)?)
}

/// The most cells that can be counted.
#[wasm_bindgen(js_name = countLimit)]
pub fn count_limit() -> usize {
    count::MAX_CELLS
}

/// About how many seconds each part of a count takes.
#[wasm_bindgen(js_name = countCosts)]
pub fn count_costs(n: f64, kind: &str) -> Result<Vec<f64>, Thrown> {
    Ok(plan(n, kind)?.parts().iter().map(Job::weight).collect())
}

/// One part of a count. It finishes with a `BigUint64Array`.
#[wasm_bindgen]
#[derive(Debug)]
pub struct CountPart(Part);

#[wasm_bindgen]
impl CountPart {
    /// `index` is that of one of the costs from `countCosts`.
    #[wasm_bindgen(constructor)]
    pub fn new(n: f64, kind: &str, index: usize) -> Result<Self, Thrown> {
        Ok(Self(plan(n, kind)?.parts().swap_remove(index)))
    }
}

export_job!(CountPart, tally_to_js);

fn tally_to_js(tally: Tally) -> JsValue {
    tally.to_numbers().into()
}

/// The counts for every size up to `n`.
#[wasm_bindgen]
#[derive(Debug)]
pub struct CountTable(Table);

#[wasm_bindgen]
impl CountTable {
    /// `tallies` is what all the parts finished with, end to end.
    #[wasm_bindgen(constructor)]
    pub fn new(n: f64, kind: &str, tallies: &[u64]) -> Result<Self, Thrown> {
        Ok(Self(plan(n, kind)?.merge(Tally::from_numbers(tallies))))
    }

    pub fn answer(&self) -> u64 {
        self.0.answer()
    }

    /// The counts of one kind, from one cell up.
    pub fn column(&self, kind: &str) -> Result<Vec<u64>, Thrown> {
        let kind = kind.parse()?;
        Ok((1..).map_while(|n| self.0.get(n, kind)).collect())
    }

    pub fn csv(&self) -> String {
        self.0.to_csv()
    }
}
