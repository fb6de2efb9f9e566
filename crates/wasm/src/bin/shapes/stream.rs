//! A whole list, piece by piece.

use popomino_core::shape::Document;
use popomino_core::shape::listing::Query;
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
        Ok(Self { stream: index.stream(editor)?, export: index.export(editor, format, title)? })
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
pub struct ShapesList(Stream);

#[wasm_bindgen]
impl ShapesList {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Outcome<Self> {
        Ok(Self(Stream::new(Query::of(&Document::from_code(code)?)?)))
    }

    /// The next shapes as a JSON array, which may be empty, or `undefined` at the end.
    pub fn piece(&mut self) -> Option<Vec<u8>> {
        let json = Export::Json;
        let items = json.piece(0, &self.0.take(SHAPES_PER_PIECE)?);
        Some([json.opening(), items, json.closing()].concat())
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}
