//! For finding, counting and printing tilings.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Note, Part};

/// Asks for one to `most` tilings, starting with number `first`.
#[derive(Debug, Deserialize, TS)]
pub struct TilingsRequest {
    pub code: String,
    pub first: usize,
    pub most: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct Tilings {
    /// Each holds one tiling.
    pub codes: Vec<String>,
    /// Whether none comes after these.
    pub exhausted: bool,
    /// Why there is none at all.
    pub obstacle: Option<Note>,
    /// The numbers that the obstacle speaks of.
    pub coloring: Option<popomino_core::internal::tiling::Coloring>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Cutting {
    pub file: popomino_view::tiling::cut::CutFile,
    pub notes: Vec<Note>,
    pub has_doubtful_dates: bool,
}

#[derive(Debug, Deserialize, TS)]
pub struct TilingCountRequest {
    pub code: String,
    pub part: Part,
}

#[derive(Debug, Deserialize, TS)]
pub struct MakeTilingRequest {
    pub code: String,
    /// Such as "3" or "1-5".
    pub level: String,
    #[ts(optional)]
    pub count: Option<usize>,
    pub seed: u64,
}

#[derive(Debug, Deserialize, TS)]
pub struct AnotherTilingRequest {
    /// The puzzle that is to be followed.
    pub code: String,
    /// What it was made from, if that is known.
    #[ts(optional)]
    pub source: Option<String>,
    pub seed: u64,
}

#[derive(Debug, Serialize, TS)]
pub struct Packed {
    /// With the packing as its placed pieces.
    pub code: String,
    pub answer: popomino_core::internal::report::FitAnswer,
}
