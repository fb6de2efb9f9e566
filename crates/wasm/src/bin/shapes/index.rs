//! Random access to a list. Each method is told by an editor which kind and filter are meant.

use popomino_core::internal::listing::{Census, ClassCounts, Entry, Index, Query};
use popomino_core::internal::shape::{Filter, ShapeError};
use popomino_core::shape::Document;
use popomino_view::shape::{Card, Choices, Export, Sheet, Stream};
use popomino_wasm::data::CensusRequest;
use popomino_wasm::{Outcome, export_job, to_js};
use wasm_bindgen::prelude::*;

use super::{ShapesEditor, read_format};

export_job!(TakeCensus(Census): start("Types.CensusRequest") -> taken("Uint16Array"));

fn start(CensusRequest { n, part }: CensusRequest) -> Result<Census, ShapeError> {
    Census::new(n, part).ok_or(ShapeError::Size { limit: Document::MAX_N })
}

fn taken(counts: ClassCounts) -> Outcome {
    Ok(counts.into())
}

fn filter_if(is_filtered: bool, document: &Document) -> Filter {
    if is_filtered { document.filter.clone() } else { Filter::default() }
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct ShapesIndex(Index);

impl ShapesIndex {
    fn entries(&self, editor: &ShapesEditor, start: usize, end: usize) -> Vec<Entry> {
        let Document { kind, filter, .. } = editor.document();
        self.0.entries(*kind, filter, start..end)
    }

    fn sheet(&self, editor: &ShapesEditor, title: String) -> Outcome<Sheet> {
        let Document { n, kind, .. } = *editor.document();
        let whole_list = Query::without_facets(n, kind, Filter::default())?;
        Ok(Sheet::new(&whole_list, title, self.count(editor) as u64))
    }

    pub(super) fn stream(&self, editor: &ShapesEditor) -> Stream {
        Stream::indexed(editor.document(), &self.0)
    }

    pub(super) fn export(
        &self,
        editor: &ShapesEditor,
        format: &str,
        title: String,
    ) -> Outcome<Export> {
        let sheet = self.sheet(editor, title)?;
        Ok(Export::new(read_format(format)?, || sheet))
    }
}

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
        let Document { kind, filter, .. } = editor.document();
        self.0.grow(*kind, filter)
    }

    /// The rows of every shape of the list, with its filter or without.
    pub fn rows(&self, editor: &ShapesEditor, is_filtered: bool) -> Vec<String> {
        let document = editor.document();
        let entries =
            self.0.entries(document.kind, &filter_if(is_filtered, document), 0..usize::MAX);
        entries.iter().map(|entry| entry.shape().rows()).collect()
    }

    pub fn count(&self, editor: &ShapesEditor) -> usize {
        let Document { kind, filter, .. } = editor.document();
        self.0.count(*kind, filter)
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Choices")]
    pub fn choices(&self, editor: &ShapesEditor) -> Outcome {
        to_js(&Choices::new(&self.0, editor.document()))
    }

    /// The shapes from number `start` up to `end`, counted from 0.
    #[wasm_bindgen(unchecked_return_type = "Types.Card[]")]
    pub fn cards(&self, editor: &ShapesEditor, start: usize, end: usize) -> Outcome {
        let card = |entry: &Entry| Card::new(editor.document(), &entry.shape());
        to_js(&self.entries(editor, start, end).iter().map(card).collect::<Vec<_>>())
    }

    /// The number of the inspector's shape in the list, with its filter or without, if it is there.
    #[wasm_bindgen(js_name = numberOfDrawing)]
    pub fn number_of_drawing(&self, editor: &ShapesEditor, is_filtered: bool) -> Option<usize> {
        let document = editor.document();
        self.0.number_of(document.kind, &filter_if(is_filtered, document), &document.shape()?)
    }

    /// About how many bytes the list makes in `format`.
    #[wasm_bindgen(js_name = fileSize)]
    pub fn file_size(&self, editor: &ShapesEditor, format: &str) -> Outcome<f64> {
        Ok(self.export(editor, format, String::new())?.size(&self.0, editor.document()) as f64)
    }

    pub fn pages(&self, editor: &ShapesEditor) -> Outcome<usize> {
        Ok(self.sheet(editor, String::new())?.pages() as usize)
    }

    /// One page of the sheet as an SVG file, counted from 0.
    pub fn page(&self, editor: &ShapesEditor, title: String, page: usize) -> Outcome<Vec<u8>> {
        let sheet = self.sheet(editor, title)?;
        let length = sheet.per_page() as usize;
        Ok(sheet.page(page as u64, &self.entries(editor, page * length, (page + 1) * length)))
    }
}
