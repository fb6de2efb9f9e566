//! For counting, listing and sorting shapes.

use popomino_core::internal::facet::Facet;
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
pub struct CountRequest {
    pub n: f64,
    pub kind: String,
    /// That of one of the costs from `countCosts`.
    pub index: usize,
}

#[derive(Debug, Deserialize, TS)]
pub struct CensusRequest {
    pub n: usize,
    /// One that the index is missing.
    pub part: usize,
}

#[derive(Debug, Deserialize, TS)]
pub struct SortingRequest {
    pub n: usize,
    /// One that the index has not sorted by `facet`.
    pub part: usize,
    pub facet: Facet,
}

#[derive(Debug, Deserialize, TS)]
pub struct MarkingRequest {
    pub facet: Facet,
    /// The rows of each.
    pub shapes: Vec<String>,
}

/// A number of cells as JavaScript has it. The bindings would round a fraction into range, so it
/// becomes 0 here, which is refused.
pub fn cell_count(n: f64) -> usize {
    if n.fract() == 0.0 { n as usize } else { 0 }
}
