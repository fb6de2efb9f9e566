//! Cuts source text into pages, each with its fields and the lines of its grid.

use std::{iter, mem};

use super::SourceError;
use super::keys::{self, Key};
use super::page::{Field, Page};
use crate::Error;
use crate::lesson::Lesson;
use crate::text::{Note, half_width, is_invisible, quoted, source_lines};

/// The pages of `text`: one at least, and no more than it takes to be refused as too many.
pub(super) fn pages(text: &str) -> Result<Vec<Page<'_>>, Error> {
    let (mut pages, mut page) = (Vec::new(), Page::default());
    let mut lines = lines(text).peekable();
    while let Some((number, line)) = lines.next().filter(|_| pages.len() <= Lesson::MAX_PAGES) {
        if matches!(line.trim(), "---" | "—") {
            pages.extend(Some(mem::take(&mut page)).filter(|page| !page.is_empty()));
        } else if let Some(field) = field_at(number, line, &mut lines) {
            if page.field(field.key.name).is_some() {
                return Err(field.fault(0, SourceError::Repeated));
            }
            page.fields.push(field);
        } else if let Some((word, key)) = near_miss(line) {
            let (word, known) = (quoted(&word), key.name.to_owned());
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

/// The fields that `text` starts with, past any other line of the form `Word: …`. A slip of a key
/// counts as that key.
pub(super) fn first_fields(text: &str) -> impl Iterator<Item = Field> {
    let mut lines = lines(text).peekable();
    let next = move || {
        let (number, line) = lines.next()?;
        let field = field_at(number, line, &mut lines).or_else(|| mistyped_field(number, line));
        (field.is_some() || labelled(line).is_some()).then_some(field)
    };
    iter::from_fn(next).flatten().take(keys::KEYS.len())
}

/// Headings such as `No: 3` and `Tile: red` are near a short key, or one that takes any words.
fn mistyped_field(number: usize, line: &str) -> Option<Field> {
    let (_, key) =
        near_miss(line).filter(|(_, key)| key.name.len() > 4 && !key.example.is_empty())?;
    let (_, value) = labelled(line).or_else(|| first_word(line))?;
    Some(Field { key, line: number, value: value.trim().to_owned() })
}

/// Whether some line is labelled, or is a key that lacks its colon.
pub(super) fn mentions_key(text: &str) -> bool {
    lines(text).any(|(_, line)| labelled(line).is_some() || near_miss(line).is_some())
}

/// The lines that hold anything, each after its number. A Markdown fence may have been copied along.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = source_lines(text).map(|line| line.trim_start_matches(is_invisible));
    let is_fence = |line: &str| line.starts_with("```") || line.starts_with("~~~");
    (1..).zip(lines).filter(move |(_, line)| !line.trim().is_empty() && !is_fence(line.trim()))
}

/// The field that starts on `line`, with those of the `rest` that continue it.
fn field_at<'a>(
    number: usize,
    line: &str,
    rest: &mut iter::Peekable<impl Iterator<Item = (usize, &'a str)>>,
) -> Option<Field> {
    let (word, value) = labelled(line)?;
    let mut field =
        Field { key: keys::named(&word)?, line: number, value: value.trim().to_owned() };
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
fn labelled(line: &str) -> Option<(String, &str)> {
    let (word, rest) = first_word(line)?;
    let value = rest.trim_start().strip_prefix([':', '：'])?;
    (!value.starts_with("//")).then_some((word, value))
}

/// A misspelt key, or a key without its colon.
fn near_miss(line: &str) -> Option<(String, &'static Key)> {
    if let Some((word, value)) = labelled(line) {
        return keys::near(&word, value).map(|key| (word, key));
    }
    // A row may spell a key, as purple, nuisance and purple do.
    let is_cell = |sign: char| half_width(sign).is_ascii_uppercase() || "．.#, \t".contains(sign);
    let (word, value) = first_word(line).filter(|_| !line.chars().all(is_cell))?;
    // A sentence may start with a word that is like a key, but has more words than a value.
    let is_one_value =
        value.starts_with(' ') && value.split_whitespace().count() == 1 && word.len() > 2;
    let key = keys::named(&word).or_else(|| keys::near(&word, value).filter(|_| is_one_value))?;
    Some((line.trim().to_owned(), key))
}

fn first_word(line: &str) -> Option<(String, &str)> {
    let is_in_key =
        |sign: char| half_width(sign).is_ascii_alphabetic() || matches!(sign, '-' | '_');
    let line = line.trim_start();
    let (word, rest) = line.split_at(line.find(|sign| !is_in_key(sign)).unwrap_or(line.len()));
    (!word.is_empty()).then(|| (word.chars().map(half_width).collect(), rest))
}
