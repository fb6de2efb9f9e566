//! Captions, titles and notes, which must come back from source text just as they were.

use std::fmt::Write;

use crate::text::GARBLED;

/// `text` on one line, with nothing at its ends that a reader would trim, and nothing that a static
/// blog would take for a template's tag.
pub(super) fn escaped(text: &str) -> String {
    let mut line = String::new();
    for (at, character) in text.char_indices() {
        let is_at_end = at == 0 || at + character.len_utf8() == text.len();
        let breaks_line = character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
        let starts_tag = matches!(character, '{' | '%' | '#') && text[..at].ends_with('{');
        let is_unsafe = breaks_line || starts_tag || character == GARBLED;
        match character {
            '\\' => line.push_str("\\\\"),
            '\n' => line.push_str("\\n"),
            _ if is_unsafe || (is_at_end && character.is_whitespace()) => {
                let _ = write!(line, "\\u{:04x}", u32::from(character));
            }
            _ => line.push(character),
        }
    }
    line
}

/// Undoes [`escaped`], and joins the lines of a value. A backslash that starts no escape is kept.
pub(crate) fn plain(value: &str) -> String {
    let mut text = String::new();
    let mut rest = value.trim().chars();
    while let Some(character) = rest.next() {
        match character {
            '\\' if let Some((meant, after)) = escape(rest.as_str()) => {
                text.push(meant);
                rest = after.chars();
            }
            '\n' if needs_no_space(text.chars().next_back(), rest.clone().next()) => {}
            '\n' => text.push(' '),
            _ => text.push(character),
        }
    }
    text
}

/// What a backslash before `text` stands for, and the text after that.
fn escape(text: &str) -> Option<(char, &str)> {
    let mut rest = text.chars();
    match rest.next()? {
        'n' => Some(('\n', rest.as_str())),
        same @ ('\\' | '{' | '}') => Some((same, rest.as_str())),
        'u' => {
            let (digits, after) = rest.as_str().split_at_checked(4)?;
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, after))
        }
        _ => None,
    }
}

/// Japanese and Chinese put no space where a line was broken.
fn needs_no_space(before: Option<char>, after: Option<char>) -> bool {
    let is_unspaced =
        |sign| matches!(sign, Some('\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}'));
    before == Some('\n') || (is_unspaced(before) && is_unspaced(after))
}
