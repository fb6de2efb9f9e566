//! Decides what a text is, and hands it to the reader of that form.

use super::expected::{Entrance, Expected, Readers};
use super::fault::{InputError, blame_encoding};
use super::reading::{Form, Found, Reading};
use super::{grids, links};
use crate::link::{self, LinkError, Tool};
use crate::source::{self, SourceError};
use crate::text::{TextError, check_size, is_invisible, source_lines};
use crate::{Error, lesson};

/// The first line of a fenced block, for Markdown engines that drop the name of its language.
pub const LANGUAGE: &str = "popomino";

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
