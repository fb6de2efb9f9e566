//! The one way in. Whatever is opened, pasted, embedded or piped in is given to [`read`].
//!
//! ```
//! use popomino_core::input::{AllTools, Expected, read_one};
//! use popomino_core::link::Tool;
//!
//! let expected = Expected::new(Tool::Chain);
//! let code = read_one::<AllTools>("RRRR..", &expected)?.code;
//! for text in ["tool: chain\nRRRR..".to_owned(), format!("https://example.org/#{code}")] {
//!     assert_eq!(read_one::<AllTools>(&text, &expected)?.code, code);
//! }
//! # Ok::<(), popomino_core::Error>(())
//! ```

mod expected;
mod grids;
mod links;
#[cfg(test)]
mod tests;
mod tiling;

pub use expected::{AllTools, Entrance, Expected, OnlyChains, OnlyShapes, OnlyTiling, Readers};
pub use tiling::TilingOptions;

use crate::link::{self, LinkError, Tool};
use crate::source::{self, SourceError};
use crate::text::{GARBLED, TextError, check_size, is_invisible, source_lines};
use crate::{Error, Fact, Message, lesson};

/// The first line of a fenced block, for Markdown engines that drop the name of its language.
pub const LANGUAGE: &str = "popomino";

crate::messages! {
    pub enum InputError {
        ReaderMissing = "reader-missing": "This is for another of Popomino's tools.",
        CellsInSource = "cells-in-source": "In source text, # always marks the cells. Swap the signs, or give the grid without its keys.",
    }
}

/// How the documents were written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Form {
    Links,
    Source,
    Grid,
}

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub form: Form,
    /// One at least. Among several links, one that cannot be read keeps its place.
    pub documents: Vec<Result<Found, Error>>,
    /// On the text as a whole.
    pub notes: Vec<Error>,
}

/// A document, and the notes on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub form: Form,
    pub code: String,
    pub notes: Vec<Error>,
}

impl Reading {
    fn new(form: Form, codes: Vec<String>, notes: Vec<impl Into<Error>>) -> Self {
        let found = |code| Ok(Found { form, code, notes: Vec::new() });
        let documents = codes.into_iter().map(found).collect();
        Self { form, documents, notes: notes.into_iter().map(Into::into).collect() }
    }

    /// The document with all the notes, unless there are different ones.
    pub fn only(mut self) -> Result<Found, Error> {
        let count = self.documents.len();
        self.documents.dedup();
        match (self.documents.len(), self.form) {
            (1, _) => {
                let mut found = self.documents.remove(0)?;
                found.notes.splice(..0, self.notes);
                Ok(found)
            }
            (_, Form::Links) => Err(LinkError::Several { count }.into()),
            _ => Err(TextError::SeveralBoards { count }.into()),
        }
    }
}

/// The documents in `text`: source text, links or grids, in that order of precedence.
///
/// With the readers of only one tool, it gives what it would with all, or else `reader-missing`.
pub fn read<R: Readers>(text: &str, expected: &Expected) -> Result<Reading, Error> {
    check_size(text.len())?;
    if text.contains('\0') {
        return Err(TextError::NotText.into());
    }
    let text = without_language(text);
    let mut reading =
        read_any::<R>(&text, expected).map_err(|fault| blame_encoding(fault, &text))?;
    if R::TILING && reading.form != Form::Grid {
        for found in reading.documents.iter_mut().flatten() {
            expected.tiling.overrule(found)?;
        }
    }
    Ok(reading)
}

/// As [`read`], for an entrance that takes one document of the expected tool. A lesson of one page
/// stands for that page, since a bare grid may be headed `title:`.
pub fn read_one<R: Readers>(text: &str, expected: &Expected) -> Result<Found, Error> {
    let mut found = read::<R>(text, expected)?.only()?;
    if expected.tool == Tool::Lesson {
        return Ok(found);
    }
    found.code = lesson::only_page(&found.code)?;
    match (link::tool_of(&found.code)?, found.form) {
        (tool, _) if tool == expected.tool => Ok(found),
        (tool, Form::Source) => Err(SourceError::WrongTool { tool: tool.name().into() }.into()),
        _ => Err(LinkError::WrongTool.into()),
    }
}

fn read_any<R: Readers>(text: &str, expected: &Expected) -> Result<Reading, Error> {
    let read_source = || {
        if expected.cells.is_some_and(|sign| sign != '#') {
            return Err(InputError::CellsInSource.into());
        }
        let (code, notes) = source::read::<R>(text, expected.tool, expected.is_file)?;
        Ok(Reading::new(Form::Source, vec![code], notes))
    };
    if expected.entrance == Entrance::Address {
        return links::read::<R>(text)?.ok_or(LinkError::Damaged.into());
    }
    if text.trim_matches(is_unseen).is_empty() {
        return Err(TextError::Empty.into());
    }
    if expected.entrance == Entrance::Pieces || expected.digits.is_some() {
        return links::read::<R>(text)?.map_or_else(|| grids::read::<R>(text, expected), Ok);
    }
    if source::has_valid_field::<R>(text, expected.tool)? {
        return read_source();
    }
    if let Some(reading) = links::read::<R>(text)? {
        return Ok(reading);
    }
    if source::is_meant(text, expected.entrance == Entrance::Source) {
        return read_source();
    }
    grids::read::<R>(text, expected)
}

fn is_unseen(sign: char) -> bool {
    sign.is_whitespace() || is_invisible(sign)
}

/// Whether the first line of `text` says that it is ours.
pub fn names_language(text: &str) -> bool {
    let first = source_lines(text.trim_start_matches(is_unseen)).next().unwrap_or_default();
    first.trim_end_matches(is_unseen).eq_ignore_ascii_case(LANGUAGE)
}

/// The line of [`LANGUAGE`] is left blank, so that the others keep their numbers.
fn without_language(text: &str) -> String {
    let mut rest = text.to_owned();
    if names_language(text) {
        let start = text.len() - text.trim_start_matches(is_unseen).len();
        rest.replace_range(start..start + LANGUAGE.len(), "");
    }
    rest
}

/// Characters that did not decode are the cause of a fault on their line, or of finding no grid.
fn blame_encoding(fault: Error, text: &str) -> Error {
    let facts = fault.facts();
    let is_at = |line| {
        facts
            .iter()
            .any(|fact| matches!(fact, ("line" | "key_line", Fact::Number(at)) if *at == line))
    };
    let is_anywhere = matches!(fault.code(), "text-no-board" | "text-no-cells" | "piece-unknown");
    let mut garbled = (1..).zip(source_lines(text)).filter(|(_, text)| text.contains(GARBLED));
    garbled
        .find(|&(line, _)| is_anywhere || is_at(line))
        .map_or(fault, |(line, _)| TextError::Encoding { line }.into())
}
