//! Every tiling: by number for the page, and as a stream for `tilings()`.

use popomino_core::internal::report::Reporter;
use popomino_core::internal::tiling::{Catalog, Chart, Indexer, Listing};
use popomino_core::tiling::Document;
use popomino_core::{Error, Job};
use popomino_wasm::{Outcome, export_job, from_js, to_js};
use wasm_bindgen::prelude::*;

/// Leaves most of a frame to the page, as the stream runs on its thread.
const SLICE_MICROSECONDS: u64 = 2000;

export_job!(ChartTilings(Indexer): index("string") -> charted("Uint32Array | null"));

fn index(code: String) -> Result<Indexer, Error> {
    Indexer::new(&Document::from_code(&code)?)
}

fn charted(chart: Option<Chart>) -> Outcome {
    Ok(chart.map_or(JsValue::NULL, |chart| chart.to_words().into()))
}

/// Its numbers are decimal digits, since they can be of any size.
#[wasm_bindgen]
#[derive(Debug)]
pub struct TilingCatalog {
    document: Document,
    catalog: Catalog,
}

#[wasm_bindgen]
impl TilingCatalog {
    /// `chart` must be what `ChartTilings` gave for `code`.
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, chart: &[u32]) -> Outcome<Self> {
        let document = Document::from_code(code)?;
        Ok(Self { catalog: Catalog::new(&document, Chart::from_words(chart))?, document })
    }

    /// The CODE with that tiling.
    pub fn tiling(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] number: JsValue,
    ) -> Outcome<Option<String>> {
        let Some(placed) = self.catalog.tiling(from_js(number)?) else { return Ok(None) };
        self.document.placed = placed;
        Ok(Some(self.document.to_code()))
    }

    #[wasm_bindgen(js_name = numberOf)]
    pub fn number_of(&self, code: &str) -> Outcome<Option<String>> {
        Ok(self.catalog.number_of(&Document::from_code(code)?).map(|number| number.to_string()))
    }
}

/// The items of `tilings()`.
#[wasm_bindgen]
#[derive(Debug)]
pub struct TilingList {
    listing: Listing,
    reporter: Reporter,
    is_done: bool,
}

#[wasm_bindgen]
impl TilingList {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, distinct: bool) -> Outcome<Self> {
        let document = Document::from_code(code)?;
        let listing = Listing::new(&document, distinct)?;
        Ok(Self { listing, reporter: Reporter::new(&document), is_done: false })
    }

    /// The next tilings, which may be none, or `undefined` at the end.
    #[wasm_bindgen(unchecked_return_type = "Types.Tiling[] | undefined")]
    pub fn batch(&mut self) -> Outcome {
        if self.is_done {
            return Ok(JsValue::UNDEFINED);
        }
        self.is_done = self.listing.step(SLICE_MICROSECONDS);
        let tilings = self.listing.take();
        to_js(&Vec::from_iter(tilings.iter().map(|placed| self.reporter.report(placed))))
    }

    pub fn progress(&self) -> f64 {
        self.listing.progress()
    }
}
