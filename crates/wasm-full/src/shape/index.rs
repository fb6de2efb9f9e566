//! Random access to a list. Each method is told by an editor which kind and filter are meant.

use popomino_bridge::{Thrown, to_js};
use popomino_core::shape::listing::{Census, Entry, Index, Query, Tally};
use popomino_core::shape::{Document, ShapeError};
use popomino_view::shape::{Card, Export, Facets, Sheet};
use wasm_bindgen::prelude::*;

use super::editor::ShapesEditor;

/// The job for one missing part of a `ShapesIndex`. It finishes with a `Uint16Array`.
#[wasm_bindgen]
#[derive(Debug)]
pub struct ShapesCensus(Census);

#[wasm_bindgen]
impl ShapesCensus {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, part: usize) -> Result<Self, Thrown> {
        Ok(Self(Census::new(n, part).ok_or(ShapeError::Size { limit: Document::MAX_N })?))
    }
}

export_job!(ShapesCensus, <Tally as Into<JsValue>>::into);

#[wasm_bindgen]
#[derive(Debug)]
pub struct ShapesIndex(Index);

impl ShapesIndex {
    fn entries(&self, editor: &ShapesEditor, start: usize, end: usize) -> Vec<Entry> {
        let Document { kind, filter, .. } = editor.document();
        self.0.entries(*kind, filter, start..end)
    }

    fn sheet(&self, editor: &ShapesEditor, title: String) -> Result<Sheet, Thrown> {
        Ok(Sheet::new(&Query::of(editor.document())?, title, self.count(editor) as u64))
    }

    pub(super) fn export(
        &self,
        editor: &ShapesEditor,
        format: &str,
        title: String,
    ) -> Result<Export, Thrown> {
        let sheet = self.sheet(editor, title)?;
        Ok(Export::new(format.parse()?, || sheet))
    }
}

#[wasm_bindgen]
impl ShapesIndex {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize) -> Result<Self, Thrown> {
        Ok(Self(Index::new(n)?))
    }

    pub fn missing(&self) -> Vec<usize> {
        self.0.missing()
    }

    pub fn add(&mut self, part: usize, tally: Vec<u16>) {
        self.0.add(part, tally);
    }

    #[wasm_bindgen(js_name = takeCensus)]
    pub fn take_census(&mut self, part: usize) {
        self.0.take_census(part);
    }

    pub fn count(&self, editor: &ShapesEditor) -> usize {
        let Document { kind, filter, .. } = editor.document();
        self.0.count(*kind, filter)
    }

    pub fn facets(&self, editor: &ShapesEditor) -> JsValue {
        to_js(&Facets::new(&self.0, editor.document()))
    }

    /// The shapes from number `start` up to `end`, counted from 0.
    pub fn cards(&self, editor: &ShapesEditor, start: usize, end: usize) -> JsValue {
        let card = |entry: &Entry| Card::new(editor.document(), &entry.shape());
        to_js(&self.entries(editor, start, end).iter().map(card).collect::<Vec<_>>())
    }

    /// The number of the shape in the inspector, if it is in the list so far.
    #[wasm_bindgen(js_name = numberOfDrawing)]
    pub fn number_of_drawing(&self, editor: &ShapesEditor) -> Option<usize> {
        let document = editor.document();
        self.0.number_of(document.kind, &document.filter, &document.shape()?)
    }

    /// About how many bytes the list makes in `format`.
    #[wasm_bindgen(js_name = fileSize)]
    pub fn file_size(&self, editor: &ShapesEditor, format: &str) -> Result<f64, Thrown> {
        Ok(self.export(editor, format, String::new())?.size(&self.0, editor.document()) as f64)
    }

    pub fn pages(&self, editor: &ShapesEditor) -> Result<usize, Thrown> {
        Ok(self.sheet(editor, String::new())?.pages() as usize)
    }

    /// One page of the sheet as an SVG file, counted from 0.
    pub fn page(
        &self,
        editor: &ShapesEditor,
        title: String,
        page: usize,
    ) -> Result<Vec<u8>, Thrown> {
        let sheet = self.sheet(editor, title)?;
        let length = sheet.per_page() as usize;
        Ok(sheet.page(page as u64, &self.entries(editor, page * length, (page + 1) * length)))
    }
}
