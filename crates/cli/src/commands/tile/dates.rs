//! `popomino tile --dates`

use popomino_core::internal::tiling::DateCheck;
use popomino_core::tiling::{Date, Document};

use crate::failure::Outcome;
use crate::jobs::run_alone;
use crate::output;

#[derive(Debug, Default, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Dates {
    pub failing_dates: Vec<Date>,
}

impl Dates {
    pub fn check(calendar: &Document) -> Outcome<Self> {
        Ok(Self { failing_dates: run_alone(DateCheck::new(calendar)?) })
    }
}

pub fn run(calendar: &Document, json: bool) -> Outcome {
    let dates = Dates::check(calendar)?;
    if json {
        return output::json(&dates);
    }
    if dates.failing_dates.is_empty() {
        output::note("Every date has a tiling.");
    }
    output::lines(dates.failing_dates)
}
