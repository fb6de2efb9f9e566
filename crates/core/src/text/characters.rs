//! Single characters: those that keyboards widen, and those that a message must not repeat.

/// Stands for bytes that were not UTF-8.
pub(crate) const GARBLED: char = char::REPLACEMENT_CHARACTER;
/// How much of what the user wrote a message repeats.
const QUOTED_LENGTH: usize = 40;

/// The start of `text`, fit to be repeated in a message.
pub(crate) fn quoted(text: &str) -> String {
    text.chars().take(QUOTED_LENGTH).map(printable).collect()
}

/// Keeps control characters out of messages, which go to terminals.
pub(super) fn printable(character: char) -> char {
    if character.is_control() { ' ' } else { character }
}

/// Whether it is one of the marks that editors and web pages leave in text unseen.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// The ASCII character of which Japanese, Korean and Chinese keyboards type a full-width form.
pub(crate) fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}

/// As [`half_width`], and also for the many spaces, dots, quotes and lines of Unicode.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '・' | '･' | '·' | '。' | '․' => '.',
        '‘' | '’' => '\'',
        '“' | '”' | '「' | '」' => '"',
        '、' => ',',
        '│' | '┃' | '║' => '|',
        '─'..='╿' | '–' | '—' | '−' => '-',
        _ => half_width(character),
    }
}
