//! Moves as the page passes them around.

use popomino_core::chain::{Board, Placement};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Moves in the solver's notation, such as `3N .. 21`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "String", into = "String")]
#[ts(type = "string")]
pub struct Line(pub Vec<Placement>);

impl From<String> for Line {
    /// Passes over the `..` that stands for a drop.
    fn from(text: String) -> Self {
        let named = |name| Placement::all(Board::MAX_WIDTH).find(|each| each.to_string() == name);
        Self(text.split(' ').filter_map(named).collect())
    }
}

impl From<Line> for String {
    fn from(Line(placements): Line) -> Self {
        let names: Vec<String> = placements.iter().map(Placement::to_string).collect();
        names.join(" ")
    }
}
