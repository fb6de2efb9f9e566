//! Sorts lists of shapes by their facets, and makes worksheets of them.

#![cfg_attr(target_family = "wasm", no_main)]

use popomino_core::Error;
use popomino_core::shape::ShapeError;
use popomino_core::shape::listing::{Sorting, Verdicts};
use popomino_view::shape::worksheet::{Marking, Pages, Worksheet};
use popomino_view::{Scene, Theme, svg};
use popomino_wasm::data::{MarkingRequest, SortingRequest, WorksheetPages};
use popomino_wasm::{Outcome, export_job, from_js, to_js};
use wasm_bindgen::prelude::*;

popomino_wasm::module!();

export_job!(SortShapes(Sorting): start_sorting("Types.SortingRequest") -> sorted("Uint32Array"));

fn start_sorting(SortingRequest { n, part, facet }: SortingRequest) -> Result<Sorting, ShapeError> {
    Sorting::new(n, part, facet.parse()?)
}

fn sorted(verdicts: Verdicts) -> Outcome {
    Ok(verdicts.into())
}

export_job!(MarkShapes(Marking): start_marking("Types.MarkingRequest") -> marked("boolean[]"));

fn start_marking(MarkingRequest { facet, shapes }: MarkingRequest) -> Result<Marking, Error> {
    Marking::new(facet.parse()?, &shapes)
}

fn marked(answers: Vec<bool>) -> Outcome {
    to_js(&answers)
}

#[wasm_bindgen(js_name = worksheetPages, unchecked_return_type = "Types.WorksheetPages")]
pub fn worksheet_pages(
    #[wasm_bindgen(unchecked_param_type = "Types.Worksheet")] worksheet: JsValue,
) -> Outcome {
    let Pages { questions, key } = from_js::<Worksheet>(worksheet)?.pages()?;
    let files = |pages: Vec<Scene>| {
        pages.iter().map(|page| svg::document(page, Theme::Light, "")).collect()
    };
    to_js(&WorksheetPages { questions: files(questions), key: files(key) })
}
