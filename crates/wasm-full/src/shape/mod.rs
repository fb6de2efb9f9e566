//! The Shapes tool.

mod editor;
mod index;
mod lesson;
mod stream;

use popomino_bridge::Thrown;
use popomino_core::shape::{Document, Filter, Kind};
use popomino_view::shape::read_drawing;
use wasm_bindgen::prelude::*;

/// The CODE of the list for `n`, `kind` and the words of a filter.
#[wasm_bindgen(js_name = shapesListCode)]
pub fn shapes_list_code(
    n: Option<f64>,
    kind: Option<String>,
    symmetries: &str,
    holes: &str,
    bounds: &str,
) -> Result<String, Thrown> {
    let kind = kind_or_default(kind)?;
    let mut document = Document::new(n.map_or(Document::default().n, cell_count), kind)?;
    document.filter = Filter::parse(symmetries, holes, bounds)?;
    Ok(document.to_code())
}

/// The CODE that inspects a shape, given by its name or its rows.
#[wasm_bindgen(js_name = shapesInspectorCode)]
pub fn shapes_inspector_code(text: &str, kind: Option<String>) -> Result<String, Thrown> {
    let mut document = Document::inspecting(&read_drawing(text)?.cells)?;
    document.kind = kind_or_default(kind)?;
    Ok(document.to_code())
}

/// A number of cells as JavaScript has it. The bindings would round a fraction into range, so it
/// becomes 0 here, which is refused.
pub(crate) fn cell_count(n: f64) -> usize {
    if n.fract() == 0.0 { n as usize } else { 0 }
}

fn kind_or_default(kind: Option<String>) -> Result<Kind, Thrown> {
    Ok(kind.map(|kind| kind.parse()).transpose()?.unwrap_or_default())
}
