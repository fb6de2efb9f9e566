//! What the page says of the editor, as plain data.

use popomino_core::internal::facet::Facet;
use popomino_core::shape::{Document, Kind, Symmetry};
use popomino_core::{Grid, Point};
use serde::Serialize;
use ts_rs::TS;

use super::pad::Pad;
use super::{Card, Inspection, Walkthrough};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ShapesView")]
pub struct View {
    n: usize,
    largest_n: usize,
    #[ts(as = "Kind")]
    kind: &'static str,
    #[ts(as = "Vec<Symmetry>")]
    symmetries: Vec<&'static str>,
    holes: String,
    bounds: String,
    /// The facets that a listed shape must have, and those that it must lack.
    #[ts(as = "Vec<Facet>")]
    only: Vec<&'static str>,
    #[ts(as = "Vec<Facet>")]
    not: Vec<&'static str>,
    plain: bool,
    picked: Vec<Card>,
    most_picked: usize,
    has_walkthrough: bool,
    /// The drawing as rows of `#` and `.`.
    text: String,
    inspection: Inspection,
}

/// The pad.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ShapesGlance")]
pub struct Glance {
    width: usize,
    height: usize,
    cursor: Point,
    /// At the cursor.
    is_painted: bool,
    /// Whether the drawing has reached an edge that can be moved out.
    is_cramped: bool,
}

impl View {
    pub(super) fn of(document: &Document) -> Self {
        let filter = &document.filter;
        let line = |row: &[bool]| row.iter().map(|&cell| if cell { '#' } else { '.' }).collect();
        let lines: Vec<String> = document.drawing.iter().flat_map(Grid::rows).map(line).collect();
        Self {
            n: document.n,
            largest_n: Document::MAX_N,
            kind: document.kind.name(),
            symmetries: filter.symmetries.iter().map(|class| class.name()).collect(),
            holes: filter.holes.map(|holes| holes.to_string()).unwrap_or_default(),
            bounds: filter.bounds.map(|bounds| bounds.to_string()).unwrap_or_default(),
            only: filter.facets.names(true),
            not: filter.facets.names(false),
            plain: document.plain,
            picked: document.picked.iter().map(|shape| Card::new(document, shape)).collect(),
            most_picked: Document::MAX_PICKED,
            has_walkthrough: document.n <= Walkthrough::MAX_N,
            text: lines.join("\n"),
            inspection: Inspection::of(document),
        }
    }
}

impl Glance {
    pub(super) fn of(pad: &Pad, cursor: Point) -> Self {
        let (cells, is_cramped) = (&pad.cells, pad.is_cramped());
        let is_painted = cells.get(cursor) == Some(true);
        Self { width: cells.width(), height: cells.height(), cursor, is_painted, is_cramped }
    }
}
