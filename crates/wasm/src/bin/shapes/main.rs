//! The Shapes tool: its editor, the index of a list, downloads, and "How they are found".

#![cfg_attr(target_family = "wasm", no_main)]

mod index;
mod stream;

use popomino_core::internal::facet::Conditions;
use popomino_core::internal::input::OnlyShapes;
use popomino_core::internal::listing::Query;
use popomino_core::internal::shape::Filter;
use popomino_core::shape::Document;
use popomino_view::Theme;
use popomino_view::shape::{Export, Shapes, Sheet, Walkthrough};
use popomino_wasm::data::cell_count;
use popomino_wasm::{Outcome, paint, to_js};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

popomino_wasm::module!();
popomino_wasm::export_reader!(OnlyShapes);

popomino_wasm::export_editor!(ShapesEditor(Shapes) {
    command: "Types.ShapesCommand",
    status: "Types.ShapesStatus",
    view: "Types.ShapesView",
    glance: "Types.ShapesGlance",
});

#[wasm_bindgen]
impl ShapesEditor {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Outcome<Self> {
        Ok(Self::opening(Shapes::default(), Document::from_code(code)?))
    }

    /// The picked shapes as a file of text or JSON.
    #[wasm_bindgen(js_name = pickedFile)]
    pub fn picked_file(&self, format: &str) -> Outcome<Option<Vec<u8>>> {
        Ok(self.export(format, String::new(), 0)?.of_shapes(&self.document().picked))
    }
}

impl ShapesEditor {
    fn document(&self) -> &Document {
        self.editor.document()
    }

    fn query(&self) -> Query {
        Query::of(self.document())
    }

    /// For `count` shapes, in a format of the command line, or `square` for JSON with `--square`.
    fn export(&self, format: &str, title: String, count: usize) -> Outcome<Export> {
        let (format, is_square) = if format == "square" { ("json", true) } else { (format, false) };
        Ok(Export::new(format, is_square, || Sheet::new(&self.query(), title, count as u64))?)
    }
}

/// The CODE of the list for `n`, `kind` and the words of a filter.
#[wasm_bindgen(js_name = listCode)]
pub fn list_code(
    n: Option<f64>,
    kind: Option<String>,
    symmetries: &str,
    holes: &str,
    bounds: &str,
    only: &str,
    not: &str,
) -> Outcome<String> {
    let kind = kind.map(|kind| kind.parse()).transpose()?.unwrap_or_default();
    let mut document = Document::new(n.map_or(Document::default().n, cell_count), kind)?;
    document.filter = Filter::parse(symmetries, holes, bounds)?;
    document.filter.facets = Conditions::parse(only, not)?;
    document.validate()?;
    Ok(document.to_code())
}

/// The CODE of a list, with another kind of shape.
#[wasm_bindgen(js_name = withKind)]
pub fn with_kind(code: &str, kind: &str) -> Outcome<String> {
    let mut document = Document::from_code(code)?;
    document.kind = kind.parse()?;
    Ok(document.to_code())
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct ShapesWalkthrough(Walkthrough);

#[wasm_bindgen]
impl ShapesWalkthrough {
    #[wasm_bindgen(constructor)]
    pub fn new(editor: &ShapesEditor) -> Outcome<Self> {
        Ok(Self(Walkthrough::new(editor.document())?))
    }

    pub fn candidates(&self) -> usize {
        self.0.candidates()
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Moment")]
    pub fn moment(&self, number: usize) -> Outcome {
        to_js(&self.0.moment(number))
    }

    pub fn paint(&self, context: &CanvasRenderingContext2d, number: usize, width: f32, dark: bool) {
        paint(context, &self.0.scene(number, width), Theme::dark_if(dark));
    }
}
