//! A whole list, piece by piece.

use popomino_view::shape::{Export, Stream};
use popomino_wasm::Outcome;
use wasm_bindgen::prelude::*;

use super::ShapesEditor;
use super::index::ShapesIndex;

/// Few enough to write in a frame or so.
const SHAPES_PER_PIECE: usize = 512;

/// The bytes of a download.
#[wasm_bindgen]
#[derive(Debug)]
pub struct ShapesFile {
    stream: Stream,
    export: Export,
}

#[wasm_bindgen]
impl ShapesFile {
    /// `index` must be complete. `title` heads the pages of a sheet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        editor: &ShapesEditor,
        index: &ShapesIndex,
        format: &str,
        title: String,
    ) -> Outcome<Self> {
        let stream = Stream::new(editor.document().n, index.0.blocks(editor.query()));
        Ok(Self { stream, export: editor.export(format, title, index.count(editor))? })
    }

    pub fn opening(&self) -> Vec<u8> {
        self.export.opening()
    }

    /// The next bytes, which may be none, or `undefined` when only the closing is left.
    pub fn piece(&mut self) -> Option<Vec<u8>> {
        let first = self.stream.taken();
        Some(self.export.piece(first, &self.stream.take(SHAPES_PER_PIECE)?))
    }

    pub fn closing(&self) -> Vec<u8> {
        self.export.closing()
    }

    /// How many shapes have been written.
    pub fn written(&self) -> f64 {
        self.stream.taken() as f64
    }
}

/// The items of `shapes()`.
#[wasm_bindgen]
#[derive(Debug)]
pub struct ShapesList {
    stream: Stream,
    json: Export,
}

#[wasm_bindgen]
impl ShapesList {
    /// Whether the list needs an index that is complete, and sorted by its facets.
    #[wasm_bindgen(js_name = needsIndex)]
    pub fn needs_index(editor: &ShapesEditor) -> bool {
        let filter = &editor.document().filter;
        filter.facets.are_costly() && !filter.is_symmetric()
    }

    #[wasm_bindgen(constructor)]
    pub fn new(editor: &ShapesEditor, index: &ShapesIndex, is_square: bool) -> Self {
        let query = editor.query();
        let stream = if Self::needs_index(editor) {
            Stream::new(query.n, index.0.blocks(query))
        } else {
            Stream::new(query.n, query.blocks())
        };
        Self { stream, json: Export::Json { is_square } }
    }

    /// The next shapes as a JSON array, which may be empty, or `undefined` at the end.
    pub fn piece(&mut self) -> Option<Vec<u8>> {
        let Self { stream, json } = self;
        let items = json.piece(0, &stream.take(SHAPES_PER_PIECE)?);
        Some([json.opening(), items, json.closing()].concat())
    }

    pub fn progress(&self) -> f64 {
        self.stream.progress()
    }
}
