//! `popomino tile --dates`

use popomino_core::internal::tiling::DateCheck;
use popomino_core::tiling::{Date, Document};

use crate::failure::Outcome;
use crate::jobs::Threads;
use crate::output;

#[derive(Debug, Default, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Dates {
    pub failing_dates: Vec<Date>,
}

impl Dates {
    pub fn check(calendar: &Document, threads: Threads) -> Outcome<Self> {
        Ok(Self { failing_dates: threads.run(vec![DateCheck::new(calendar)?])?.remove(0) })
    }
}

pub fn run(calendar: &Document, threads: Threads, json: bool) -> Outcome {
    let dates = Dates::check(calendar, threads)?;
    if json {
        return output::json(&dates);
    }
    if dates.failing_dates.is_empty() {
        output::note("Every date has a tiling.");
    }
    dates.failing_dates.iter().try_for_each(output::line)
}
