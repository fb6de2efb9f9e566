//! pndsng: `/puyo/index.html?RUNS`, in which a run is a letter and how often it repeats.

use super::address::without_full_stop;
use super::field::{self, Alphabet, CELLS};
use super::{Address, SiteError};
use crate::chain::Document;

const ALPHABET: Alphabet = Alphabet { theirs: "abcdefghijk", ours: ".RBYGPOI#QH" };

pub(super) fn read(address: &Address) -> Result<Document, SiteError> {
    let runs = address.bare_query().filter(|query| !query.is_empty()).ok_or(SiteError::NoBoard)?;
    let mut runs = without_full_stop(runs).chars();
    let mut cells = Vec::new();
    while let Some(letter) = runs.next() {
        let cell = ALPHABET.cell(letter)?;
        let rest = runs.as_str().trim_start_matches(|next: char| next.is_ascii_digit());
        let digits = runs.as_str().strip_suffix(rest).unwrap_or_default();
        let count = if digits.is_empty() { Some(1) } else { digits.parse().ok() };
        let count = count.filter(|&count| count <= CELLS - cells.len());
        cells.resize(cells.len() + count.ok_or(SiteError::TooManyCells { limit: CELLS })?, cell);
        runs = rest.chars();
    }
    Ok(Document::new(field::whole(&cells)?))
}
