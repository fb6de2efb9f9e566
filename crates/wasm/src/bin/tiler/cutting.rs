//! A file to cut, and the check of a calendar's dates.

use popomino_core::Error;
use popomino_core::internal::tiling::DateCheck;
use popomino_core::tiling::{Date, Document};
use popomino_wasm::data::{Cutting, Note};
use popomino_wasm::{Outcome, export_job, from_js, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "Types.Cutting")]
pub fn cut(
    code: &str,
    #[wasm_bindgen(unchecked_param_type = "Types.CutOptions")] options: JsValue,
    months: Vec<String>,
) -> Outcome {
    let document = Document::from_code(code)?;
    let file = popomino_view::tiling::cut::cut(&document, &from_js(options)?, &months)?;
    let notes = Note::all(&file.notes);
    to_js(&Cutting { file, notes, has_doubtful_dates: document.has_doubtful_dates() })
}

export_job!(CheckDates(DateCheck): check("string") -> failing("string[]"));

fn check(code: String) -> Result<DateCheck, Error> {
    DateCheck::new(&Document::from_code(&code)?)
}

fn failing(dates: Vec<Date>) -> Outcome {
    to_js(&dates)
}
