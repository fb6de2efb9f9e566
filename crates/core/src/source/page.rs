//! Cuts source text into pages, each with its fields and the lines of its grid.

use super::keys::{self, Key};
use super::{SourceError, words};
use crate::link::{Caption, Tool};
use crate::text::{Note, check_size};
use crate::{Error, Grid};

/// How much of a bad value an error repeats.
const QUOTED: usize = 40;

/// A key and its value, whose further lines follow a line break.
#[derive(Debug)]
pub(super) struct Field {
    key: &'static Key,
    line: usize,
    pub value: String,
}

#[derive(Debug, Default)]
pub(super) struct Page<'a> {
    fields: Vec<Field>,
    /// Each line of the grid, after its number.
    rows: Vec<(usize, &'a str)>,
    pub notes: Vec<Note>,
}

impl Field {
    /// Says of `fault` that it is in this field, so many `lines_in`.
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

    /// As [`value`](Self::value), for a reader that has its own say on a fault and on capitals.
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

    pub fn words(&self, name: &str) -> Result<Option<Caption>, Error> {
        self.parsed(name, |value| Caption::new(&words::plain(value)))
    }

    /// Lays a fault that shows only once keys are put together at the door of one of them.
    pub fn blame<T>(&self, name: &str, outcome: Result<T, impl Into<Error>>) -> Result<T, Error> {
        outcome.map_err(|fault| match self.field(name) {
            Some(field) => field.fault(0, fault),
            None => fault.into(),
        })
    }

    pub fn refuse(&self, name: &str, fault: SourceError) -> Result<(), Error> {
        self.field(name).map_or(Ok(()), |field| Err(field.fault(0, fault)))
    }

    /// The tool that the page names, or else one that has its keys, `usual` before others.
    pub fn tool(&self, usual: Tool) -> Result<Tool, Error> {
        let tools = [usual, Tool::Chain, Tool::Shapes, Tool::Tiling];
        let named =
            self.value("tool", |name| tools.into_iter().find(|tool| tool.name() == name))?;
        let has_keys = |tool: &Tool| self.fields.iter().all(|field| field.key.tools.contains(tool));
        Ok(named.or_else(|| tools.into_iter().find(has_keys)).unwrap_or(usual))
    }

    /// Refuses the keys that are not for `tool`.
    pub fn keep_to(&self, tool: Tool) -> Result<(), Error> {
        self.tool(tool)?;
        match self.fields.iter().find(|field| !field.key.tools.contains(&tool)) {
            Some(field) => {
                Err(field.fault(0, SourceError::OtherTools { tool: tool.name().into() }))
            }
            None => Ok(()),
        }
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

    fn is_empty(&self) -> bool {
        self.fields.is_empty() && self.rows.is_empty()
    }
}

/// The pages of `text`, of which there is one at least.
pub(super) fn split(text: &str) -> Result<Vec<Page<'_>>, Error> {
    check_size(text.len())?;
    let (mut pages, mut page) = (Vec::new(), Page::default());
    let mut lines = lines(text).peekable();
    while let Some((number, line)) = lines.next() {
        if matches!(line.trim(), "---" | "—") {
            pages.extend(Some(std::mem::take(&mut page)).filter(|page| !page.is_empty()));
        } else if let Some(field) = field_at(number, line, &mut lines) {
            if page.field(field.key.name).is_some() {
                return Err(field.fault(0, SourceError::Repeated));
            }
            page.fields.push(field);
        } else if let Some((word, key)) = near_miss(line) {
            let (word, known) = (quoted(word), key.name.to_owned());
            return Err(SourceError::NearMiss { line: number, word, known }.into());
        } else if labelled(line).is_some() {
            page.notes.push(Note::Skipped { line: number, text: quoted(line.trim()) });
        } else {
            page.rows.push((number, line));
        }
    }
    if pages.is_empty() || !page.is_empty() {
        pages.push(page);
    }
    Ok(pages)
}

/// A page of the first field alone, if `text` starts with one.
pub(super) fn first_field(text: &str) -> Option<Page<'_>> {
    let mut lines = lines(text).peekable();
    let (number, line) = lines.next()?;
    Some(Page { fields: vec![field_at(number, line, &mut lines)?], ..Page::default() })
}

pub(super) fn starts_like_field(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| labelled(line).is_some())
}

/// Whether no line is left to be a grid or a link.
pub(super) fn has_only_fields(text: &str) -> bool {
    !text.contains(['/']) && split(text).is_ok_and(|pages| !pages.iter().any(Page::has_grid))
}

pub(super) fn quoted(text: &str) -> String {
    text.chars().take(QUOTED).map(|sign| if sign.is_control() { ' ' } else { sign }).collect()
}

/// In small letters and half width, as keyboards for Japanese, Korean and Chinese may not type it.
pub(super) fn plain(value: &str) -> String {
    let plain = |sign: char| if sign.is_whitespace() { ' ' } else { crate::text::narrow(sign) };
    value.trim().chars().map(|sign| plain(sign).to_ascii_lowercase()).collect()
}

/// The lines that hold anything, each after its number. A Markdown fence may have been copied along.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let text = text.trim_start_matches(['\u{feff}']);
    let lines = text.split(['\n']).flat_map(|line| line.trim_end_matches(['\r']).split(['\r']));
    let is_fence = |line: &str| line.starts_with("```") || line.starts_with("~~~");
    (1..).zip(lines).filter(move |(_, line)| !line.trim().is_empty() && !is_fence(line.trim()))
}

/// The field that starts on `line`, with those of the `rest` that continue it.
fn field_at<'a>(
    number: usize,
    line: &str,
    rest: &mut std::iter::Peekable<impl Iterator<Item = (usize, &'a str)>>,
) -> Option<Field> {
    let (word, value) = labelled(line)?;
    let mut field = Field { key: keys::named(word)?, line: number, value: value.trim().to_owned() };
    let indent = |line: &str| line.chars().take_while(|sign| sign.is_whitespace()).count();
    for next in number + 1.. {
        let continues = |&(at, other): &(usize, &str)| at == next && indent(other) > indent(line);
        let Some((_, more)) = rest.next_if(continues) else { break };
        field.value.push('\n');
        field.value.push_str(more.trim());
    }
    Some(field)
}

/// The word before a colon, and what follows that. An address has no such word.
fn labelled(line: &str) -> Option<(&str, &str)> {
    let (word, rest) = first_word(line)?;
    let value = rest.trim_start().strip_prefix([':', '：'])?;
    (!value.starts_with("//")).then_some((word, value))
}

/// A misspelt key, or a key without its colon.
fn near_miss(line: &str) -> Option<(&str, &'static Key)> {
    let is_cell = |sign: char| sign.is_ascii_uppercase() || matches!(sign, '.' | '#');
    match labelled(line) {
        Some((word, _)) => Some((word, keys::near(word)?)),
        // A row may spell a key, as purple, nuisance and purple do.
        None if line.trim().chars().all(is_cell) => None,
        None => Some((line.trim(), keys::named(first_word(line)?.0)?)),
    }
}

fn first_word(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start();
    let is_in_key = |byte: &u8| byte.is_ascii_alphabetic() || matches!(byte, b'-' | b'_');
    let length = line.bytes().take_while(is_in_key).count();
    line.split_at_checked(length).filter(|_| length > 0)
}
