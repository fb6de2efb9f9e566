//! Counting polyominoes.

use popomino_core::Job;
use popomino_core::count::{self, Part, Plan, Table, Tally};
use popomino_wasm::data::{CountRequest, cell_count};
use popomino_wasm::{Outcome, export_job};
use wasm_bindgen::prelude::*;

fn plan(n: f64, kind: &str) -> Outcome<Plan> {
    Ok(Plan::new(cell_count(n), kind.parse()?)?)
}

/// The most cells that can be counted.
#[wasm_bindgen(js_name = countLimit)]
pub fn count_limit() -> usize {
    count::MAX_CELLS
}

/// About how many seconds each part of a count takes.
#[wasm_bindgen(js_name = countCosts)]
pub fn count_costs(n: f64, kind: &str) -> Outcome<Vec<f64>> {
    Ok(plan(n, kind)?.parts().iter().map(Job::weight).collect())
}

export_job!(CountPart(Part): start("Types.CountRequest") -> counted("BigUint64Array"));

fn start(CountRequest { n, kind, index }: CountRequest) -> Outcome<Part> {
    Ok(plan(n, &kind)?.parts().swap_remove(index))
}

fn counted(tally: Tally) -> Outcome {
    Ok(tally.to_numbers().into())
}

/// The counts for every size up to `n`.
#[wasm_bindgen]
#[derive(Debug)]
pub struct CountTable(Table);

#[wasm_bindgen]
impl CountTable {
    /// `tallies` is what all the parts finished with, end to end.
    #[wasm_bindgen(constructor)]
    pub fn new(n: f64, kind: &str, tallies: &[u64]) -> Outcome<Self> {
        Ok(Self(plan(n, kind)?.merge(Tally::from_numbers(tallies))))
    }

    pub fn answer(&self) -> u64 {
        self.0.answer()
    }

    /// The counts of one kind, from one cell up.
    pub fn column(&self, kind: &str) -> Outcome<Vec<u64>> {
        let kind = kind.parse()?;
        Ok((1..).map_while(|n| self.0.get(n, kind)).collect())
    }

    pub fn csv(&self) -> String {
        self.0.to_csv()
    }
}
