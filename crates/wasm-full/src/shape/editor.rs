//! A shapes document and the edits to it.

use popomino_bridge::{Thrown, paint, to_js};
use popomino_core::Point;
use popomino_core::shape::trial::Trial;
use popomino_core::shape::{Document, Filter, Shape};
use popomino_view::Theme;
use popomino_view::shape::{Card, Editor, Inspection, read_drawing};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::text::notes_to_js;

#[wasm_bindgen]
#[derive(Debug)]
pub struct ShapesEditor(Editor);

/// www/shape/types.js has the same fields.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct State {
    n: usize,
    largest_n: usize,
    kind: &'static str,
    symmetries: Vec<&'static str>,
    holes: String,
    bounds: String,
    plain: bool,
    picked: Vec<Card>,
    most_picked: usize,
    has_lesson: bool,
    can_undo: bool,
    can_redo: bool,
    inspection: Inspection,
}

#[derive(Serialize)]
struct Pad {
    width: usize,
    height: usize,
    x: usize,
    y: usize,
    painted: bool,
}

impl ShapesEditor {
    pub(super) fn document(&self) -> &Document {
        self.0.document()
    }
}

#[wasm_bindgen]
impl ShapesEditor {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Result<Self, Thrown> {
        Ok(Self(Editor::new(Document::from_code(code)?)))
    }

    pub fn code(&self) -> String {
        self.document().to_code()
    }

    pub fn text(&self) -> String {
        self.0.text()
    }

    pub fn state(&self) -> JsValue {
        let document = self.document();
        let filter = &document.filter;
        to_js(&State {
            n: document.n,
            largest_n: Document::MAX_N,
            kind: document.kind.name(),
            symmetries: filter.symmetries.iter().map(|class| class.name()).collect(),
            holes: filter.holes.map(|holes| holes.to_string()).unwrap_or_default(),
            bounds: filter.bounds.map(|bounds| bounds.to_string()).unwrap_or_default(),
            plain: document.plain,
            picked: document.picked.iter().map(|shape| Card::new(document, shape)).collect(),
            most_picked: Document::MAX_PICKED,
            has_lesson: document.n <= Trial::MAX_N,
            can_undo: self.0.history().can_undo(),
            can_redo: self.0.history().can_redo(),
            inspection: Inspection::of(document),
        })
    }

    pub fn resize(&mut self, n: usize) -> Result<(), Thrown> {
        Ok(self.0.edit(|document| document.resize(n))?)
    }

    #[wasm_bindgen(js_name = setKind)]
    pub fn set_kind(&mut self, kind: &str) -> Result<(), Thrown> {
        let kind = kind.parse()?;
        Ok(self.0.edit(|document| document.kind = kind)?)
    }

    #[wasm_bindgen(js_name = setFilter)]
    pub fn set_filter(
        &mut self,
        symmetries: &str,
        holes: &str,
        bounds: &str,
    ) -> Result<(), Thrown> {
        let filter = Filter::parse(symmetries, holes, bounds)?;
        Ok(self.0.edit(|document| document.filter = filter)?)
    }

    #[wasm_bindgen(js_name = setPlain)]
    pub fn set_plain(&mut self, plain: bool) -> Result<(), Thrown> {
        Ok(self.0.edit(|document| document.plain = plain)?)
    }

    /// Puts a name, rows or coordinates in the inspector, and gives the reader's notes.
    pub fn draw(&mut self, text: &str) -> Result<Vec<JsValue>, Thrown> {
        let reading = read_drawing(text)?;
        self.0.edit(|document| document.draw(&reading.cells))?;
        Ok(notes_to_js(&reading.notes))
    }

    #[wasm_bindgen(js_name = clearDrawing)]
    pub fn clear_drawing(&mut self) -> Result<(), Thrown> {
        Ok(self.0.edit(|document| document.drawing = None)?)
    }

    /// Replaces the picked shapes. Each is given by its rows.
    #[wasm_bindgen(js_name = setPicked)]
    pub fn set_picked(&mut self, shapes: Vec<String>) -> Result<(), Thrown> {
        let picked = shapes.iter().filter_map(|rows| Shape::from_name(rows)).collect();
        Ok(self.0.edit(|document| document.picked = picked)?)
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }

    /// The pad's size, and the cursor's place on it.
    pub fn pad(&self) -> JsValue {
        let (pad, cursor) = (self.0.pad(), self.0.cursor());
        let Point { x, y } = cursor;
        to_js(&Pad { width: pad.width(), height: pad.height(), x, y, painted: pad[cursor] })
    }

    /// Takes cells and their fractions, and stops at the pad's edges.
    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(&mut self, x: f64, y: f64) {
        self.0.move_to(Point::new(x as usize, y as usize));
    }

    #[wasm_bindgen(js_name = beginStroke)]
    pub fn begin_stroke(&mut self, erase: bool) {
        self.0.begin_stroke(erase);
    }

    #[wasm_bindgen(js_name = endStroke)]
    pub fn end_stroke(&mut self) {
        self.0.end_stroke();
    }

    #[wasm_bindgen(js_name = cancelStroke)]
    pub fn cancel_stroke(&mut self) {
        self.0.cancel_stroke();
    }

    pub fn paint(&self, context: &CanvasRenderingContext2d, width: f32, dark: bool, cursor: bool) {
        paint(context, &self.0.scene(width, cursor), Theme::dark_if(dark));
    }
}
