//! Source text: any document as keys and a grid that a person can edit. docs/source-text.md
//! describes it.
//!
//! The text is cut into pages of fields, and each tool takes the fields that it knows.

mod chain;
mod goal;
mod keys;
mod moves;
mod page;
mod shapes;
mod sheet;
mod split;
#[cfg(test)]
mod tests;
mod tiling;
mod words;

use page::Page;
use sheet::Sheet;

use crate::chain::Study;
use crate::lesson::Lesson;
use crate::link::{self, Tool, intact_code_in};
use crate::text::Note;
use crate::{Error, Message, shape};

crate::messages! {
    /// Why source text was refused.
    enum SourceError {
        Place { key_line: usize, key: String } = "source-place": "Line {key_line}, {key}: ",
        NearMiss { line: usize, word: String, known: String } = "source-near-miss": "Line {line}: “{word}” is not a key. Did you mean “{known}:”?",
        Repeated = "source-repeated": "This key is given twice. A line of --- starts the next page.",
        OtherTools { tool: String } = "source-other-tools-key": "This key does not go with “tool: {tool}”.",
        LateTitle = "source-late-title": "Only the first page has the title. Use “caption:” for a page's own words.",
        Value { value: String, example: String } = "source-value": "“{value}” does not fit here. Write it like this: {example}",
        Move { word: String } = "source-move": "“{word}” is not a move. Write the column and N or S for an upright pair, as in 3N, or two columns, as in 34.",
        MoveOutside { word: String, width: usize } = "source-move-outside": "The move {word} is outside the board's {width} columns.",
        NoPair { word: String } = "source-no-pair": "The queue has no pair left for the move {word}.",
        Unclosed { sign: String } = "source-unclosed": "A “{sign}” is never closed.",
        Astray { sign: String } = "source-astray": "A “{sign}” must follow a move.",
        CellOutside { cell: String } = "source-cell-outside": "The cell {cell} is outside the board.",
        WrongTool { tool: String } = "source-wrong-tool": "This text is for another of Popomino's tools: {tool}.",
    }
}

/// What a source text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Its CODE.
    pub document: String,
    /// What was skipped.
    pub notes: Vec<Note>,
}

/// Whether a text is taken as source on its first key alone, or only if that has a valid value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    /// It may be a board under a heading such as `Goal: win`.
    Guessed,
    /// It stands where source is expected, as in a fenced block.
    Expected,
}

impl Trust {
    pub fn expected_if(is_expected: bool) -> Self {
        if is_expected { Self::Expected } else { Self::Guessed }
    }
}

/// The CODE that `text` describes, unless it is no source text. A page that names no tool, and has
/// no key of one, is for `usual`.
pub fn read(text: &str, usual: Tool, trust: Trust) -> Option<Result<Reading, Error>> {
    let read_page = |page: &mut Page| match page.tool(usual)? {
        Tool::Shapes => Ok(shapes::read(page)?.to_code()),
        Tool::Tiling => Ok(tiling::read(page)?.to_code()),
        _ => Ok(chain::read(page, chain::any_board)?.to_code()),
    };
    let reading = is_source(text, trust, read_page).then(|| read_pages(text, read_page))?;
    // The label in `Puzzle: CODE` happens to be a key.
    let is_labelled_link = || text.trim().lines().count() == 1 && intact_code_in(text).is_some();
    if reading.is_err() && is_labelled_link() { None } else { Some(reading) }
}

/// As [`read`], for a program that takes one tiling and should not hold the other tools' readers.
pub fn read_tiling(text: &str, trust: Trust) -> Option<Result<crate::tiling::Document, Error>> {
    read_one(text, Tool::Tiling, trust, tiling::read)
}

/// As [`read_tiling`], for a list of shapes.
pub fn read_shapes(text: &str, trust: Trust) -> Option<Result<shape::Document, Error>> {
    read_one(text, Tool::Shapes, trust, shapes::read)
}

/// The CODE that `text` describes, if it has no fault, and each page is a chain with a grid of plain
/// letters. A program that calls only this is spared the readers of grids and of the other tools,
/// and asks [`read`] about the rest.
pub fn read_tidy(text: &str) -> Option<String> {
    let read_page = |page: &mut Page| match page.tool(Tool::Chain)? {
        Tool::Chain => Ok(chain::read(page, chain::no_other_board)?.to_code()),
        other => Err(SourceError::WrongTool { tool: other.name().into() }.into()),
    };
    read_pages(text, read_page).ok().map(|reading| reading.document)
}

/// The source text of any CODE. Reading it gives that CODE again.
pub fn write(code: &str) -> Result<String, Error> {
    let mut sheet = Sheet::default();
    if link::tool_of(code)? != Tool::Lesson {
        write_page(&mut sheet, code)?;
        return Ok(sheet.finish());
    }
    let lesson = Lesson::from_code(code)?;
    sheet.field("title", words::escaped(&lesson.title));
    for (index, page) in lesson.pages.iter().enumerate() {
        if index > 0 {
            sheet.next_page();
        }
        write_page(&mut sheet, page)?;
    }
    Ok(sheet.finish())
}

fn write_page(sheet: &mut Sheet, code: &str) -> Result<(), Error> {
    match link::tool_of(code)? {
        Tool::Shapes => shapes::write(sheet, &shape::Document::from_code(code)?),
        Tool::Tiling => tiling::write(sheet, &crate::tiling::Document::from_code(code)?),
        _ => chain::write(sheet, &Study::from_code(code)?),
    }
    Ok(())
}

/// Tells source text from a grid under a heading, by reading its first field alone.
fn is_source<T>(text: &str, trust: Trust, read: impl Fn(&mut Page) -> Result<T, Error>) -> bool {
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
    let Some(mut first) = split::first_field(text) else {
        return trust == Trust::Expected && split::starts_like_field(text);
    };
    trust == Trust::Expected
        || split::has_only_fields(text)
        || read(&mut first).err().is_none_or(|fault| WELL_FORMED.contains(&fault.code()))
}

fn read_pages(
    text: &str,
    read_page: impl Fn(&mut Page) -> Result<String, Error>,
) -> Result<Reading, Error> {
    let mut pages = split::pages(text)?;
    // One page past the limit is enough to be refused.
    pages.truncate(Lesson::MAX_PAGES + 1);
    let title = pages[0].words("title")?;
    let (mut codes, mut notes) = (Vec::new(), Vec::new());
    for (index, page) in pages.iter_mut().enumerate() {
        if index > 0 {
            page.refuse("title", SourceError::LateTitle)?;
        }
        codes.push(read_page(page)?);
        notes.append(&mut page.notes);
    }
    if title.is_none() && codes.len() == 1 {
        return Ok(Reading { document: codes.remove(0), notes });
    }
    let lesson = Lesson { title: title.unwrap_or_default(), pages: codes };
    lesson.check_limits()?;
    Ok(Reading { document: lesson.to_code(), notes })
}

fn read_one<T>(
    text: &str,
    tool: Tool,
    trust: Trust,
    read: fn(&mut Page) -> Result<T, Error>,
) -> Option<Result<T, Error>> {
    is_source(text, trust, read).then(|| read(&mut only_page(text, tool)?))
}

/// A title alone does not keep a page from its tool, since a bare grid may be headed so.
fn only_page(text: &str, tool: Tool) -> Result<Page<'_>, Error> {
    let mut pages = split::pages(text)?;
    let found = if pages.len() == 1 { pages[0].tool(tool)? } else { Tool::Lesson };
    if found != tool {
        return Err(SourceError::WrongTool { tool: found.name().into() }.into());
    }
    Ok(pages.swap_remove(0))
}
