//! Cuts text into lines, and undoes what keyboards, editors and markup did to them.

use super::TextError;
use super::encoding::check_size;

/// A line with something on it, if only spaces.
#[derive(Debug)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// As it was written.
    pub source: &'a str,
    /// In plain characters, without the markup around it.
    pub text: String,
}

const LINE_ENDS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The lines of `text`, without empty ones and code fences.
pub(crate) fn lines(text: &str) -> Result<Vec<Line<'_>>, TextError> {
    check_size(text.len())?;
    let sources = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split(LINE_ENDS));
    let mut lines: Vec<Line> = Vec::new();
    let mut in_list = false;
    for (index, source) in sources.enumerate() {
        let plain = plain(source);
        let text = unwrapped(&plain);
        match lines.last_mut() {
            // Pretty-printed JSON gives each cell of a row a line of its own.
            Some(row) if in_list && is_list_item(text) => row.text.push_str(text),
            _ if text.is_empty() || is_fence(text) => {}
            _ => {
                in_list = text.trim_ascii_end().ends_with('[');
                lines.push(Line { number: index + 1, source, text: text.to_owned() });
            }
        }
    }
    Ok(lines)
}

/// Respells a line in ASCII where it can. Tags and `\n` become `/`, which parts rows.
fn plain(line: &str) -> String {
    let mut text = String::new();
    let mut tag_start = None;
    for character in line.chars() {
        match character {
            '…' | '⋯' => text.push_str("..."),
            '‥' => text.push_str(".."),
            '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            'n' | 'r' if text.ends_with('\\') => {
                text.pop();
                text.push('/');
            }
            '<' => {
                tag_start = Some(text.len());
                text.push('<');
            }
            '>' if let Some(start) = tag_start.take() => {
                text.truncate(start);
                text.push('/');
            }
            _ => text.push(narrow(character)),
        }
    }
    text
}

fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '・' | '･' | '·' | '。' | '․' => '.',
        '\'' | '`' | '‘' | '’' | '“' | '”' | '「' | '」' => '"',
        '、' => ',',
        '│' | '┃' | '║' => '|',
        '─'..='╿' | '–' | '—' | '−' => '-',
        _ => character,
    }
}

/// Takes off a mail's quote marks, a list's bullet, or the `board =` of a program.
fn unwrapped(line: &str) -> &str {
    let trimmed = line.trim_ascii();
    if trimmed.starts_with('>') {
        let quoted = trimmed.trim_start_matches('>');
        return quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    if let Some((bullet, item)) = trimmed.split_once(' ')
        && matches!(bullet, "-" | "*" | "•")
        && !item.contains([' '])
    {
        return item;
    }
    match trimmed.split_once(['=', ':']) {
        Some((name, value)) if !name.contains(['.', ',']) && opens_data(value) => value,
        _ => line,
    }
}

fn opens_data(value: &str) -> bool {
    value.trim_ascii_start().starts_with(['[', '{', '(', '"'])
}

fn is_fence(line: &str) -> bool {
    let line = line.trim_ascii();
    let language = line.strip_prefix("\"\"\"").or_else(|| line.strip_prefix("~~~"));
    language.is_some_and(|name| !name.bytes().any(|byte| b".#\"".contains(&byte)) && is_word(name))
}

fn is_word(text: &str) -> bool {
    text.trim_ascii().bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'~')
}

fn is_list_item(line: &str) -> bool {
    let item = line.trim_ascii().trim_end_matches(',');
    let is_quoted_cell = item.starts_with('"') && item.chars().count() <= 3;
    is_quoted_cell || item.parse::<i32>().is_ok()
}

/// Takes off the numbers that label rows, which count up or down from one line to the next.
pub(crate) fn strip_row_numbers(lines: &mut [Line]) {
    let labels: Vec<_> = lines.iter().map(|line| label(&line.text)).collect();
    for (index, line) in lines.iter_mut().enumerate() {
        let Some((number, rest)) = &labels[index] else { continue };
        let mut near = labels[index.saturating_sub(1)..].iter().take(3).flatten();
        if near.any(|(other, _)| other.abs_diff(*number) == 1) {
            line.text = rest.clone();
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
