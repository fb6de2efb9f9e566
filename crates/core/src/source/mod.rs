//! Source text: any document or lesson as keys and a grid that a person can edit.
//!
//! [`write()`] gives it, and [`input::read`](crate::input::read) reads it. Both keep variations and
//! notes. The manual's docs/source-text.md lists the keys.
//!
//! ```
//! use popomino_core::{input, link::Tool, source};
//!
//! let code = input::read("queue: RG BY\nmoves: 1N {Flat.} (6N) 2N", Tool::Chain)?.only()?.code;
//! let text = source::write(&code)?;
//! assert!(text.contains("Flat.") && text.contains("6N"));
//! assert_eq!(input::read(&text, Tool::Chain)?.only()?.code, code);
//! # Ok::<(), popomino_core::Error>(())
//! ```

mod chain;
mod error;
mod goal;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod keys;
mod moves;
mod page;
mod shapes;
mod sheet;
mod split;
#[cfg(test)]
mod tests;
mod tiling;
pub(crate) mod words;

pub(crate) use error::SourceError;
use page::Page;
use sheet::Sheet;

use crate::chain::Study;
use crate::input::expected::Readers;
use crate::input::fault::InputError;
use crate::lesson::Lesson;
use crate::link::{self, Tool};
use crate::text::Note;
use crate::{Error, Message, shape};

/// Tells source text from a grid under headings such as `Goal: win`: one of the fields that it
/// starts with has a valid value.
pub(crate) fn has_valid_field<R: Readers>(text: &str, usual: Tool) -> Result<bool, Error> {
    /// A field with one of these faults is well formed, and may be valid with the rest of its page.
    const WELL_FORMED: [&str; 8] = [
        "caption-too-long",
        "opens-past-end",
        "piece-misplaced",
        "queue-misplaced",
        "shape-ambiguous",
        "source-cell-outside",
        "source-move-outside",
        "source-no-pair",
    ];
    for field in split::first_fields(text) {
        match read_page::<R>(&mut Page { fields: vec![field], ..Page::default() }, usual) {
            Err(fault) if fault.code() == "reader-missing" => return Err(fault),
            Err(fault) if !WELL_FORMED.contains(&fault.code()) => {}
            _ => return Ok(true),
        }
    }
    Ok(false)
}

/// Whether `text` can only be source text with a fault, as it has keys and no grid. Where source
/// `is_expected`, any key or slip of one will do.
pub(crate) fn is_meant(text: &str, is_expected: bool) -> bool {
    if is_expected {
        return split::mentions_key(text);
    }
    let has_no_grid = |pages: Vec<Page>| !pages.iter().any(Page::has_grid);
    split::first_fields(text).next().is_some()
        && !text.contains('/')
        && split::pages(text).is_ok_and(has_no_grid)
}

/// The CODE that `text` describes, and the notes on it. A page that names no tool, and has no key of
/// one, is for `usual`. A file may not have lost characters that would be kept.
pub(crate) fn read<R: Readers>(
    text: &str,
    usual: Tool,
    is_file: bool,
) -> Result<(String, Vec<Note>), Error> {
    let mut pages = split::pages(text)?;
    if is_file {
        pages.iter().try_for_each(Page::refuse_garbled)?;
    }
    let title = pages[0].words("title")?;
    let (mut codes, mut notes) = (Vec::new(), Vec::new());
    for (index, page) in pages.iter_mut().enumerate() {
        if let Some(title) = page.field("title").filter(|_| index > 0) {
            return Err(title.fault(0, SourceError::LateTitle));
        }
        let code = read_page::<R>(page, usual);
        page.refuse_unindented(code.as_ref().err())?;
        codes.push(code?);
        notes.append(&mut page.notes);
    }
    if title.is_none() && codes.len() == 1 {
        return Ok((codes.remove(0), notes));
    }
    let lesson = Lesson { title: title.unwrap_or_default(), pages: codes };
    lesson.validate()?;
    Ok((lesson.to_code(), notes))
}

fn read_page<R: Readers>(page: &mut Page, usual: Tool) -> Result<String, Error> {
    match page.tool(usual)? {
        Tool::Chain if R::CHAINS => Ok(chain::read(page)?.to_code()),
        Tool::Shapes if R::SHAPES => Ok(shapes::read(page)?.to_code()),
        Tool::Tiling if R::TILING => Ok(tiling::read(page)?.to_code()),
        _ => Err(InputError::ReaderMissing.into()),
    }
}

/// The source text of any CODE. Reading it gives that CODE again, but for the day on which an
/// empty daily calendar was last opened.
pub fn write(code: &str) -> Result<String, Error> {
    let (lesson, mut sheet) = (Lesson::around(code)?, Sheet::default());
    if link::tool_of(code)? == Tool::Lesson {
        sheet.field("title", words::escaped(&lesson.title));
    }
    for (index, page) in lesson.pages.iter().enumerate() {
        if index > 0 {
            sheet.next_page();
        }
        match link::tool_of(page)? {
            Tool::Shapes => shapes::write(&mut sheet, &shape::Document::from_code(page)?),
            Tool::Tiling => tiling::write(&mut sheet, &crate::tiling::Document::from_code(page)?),
            _ => chain::write(&mut sheet, &Study::from_code(page)?),
        }
    }
    Ok(sheet.text)
}
