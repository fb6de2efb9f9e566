//! Cuts source text into pages, each with its fields and the lines of its grid.

use super::SourceError;
use super::keys::{self, Key};
use super::page::{Field, Page};
use crate::Error;
use crate::text::{Note, check_size, quoted};

/// The pages of `text`, of which there is one at least.
pub(super) fn pages(text: &str) -> Result<Vec<Page<'_>>, Error> {
    check_size(text.len())?;
    let (mut pages, mut page) = (Vec::new(), Page::default());
    let mut lines = lines(text).peekable();
    while let Some((number, line)) = lines.next() {
        if matches!(line.trim(), "---" | "—") {
            if !page.is_empty() {
                pages.push(page);
            }
            page = Page::default();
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
    !text.contains(['/']) && pages(text).is_ok_and(|pages| !pages.iter().any(Page::has_grid))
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
