//! Fitting as much as possible, for workers.

use popomino_core::internal::report::FitAnswer;
use popomino_core::tiling::{Document, Packer, Packing};
use popomino_core::{Error, Job};
use popomino_wasm::data::Packed;
use popomino_wasm::{Outcome, export_job, to_js};
use wasm_bindgen::prelude::*;

/// A round goes on at least this many microseconds, in which most packings are settled.
const SHORTEST_ROUND: u64 = 150_000;

/// Ends once it has a better packing to show than that in its CODE, or has proved one the best.
#[derive(Debug)]
struct Round {
    document: Document,
    packer: Packer,
    spent: u64,
}

impl Job for Round {
    type Output = (Document, Packing);

    fn step(&mut self, budget: u64) -> bool {
        let is_proved = self.packer.step(budget);
        self.spent += budget;
        is_proved || (self.packer.has_improved() && self.spent >= SHORTEST_ROUND)
    }

    fn progress(&self) -> f64 {
        self.packer.progress()
    }

    fn finish(self) -> Self::Output {
        (self.document, self.packer.finish())
    }
}

export_job!(Pack(Round): start("string") -> packed("Types.Packed"));

fn start(code: String) -> Result<Round, Error> {
    let document = Document::from_code(&code)?;
    Ok(Round { packer: Packer::new(&document)?, document, spent: 0 })
}

fn packed((mut document, packing): (Document, Packing)) -> Outcome {
    document.placed = packing.placed;
    to_js(&Packed { code: document.to_code(), answer: FitAnswer::new(&document, packing.is_best) })
}
