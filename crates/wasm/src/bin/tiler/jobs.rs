//! Finding and counting tilings, for workers. The module that has these jobs says how a search takes a `step`.

use std::ops::Range;

use popomino_core::tiling::{Counter, Document, Found, Search, Tally};
use popomino_core::{Error, Job};
use popomino_wasm::data::{Note, TilingCountRequest, Tilings, TilingsRequest};
use popomino_wasm::{Outcome, export_job, to_js};
use wasm_bindgen::prelude::*;

use super::step;

/// Once it has a tiling, a search goes on for this many steps, to have the next ones ready.
const EXTRA_STEPS: usize = 5;

#[derive(Debug)]
pub struct Batch {
    document: Document,
    search: Search,
    extra_steps: usize,
}

impl Batch {
    pub fn new(document: Document, wanted: Range<usize>) -> Result<Self, Error> {
        Ok(Self { search: Search::new(&document, wanted)?, document, extra_steps: 0 })
    }
}

impl Job for Batch {
    type Output = (Document, Found);

    fn step(&mut self, budget: u64) -> bool {
        self.extra_steps += usize::from(self.search.has_found_any());
        step(&mut self.search, budget) || self.extra_steps == EXTRA_STEPS
    }

    fn progress(&self) -> f64 {
        self.search.progress()
    }

    fn finish(self) -> Self::Output {
        (self.document, self.search.finish())
    }
}

export_job!(FindTilings(Batch): find("Types.TilingsRequest") -> found("Types.Tilings"));

fn find(TilingsRequest { code, first, most }: TilingsRequest) -> Result<Batch, Error> {
    Batch::new(Document::from_code(&code)?, first..first.saturating_add(most))
}

fn found((mut document, found): (Document, Found)) -> Outcome {
    let code_of = |placed| {
        document.placed = placed;
        document.to_code()
    };
    let codes = found.tilings.into_iter().map(code_of).collect();
    let obstacle = found.obstacle.map(|obstacle| Note::new(&obstacle));
    to_js(&Tilings { codes, exhausted: found.exhausted, obstacle, coloring: found.coloring })
}

export_job!(CanComplete(Batch): complete("string") -> is_possible("boolean | null"));

fn complete(code: String) -> Result<Batch, Error> {
    let mut document = Document::from_code(&code)?;
    document.clues.append(&mut document.placed);
    Batch::new(document, 0..1)
}

/// `null` if a brief search could not tell.
fn is_possible((_, found): (Document, Found)) -> Outcome {
    let is_settled = found.exhausted || !found.tilings.is_empty();
    to_js(&is_settled.then_some(found.obstacle.is_none()))
}

export_job!(CountTilings(Counter): count("Types.TilingCountRequest") -> counted("Types.TilingTally"));

fn count(TilingCountRequest { code, part }: TilingCountRequest) -> Result<Counter, Error> {
    Counter::new(&Document::from_code(&code)?, part.index, part.of)
}

fn counted(tally: Tally) -> Outcome {
    to_js(&tally)
}
