//! What the playground reads and writes: files, text for any tool, and other sites' links. It also
//! serves `simulate()`.

#![cfg_attr(target_family = "wasm", no_main)]

use popomino_core::chain::sites::{self, Site, SiteError};
use popomino_core::chain::text::{self as boards, Size};
use popomino_core::chain::{Board, Document, Game, Report, Scoring, Study};
use popomino_core::link::{self, Caption, Tool};
use popomino_core::source::{self, Trust};
use popomino_core::text::{self, CellReading};
use popomino_core::{Message, lesson, shape, tiling};
use popomino_wasm::data::{ChainFlags, Exported, Note, Reading};
use popomino_wasm::{Outcome, from_js, to_js};
use wasm_bindgen::prelude::*;

popomino_wasm::module!(small);

/// Checks any tool's CODE, and says whose it is.
#[wasm_bindgen(js_name = toolOf, unchecked_return_type = "'chain' | 'shapes' | 'tiling' | 'lesson'")]
pub fn tool_of(code: &str) -> Outcome<String> {
    Ok(link::tool_of(code)?.name().to_owned())
}

#[wasm_bindgen(js_name = withCaption)]
pub fn with_caption(code: &str, caption: &str) -> Outcome<String> {
    Ok(link::with_caption(code, &Caption::new(caption)?)?)
}

/// The text of a file, whatever its encoding.
#[wasm_bindgen(js_name = textOfFile)]
pub fn text_of_file(bytes: &[u8]) -> Outcome<String> {
    Ok(text::decode(bytes)?)
}

/// The most bytes that are read as text.
#[wasm_bindgen(js_name = textLimit)]
pub fn text_limit() -> usize {
    text::MAX_BYTES
}

/// Every link in `input`: ours as CODEs, and those of the sites that we read.
#[wasm_bindgen(js_name = linksIn)]
pub fn links_in(input: &str) -> Vec<String> {
    link::links_in(input)
}

/// The CODE of the one board in `text`, or of the one page that it is the source of.
#[wasm_bindgen(js_name = readBoard)]
pub fn read_board(text: &str, is_fenced: bool) -> Outcome<String> {
    match source::read(text, Tool::Chain, Trust::expected_if(is_fenced)) {
        Some(read) => Ok(lesson::only_page(&read?.document)?),
        None => Ok(Document::new(text.parse()?).to_code()),
    }
}

/// The CODE that `text` describes, unless it is no source text. A page is for `usual_tool` unless
/// its keys say otherwise.
#[wasm_bindgen(js_name = readSource, unchecked_return_type = "Types.Reading | undefined")]
pub fn read_source(text: &str, usual_tool: &str, is_expected: bool) -> Outcome {
    let named = [Tool::Shapes, Tool::Tiling].into_iter().find(|tool| tool.name() == usual_tool);
    match source::read(text, named.unwrap_or(Tool::Chain), Trust::expected_if(is_expected)) {
        Some(Ok(read)) => reading([read.document], &read.notes),
        Some(Err(fault)) => Err(fault.into()),
        None => Ok(JsValue::UNDEFINED),
    }
}

/// The source text of any CODE.
#[wasm_bindgen(js_name = writeSource)]
pub fn write_source(code: &str) -> Outcome<String> {
    Ok(source::write(code)?)
}

/// A CODE for each board in `input`. With `letters`, digit k stands for the k-th of them.
#[wasm_bindgen(js_name = readBoards, unchecked_return_type = "Types.Reading")]
pub fn read_boards(input: &str, letters: Option<String>) -> Outcome {
    let read = match letters {
        Some(letters) => boards::read_digits(input, Size::default(), &letters)?,
        None => boards::read(input, Size::default())?,
    };
    reading(read.boards.into_iter().map(|board| Document::new(board).to_code()), &read.notes)
}

/// The one board in `input`, to take the place of that in `code`. Text does not say which rows are
/// hidden, so an unusual board keeps its size if it can.
#[wasm_bindgen(js_name = readBoardLike, unchecked_return_type = "Types.Reading")]
pub fn read_board_like(input: &str, code: &str) -> Outcome {
    let size @ (width, visible, hidden) = Document::from_code(code)?.board.size();
    let own_size = Size { visible: Some((width, visible)), hidden: Some(hidden) };
    let read = match boards::read(input, own_size) {
        Ok(read) if size != Board::STANDARD_SIZE => read,
        _ => boards::read(input, Size::default())?,
    };
    let notes = read.notes.clone();
    reading([Document::new(read.only_board()?).to_code()], &notes)
}

/// Cells as text, read as a region to tile, or else as a shape to inspect. A region, or several
/// pieces, go into the tiling whose CODE is `onto`.
#[wasm_bindgen(js_name = readCells, unchecked_return_type = "Types.Reading")]
pub fn read_cells(input: &str, as_region: bool, onto: Option<String>) -> Outcome {
    if as_region {
        let onto = onto.as_deref().map(tiling::Document::from_code).transpose()?;
        let (document, notes) = popomino_view::tiling::paste(input, onto.unwrap_or_default())?;
        return reading([document.to_code()], &notes);
    }
    let CellReading { cells, notes } = text::read_cells(input)?;
    reading([shape::Document::inspecting(&cells)?.to_code()], &notes)
}

/// The CODE for another site's link, and what was left out of it.
#[wasm_bindgen(js_name = readSiteLink, unchecked_return_type = "Types.Reading")]
pub fn read_site_link(link: &str) -> Outcome {
    let import = sites::import(link)?;
    reading([import.study.to_code()], &import.losses)
}

/// A chain CODE as a link for `site`, which is `ishikawa`, `pon2`, `nexus` or `puyop`.
#[wasm_bindgen(js_name = exportLink, unchecked_return_type = "Types.Exported")]
pub fn export_link(code: &str, site: &str) -> Outcome {
    let site = Site::from_name(site).ok_or(SiteError::Unknown)?;
    let export = Study::from_code(code)?.export(site)?;
    to_js(&Exported { url: export.url, losses: Note::all(&export.losses) })
}

/// The JSON of `popomino chain --json`. `input` is a CODE or text.
#[wasm_bindgen(unchecked_return_type = "Types.Report")]
pub fn simulate(
    input: &str,
    is_code: bool,
    #[wasm_bindgen(unchecked_param_type = "Types.ChainFlags")] flags: JsValue,
) -> Outcome {
    let ChainFlags { rules, size, hidden, pop } = from_js(flags)?;
    let size = Size { visible: size, hidden };
    let mut document = match source::read(input, Tool::Chain, Trust::Guessed) {
        Some(read) => Document::from_code(&lesson::only_page(&read?.document)?)?,
        None if is_code => Document::from_code(&lesson::only_page(input)?)?,
        None => Document::new(boards::read(input, size)?.only_board()?),
    };
    document.overrule(size, rules.as_deref().and_then(Scoring::from_name), pop)?;
    to_js(&Report::new(&document, &Game::new(&document)))
}

fn reading(codes: impl IntoIterator<Item = String>, notes: &[impl Message]) -> Outcome {
    to_js(&Reading { codes: Vec::from_iter(codes), notes: Note::all(notes) })
}
