//! Cuts text into lines, and undoes what keyboards, editors and markup did to them.

use std::borrow::Cow;

use super::{Note, TextError, check_size, is_invisible, narrow, quoted};

/// Stands inside a line wherever `\n` or a tag such as `<br>` starts a new row.
pub(super) const ROW_BREAK: char = '\n';
const OTHER_LINE_ENDS: [char; 5] = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// A line with something on it, if only spaces.
#[derive(Clone, Debug)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// As it was written.
    pub source: &'a str,
    /// In plain characters, without the markup around it.
    pub text: Cow<'a, str>,
    pub role: Role,
}

/// What is known of a line before its cells are looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Unknown,
    /// It is part of the grid, and may not be skipped.
    Row,
    /// It is no row, even if all its letters are cells.
    Words,
}

impl Line<'_> {
    /// Another line from the same place in the source.
    pub(super) fn with(&self, text: String, role: Role) -> Self {
        Self { text: text.into(), role, ..*self }
    }
}

/// The note about skipping `lines`, if there are any.
pub(super) fn skipped<'a>(mut lines: impl Iterator<Item = &'a Line<'a>>) -> Option<Note> {
    let first = lines.next()?;
    Some(match lines.count() {
        0 => Note::Skipped { line: first.number, text: quoted(first.source.trim()) },
        more => Note::SkippedSeveral { count: more + 1, line: first.number },
    })
}

/// Each line as it was written, whichever system saved it.
pub(crate) fn source_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// The lines of `text`, without empty ones and code fences.
pub(crate) fn lines(text: &str) -> Result<Vec<Line<'_>>, TextError> {
    check_size(text.len())?;
    let sources = source_lines(text).flat_map(|line| line.split(OTHER_LINE_ENDS));
    let mut lines: Vec<Line> = Vec::new();
    let mut is_at_prompt = false;
    for (number, source) in (1..).zip(sources) {
        let plain = plain(source);
        // Python's prompt for a further line would pass for three cells.
        let further = plain.strip_prefix("... ").filter(|_| is_at_prompt);
        is_at_prompt = further.is_some() || plain.starts_with(">>> ");
        let text = further.unwrap_or_else(|| unquoted(&plain));
        match lines.last_mut() {
            // HTML gives each cell of a table's row a line of its own.
            Some(row) if source.trim_start().starts_with("<td") => {
                row.text.to_mut().push_str(text.trim());
            }
            _ if text.is_empty() || is_fence(text) => {}
            _ => {
                let text = if text == source { source.into() } else { text.to_owned().into() };
                lines.push(Line { number, source, text, role: Role::Unknown });
            }
        }
    }
    Ok(lines)
}

/// Respells a line in ASCII where it can, without its tags and escapes.
fn plain(line: &str) -> String {
    let mut text = String::new();
    let mut tag_start = None;
    for character in line.strip_suffix('\\').unwrap_or(line).chars() {
        match character {
            '…' | '⋯' => text.push_str("..."),
            '‥' => text.push_str(".."),
            _ if is_invisible(character) => {}
            'n' | 'r' | 't' | '"' if text.ends_with('\\') => {
                text.pop();
                text.push(unescaped(character));
            }
            '<' => {
                tag_start = Some(text.len());
                text.push('<');
            }
            '>' if let Some(start) = tag_start.take()
                && let Some(meaning) = meaning_of_tag(&text[start + 1..]) =>
            {
                text.truncate(start);
                text.push_str(meaning);
            }
            _ => text.push(narrow(character)),
        }
    }
    text
}

fn unescaped(letter: char) -> char {
    match letter {
        'n' | 'r' => ROW_BREAK,
        't' => '\t',
        _ => letter,
    }
}

/// What takes the place of `<inside>`, if that is a tag or a type's parameters.
fn meaning_of_tag(inside: &str) -> Option<&'static str> {
    let name = inside.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        return None;
    }
    Some(match (name.as_str(), inside.starts_with('/')) {
        ("tr", false) => "\n|",
        ("td" | "th", true) => "|",
        ("br" | "p" | "div" | "li" | "pre" | "row", _) => "\n",
        _ => "",
    })
}

/// Takes off a mail's quote marks or a list's bullet.
fn unquoted(line: &str) -> &str {
    let trimmed = line.trim();
    if trimmed.starts_with('>') {
        let quoted = trimmed.trim_start_matches('>');
        return quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    match trimmed.split_once(' ') {
        Some(("-" | "•", item)) if !item.contains(' ') => item,
        _ => line,
    }
}

fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.strip_prefix("```").or_else(|| line.strip_prefix("~~~"));
    let is_in_name = |byte: u8| byte.is_ascii_lowercase() || b" `~+".contains(&byte);
    language.is_some_and(|name| name.bytes().all(is_in_name))
}

/// Takes off the numbers that label rows, which count up or down from one line to the next.
pub(crate) fn strip_row_numbers(lines: &mut [Line]) {
    let labels: Vec<_> = lines.iter().map(|line| label(&line.text)).collect();
    for (index, line) in lines.iter_mut().enumerate() {
        let Some((number, rest)) = &labels[index] else { continue };
        let mut near = labels[index.saturating_sub(1)..].iter().take(3).flatten();
        if near.any(|(other, _)| other.abs_diff(*number) == 1) {
            line.text = rest.clone().into();
        }
    }
}

/// The number that a line starts with, and what it labels.
fn label(line: &str) -> Option<(i32, String)> {
    let start = line.trim_start_matches([' ', '|', '"']);
    let after = start.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = start.strip_suffix(after)?.parse().ok()?;
    let spaced = after.trim_start_matches([' ', '"']);
    let rest = after.strip_prefix(". ").or_else(|| spaced.strip_prefix([':', ')', ',', ';', '\t']));
    let rest = rest.or((spaced.len() < after.len() || after.starts_with('|')).then_some(spaced))?;
    Some((number, rest.to_owned()))
}
