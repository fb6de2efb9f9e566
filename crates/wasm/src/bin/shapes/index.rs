//! Random access to a list. Each method is told by an editor which kind and filter are meant.

use popomino_core::internal::listing::{Census, ClassCounts, Entry, Index, Query};
use popomino_core::internal::shape::{Filter, ShapeError};
use popomino_view::shape::{Card, Choices, Sheet};
use popomino_wasm::data::CensusRequest;
use popomino_wasm::{Outcome, export_job, to_js};
use wasm_bindgen::prelude::*;

use super::ShapesEditor;

export_job!(TakeCensus(Census): start("Types.CensusRequest") -> taken("Uint16Array"));

fn start(CensusRequest { n, part }: CensusRequest) -> Result<Census, ShapeError> {
    Census::new(n, part)
}

fn taken(counts: ClassCounts) -> Outcome {
    Ok(counts.into())
}

fn list_of(editor: &ShapesEditor, is_filtered: bool) -> Query {
    if is_filtered { editor.query() } else { editor.query().with(Filter::default()) }
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct ShapesIndex(pub(super) Index);

#[wasm_bindgen]
impl ShapesIndex {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize) -> Outcome<Self> {
        Ok(Self(Index::new(n)?))
    }

    pub fn missing(&self) -> Vec<usize> {
        self.0.missing()
    }

    pub fn add(&mut self, part: usize, counts: Vec<u16>) {
        self.0.add(part, counts);
    }

    #[wasm_bindgen(js_name = takeCensus)]
    pub fn take_census(&mut self, part: usize) {
        self.0.take_census(part);
    }

    /// The parts that are still to be sorted by `facet`.
    pub fn unsorted(&self, facet: &str) -> Outcome<Vec<usize>> {
        Ok(self.0.unsorted(facet.parse()?))
    }

    #[wasm_bindgen(js_name = addVerdicts)]
    pub fn add_verdicts(&mut self, part: usize, facet: &str, verdicts: Vec<u32>) -> Outcome<()> {
        self.0.add_verdicts(part, facet.parse()?, verdicts);
        Ok(())
    }

    /// Whether the whole list is known without the parts, as one of symmetric shapes is.
    pub fn grow(&mut self, editor: &ShapesEditor) -> bool {
        self.0.grow(&editor.query())
    }

    /// The rows of every shape of the list, with its filter or without.
    pub fn rows(&self, editor: &ShapesEditor, is_filtered: bool) -> Vec<String> {
        let entries = self.0.entries(&list_of(editor, is_filtered), 0..usize::MAX);
        entries.iter().map(|entry| entry.shape().rows()).collect()
    }

    pub fn count(&self, editor: &ShapesEditor) -> usize {
        self.0.count(&editor.query())
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Choices")]
    pub fn choices(&self, editor: &ShapesEditor) -> Outcome {
        to_js(&Choices::new(&self.0, editor.document()))
    }

    /// The shapes from number `start` up to `end`, counted from 0.
    #[wasm_bindgen(unchecked_return_type = "Types.Card[]")]
    pub fn cards(&self, editor: &ShapesEditor, start: usize, end: usize) -> Outcome {
        let card = |entry: &Entry| Card::new(editor.document(), &entry.shape());
        to_js(&self.0.entries(&editor.query(), start..end).iter().map(card).collect::<Vec<_>>())
    }

    /// The number of the inspector's shape in the list, with its filter or without, if it is there.
    #[wasm_bindgen(js_name = numberOfDrawing)]
    pub fn number_of_drawing(&self, editor: &ShapesEditor, is_filtered: bool) -> Option<usize> {
        self.0.number_of(&list_of(editor, is_filtered), &editor.document().shape()?)
    }

    /// About how many bytes the list makes in `format`.
    #[wasm_bindgen(js_name = fileSize)]
    pub fn file_size(&self, editor: &ShapesEditor, format: &str) -> Outcome<f64> {
        let export = editor.export(format, String::new(), self.count(editor))?;
        Ok(export.size(&self.0, &editor.query()) as f64)
    }

    pub fn pages(&self, editor: &ShapesEditor) -> usize {
        Sheet::new(&editor.query(), String::new(), self.count(editor) as u64).pages() as usize
    }

    /// One page of the sheet as an SVG file, counted from 0.
    pub fn page(&self, editor: &ShapesEditor, title: String, page: usize) -> Vec<u8> {
        let sheet = Sheet::new(&editor.query(), title, self.count(editor) as u64);
        let length = sheet.per_page() as usize;
        let entries = self.0.entries(&editor.query(), page * length..(page + 1) * length);
        sheet.page(page as u64, &entries)
    }
}
