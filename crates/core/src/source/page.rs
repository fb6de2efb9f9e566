//! One page of source text, from which a tool takes its values.

use super::keys::{self, Key};
use super::{SourceError, words};
use crate::link::{Caption, Tool};
use crate::text::{GARBLED, Note, TextError, is_invisible, narrow, quoted};
use crate::{Error, Grid, Message};

/// A key and its value, whose further lines follow a line break.
#[derive(Debug)]
pub(super) struct Field {
    pub key: &'static Key,
    pub line: usize,
    pub value: String,
}

#[derive(Debug, Default)]
pub(super) struct Page<'a> {
    pub fields: Vec<Field>,
    /// Each line of the grid, after its number.
    pub rows: Vec<(usize, &'a str)>,
    pub notes: Vec<Note>,
}

impl Field {
    /// Puts the key and the line before `fault`, which is `lines_in` lines below the key.
    pub fn fault(&self, lines_in: usize, fault: impl Into<Error>) -> Error {
        let (key_line, key) = (self.line + lines_in, self.key.name.to_owned());
        fault.into().at(&SourceError::Place { key_line, key })
    }

    fn bad_value(&self) -> Error {
        let (value, example) = (quoted(&self.value), self.key.example.to_owned());
        self.fault(0, SourceError::Value { value, example })
    }
}

impl Page<'_> {
    pub fn field(&self, name: &str) -> Option<&Field> {
        debug_assert!(keys::named(name).is_some(), "{name} is no key");
        self.fields.iter().find(|field| field.key.name == name)
    }

    /// The value of a key, if it is given. `read` gets it in small letters, on one line.
    pub fn value<T>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let read = |field: &Field| read(&plain(&field.value)).ok_or_else(|| field.bad_value());
        self.field(name).map(read).transpose()
    }

    /// As [`value`](Self::value), but `read` gets the value as it was typed, and gives its own error.
    pub fn parsed<T, Fault: Into<Error>>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Error> {
        let read = |field: &Field| read(&field.value).map_err(|fault| field.fault(0, fault));
        self.field(name).map(read).transpose()
    }

    pub fn number(&self, name: &str) -> Result<Option<usize>, Error> {
        self.value(name, |value| value.parse().ok())
    }

    pub fn flag(&self, name: &str, usual: bool) -> Result<bool, Error> {
        let read = |value: &str| match value {
            "yes" | "true" | "on" => Some(true),
            "no" | "false" | "off" => Some(false),
            _ => None,
        };
        Ok(self.value(name, read)?.unwrap_or(usual))
    }

    /// A caption or a title.
    pub fn words(&self, name: &str) -> Result<Option<Caption>, Error> {
        self.parsed(name, |value| Caption::new(&words::plain(value)))
    }

    /// Reports a fault at the key `name`, for one that shows only once several keys are read.
    pub fn blame<T>(&self, name: &str, outcome: Result<T, impl Into<Error>>) -> Result<T, Error> {
        outcome.map_err(|fault| match self.field(name) {
            Some(field) => field.fault(0, fault),
            None => fault.into(),
        })
    }

    /// Refuses a value with a character that did not decode.
    pub fn refuse_garbled(&self) -> Result<(), TextError> {
        let mut lines =
            self.fields.iter().flat_map(|field| (field.line..).zip(field.value.lines()));
        let garbled = lines.find(|(_, text)| text.contains(GARBLED));
        garbled.map_or(Ok(()), |(line, _)| Err(TextError::Encoding { line }))
    }

    /// Refuses a line right below a long value, if reading the page has shown it to be no row.
    /// `fault` is what that reading ended in.
    pub fn refuse_unindented(&self, fault: Option<&Error>) -> Result<(), SourceError> {
        let has_no_rows = fault.is_some_and(|fault| {
            ["text-no-board", "text-no-cells", "text-digits"].contains(&fault.code())
        });
        let is_skipped = |line| self.notes.iter().any(|note| note.skipped_line() == Some(line));
        let is_comment = |text: &str| text.trim_start().starts_with(['#', '/']);
        for field in self.fields.iter().filter(|field| field.key.may_wrap) {
            let line = field.line + field.value.split('\n').count();
            let is_below = self.rows.iter().any(|&(at, text)| at == line && !is_comment(text));
            if is_below && (has_no_rows || is_skipped(line)) {
                return Err(SourceError::Unindented { line, key: field.key.name.to_owned() });
            }
        }
        Ok(())
    }

    /// The tool that the page names, or else one that has its keys, `usual` before others. A key
    /// that is not for that tool is refused.
    pub fn tool(&self, usual: Tool) -> Result<Tool, Error> {
        let usual = if usual == Tool::Lesson { Tool::Chain } else { usual };
        let tools = [usual, Tool::Chain, Tool::Shapes, Tool::Tiling];
        let named =
            self.value("tool", |name| tools.into_iter().find(|tool| tool.name() == name))?;
        let has_keys = |tool: &Tool| self.fields.iter().all(|field| field.key.tools.contains(tool));
        let tool = named.or_else(|| tools.into_iter().find(has_keys)).unwrap_or(usual);
        if let Some(field) = self.fields.iter().find(|field| !field.key.tools.contains(&tool)) {
            return Err(field.fault(0, SourceError::OtherTools { tool: tool.name().into() }));
        }
        Ok(tool)
    }

    pub fn has_grid(&self) -> bool {
        !self.rows.is_empty()
    }

    /// The grid, if it is just rows of one length, of at most `widest` signs that `cell` knows.
    pub fn tidy_grid<T: Copy>(
        &self,
        widest: usize,
        cell: fn(char) -> Option<T>,
    ) -> Option<Grid<T>> {
        let rows = self.rows.iter().map(|(_, row)| row.trim().chars().map(cell).collect());
        let rows: Vec<Vec<T>> = rows.collect::<Option<_>>()?;
        let width = rows.first()?.len();
        let is_tidy = width <= widest && rows.iter().all(|row| row.len() == width);
        is_tidy.then(|| Grid::from_fn(width, rows.len(), |at| rows[at.y][at.x]))
    }

    /// As [`tidy_grid`](Self::tidy_grid), for rows of `#` and `.`.
    pub fn tidy_cells(&self, widest: usize) -> Option<Grid<bool>> {
        self.tidy_grid(widest, |sign| matches!(sign, '#' | '.').then_some(sign == '#'))
    }

    /// The grid's lines, each under the number that it has in the whole text.
    pub fn grid_text(&self) -> String {
        let (mut text, mut written) = (String::new(), 1);
        for &(number, row) in &self.rows {
            text.extend((written..number).map(|_| '\n'));
            text.push_str(row);
            written = number;
        }
        text
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty() && self.rows.is_empty()
    }
}

/// `value` on one line, in small letters and without full-width characters.
pub(super) fn plain(value: &str) -> String {
    let plain = |sign: char| if sign.is_whitespace() { ' ' } else { narrow(sign) };
    let signs = value.trim().chars().filter(|&sign| !is_invisible(sign));
    signs.map(|sign| plain(sign).to_ascii_lowercase()).collect()
}

/// The items of a list, which spaces or commas set apart.
pub(super) fn items(value: &str) -> impl Iterator<Item = &str> {
    value.split([' ', ',']).filter(|item| !item.is_empty())
}
