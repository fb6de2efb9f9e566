//! Sorts lists of shapes by their facets, makes worksheets of them, and shows why one tiles the plane.

use popomino_core::Error;
use popomino_core::internal::listing::{Sorting, Verdicts};
use popomino_core::internal::plane::{Inquiry, Verdict};
use popomino_core::internal::shape::ShapeError;
use popomino_core::shape::Shape;
use popomino_view::shape::plane::Explanation;
use popomino_view::shape::worksheet::{Marking, Worksheet};
use popomino_wasm::data::{MarkingRequest, SortingRequest};
use popomino_wasm::{Outcome, export_job, from_js, to_js};
use wasm_bindgen::prelude::*;

export_job!(SortShapes(Sorting): start_sorting("Types.SortingRequest") -> sorted("Uint32Array"));

fn start_sorting(SortingRequest { n, part, facet }: SortingRequest) -> Result<Sorting, ShapeError> {
    Sorting::new(n, part, facet)
}

fn sorted(verdicts: Verdicts) -> Outcome {
    Ok(verdicts.into())
}

export_job!(MarkShapes(Marking): start_marking("Types.MarkingRequest") -> marked("boolean[]"));

fn start_marking(MarkingRequest { facet, shapes }: MarkingRequest) -> Result<Marking, Error> {
    Marking::new(facet, &shapes)
}

fn marked(answers: Vec<bool>) -> Outcome {
    to_js(&answers)
}

export_job!(ExplainPlane(Inquiry): start_explaining("string") -> explained("Types.Explanation"));

/// `rows` are those of a card, which always holds a shape.
fn start_explaining(rows: String) -> Outcome<Inquiry> {
    Ok(Inquiry::new(&Shape::from_name(&rows).expect_throw("not a shape")))
}

fn explained(verdict: Verdict) -> Outcome {
    to_js(&Explanation::of(&verdict))
}

#[wasm_bindgen(js_name = worksheetPages, unchecked_return_type = "Types.WorksheetPages")]
pub fn worksheet_pages(
    #[wasm_bindgen(unchecked_param_type = "Types.Worksheet")] worksheet: JsValue,
) -> Outcome {
    to_js(&from_js::<Worksheet>(worksheet)?.pages()?)
}
