//! What the playground reads and writes: text for any tool, other sites' links, and the boards of a
//! student's program. It also serves `simulate()`.

#![cfg_attr(target_family = "wasm", no_main)]

mod judge;

use popomino_core::chain::sites::Site;
use popomino_core::chain::{Document, Game, Report, Scoring, Study};
use popomino_core::internal::chain::SiteError;
use popomino_core::internal::input::{self, AllTools};
use popomino_core::internal::text;
use popomino_core::link::{self, Caption};
use popomino_core::{lesson, source};
use popomino_wasm::data::{ChainFlags, Exported, Found, Note, Reading};
use popomino_wasm::{Outcome, from_js, to_js};
use wasm_bindgen::prelude::*;

popomino_wasm::module!(small);
popomino_wasm::export_reader!(AllTools);

/// Every document in `text`, of whichever tool.
#[wasm_bindgen(unchecked_return_type = "Types.Reading")]
pub fn read(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Types.Expected")] expected: JsValue,
) -> Outcome {
    to_js(&Reading::from(input::read::<AllTools>(text, &from_js(expected)?)?))
}

/// The one document in `text`, of whichever tool.
#[wasm_bindgen(js_name = readAny, unchecked_return_type = "Types.Found")]
pub fn read_any(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Types.Expected")] expected: JsValue,
) -> Outcome {
    to_js(&Found::from(input::read::<AllTools>(text, &from_js(expected)?)?.only()?))
}

/// Refuses a file that is too large to read.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(bytes: f64) -> Outcome<()> {
    Ok(text::check_size(bytes as usize)?)
}

/// Checks any tool's CODE, and says whose it is.
#[wasm_bindgen(js_name = toolOf, unchecked_return_type = "Types.ToolName")]
pub fn tool_of(code: &str) -> Outcome<String> {
    Ok(link::tool_of(code)?.name().to_owned())
}

#[wasm_bindgen(js_name = withCaption)]
pub fn with_caption(code: &str, caption: &str) -> Outcome<String> {
    Ok(link::with_caption(code, &Caption::new(caption)?)?)
}

/// Any CODE, with its boards cropped.
#[wasm_bindgen]
pub fn cropped(code: &str) -> String {
    popomino_view::lesson::cropped(code)
}

/// The source text of any CODE.
#[wasm_bindgen(js_name = writeSource)]
pub fn write_source(code: &str) -> Outcome<String> {
    Ok(source::write(code)?)
}

/// A chain CODE as a link for `site`, which is `ishikawa`, `pon2`, `nexus` or `puyop`.
#[wasm_bindgen(js_name = exportLink, unchecked_return_type = "Types.Exported")]
pub fn export_link(code: &str, site: &str) -> Outcome {
    let site = Site::from_name(site).ok_or(SiteError::Unknown)?;
    let export = Study::from_code(&lesson::only_page(code)?)?.export(site)?;
    to_js(&Exported { url: export.url, losses: Note::all(&export.losses) })
}

/// The JSON of `popomino chain --json`.
#[wasm_bindgen(unchecked_return_type = "Types.Report")]
pub fn simulate(
    code: &str,
    #[wasm_bindgen(unchecked_param_type = "Types.ChainFlags")] flags: JsValue,
) -> Outcome {
    let ChainFlags { rules, size, pop } = from_js(flags)?;
    let mut document = Document::from_code(code)?;
    document.overrule(size, rules.as_deref().and_then(Scoring::from_name), pop)?;
    to_js(&Report::new(&document, &Game::new(&document)))
}
