//! Tells links from text.

use super::Tool;
use super::envelope::checked_content;
use crate::chain::{self, Cell};
use crate::text::{narrow, source_lines};

/// Opens a board in the wiki of Puyo Nexus.
pub(crate) const WIKI_TAG: &str = "<puyochain";
/// Mail programs wrap lines at 72 to 78 characters.
pub(super) const NARROWEST_WRAP: usize = 72;
/// No word this long has digits and both cases by chance.
const TELLING_LENGTH: usize = 14;

/// What somebody pasted, typed or piped in.
///
/// ```
/// use popomino_core::link::Input;
///
/// assert!(matches!(Input::classify("RRGG.."), Input::Text(_)));
/// assert!(matches!(Input::classify("https://example.org/?field=rrgg"), Input::Site(_)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input<'a> {
    /// One of our own links, cut down to its CODE. It may still be damaged.
    Code(String),
    /// Some other address, or the wiki tag of Puyo Nexus.
    Site(&'a str),
    /// Anything else, such as a board.
    Text(&'a str),
}

impl<'a> Input<'a> {
    /// Sorts `input`. An intact CODE is found wherever it is: in a sentence, a Markdown link or an
    /// embed snippet, and even when it was wrapped, gained a space or lost its first character.
    pub fn classify(input: &'a str) -> Self {
        let unwrapped: String = input.chars().filter(|c| !c.is_ascii_whitespace()).collect();
        if let Some(code) = intact_code_in(input).or_else(|| intact_code_in(&unwrapped)) {
            return Self::Code(code);
        }
        let line = input.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if line.contains(WIKI_TAG) {
            return Self::Site(line);
        }
        let bare = line.strip_prefix('#').unwrap_or(line);
        if is_damaged_code(bare) {
            return Self::Code(bare.to_owned());
        }
        // A grid that names its source is still a grid.
        let Some(address) = address_in(line).filter(|_| !has_rows(line)) else {
            return Self::Text(input);
        };
        match address.split_once('#') {
            Some((page, fragment)) if is_ours(page, fragment) => Self::Code(fragment.to_owned()),
            _ => Self::Site(address),
        }
    }
}

/// The first CODE in `text` that passes its check, if need be after gaining a first character or
/// being joined to the word before it.
fn intact_code_in(text: &str) -> Option<String> {
    let mut previous = "";
    for word in text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
        // In an address, a space becomes `%20`.
        let after_space = word.strip_prefix("20").unwrap_or(word);
        for [start, end] in [["", word], ["1", word], [previous, word], [previous, after_space]] {
            if !matches!(start.bytes().chain(end.bytes()).nth(1), Some(b'a'..=b'z')) {
                continue;
            }
            let code = [start, end].concat();
            if checked_content(&code).is_some() {
                return Some(code);
            }
        }
        previous = word;
    }
    None
}

/// Whether `text` was a CODE, and not a size such as `6x10` or a row of numbers such as `1f,0f`.
fn is_damaged_code(text: &str) -> bool {
    let is_alone =
        !text.contains(['\n', '\r', '\t', '/', ',', ';']) && text.matches(' ').count() <= 1;
    let first_word = text.split(' ').next().unwrap_or_default();
    let has_start = starts_like_code(text)
        && (first_word.contains(|sign: char| sign.is_ascii_uppercase()) || names_tool(text));
    is_alone && (has_start || is_jumble(text))
}

/// Whether `text` starts as every CODE of some tool does, and not as `1st` does.
fn names_tool(text: &str) -> bool {
    let letter = text.strip_prefix('1').and_then(|rest| rest.chars().next());
    letter.and_then(Tool::from_letter).is_some() && !text.starts_with("1st")
}

/// Whether `text` looks like a CODE without its start.
fn is_jumble(text: &str) -> bool {
    let is_word =
        text.len() >= TELLING_LENGTH && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_word
        && [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase]
            .iter()
            .all(|is_kind| text.as_bytes().iter().any(is_kind))
}

/// Other sites have fragments too, such as `#top` and `#id=7`.
fn is_ours(page: &str, fragment: &str) -> bool {
    let is_code = (starts_like_code(fragment) && !fragment.contains('=')) || fragment == "1";
    is_code || (is_jumble(fragment) && !names_a_board(page))
}

fn starts_like_code(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1'..=b'9', b'a'..=b'z', ..])
}

/// Whether two lines or more are rows of a grid.
fn has_rows(text: &str) -> bool {
    let is_cell = |sign: char| chain::text::is_cell(sign) || "01X■…".contains(sign);
    let is_row = |line: &&str| {
        let signs = line.chars().map(narrow).filter(|&sign| !" \t,;|\"'`()[]{}/+".contains(sign));
        signs.clone().count() > 1 && signs.clone().all(is_cell)
    };
    source_lines(text).filter(is_row).nth(1).is_some()
}

/// The address in `text` that is likeliest to hold a board, without the punctuation around it.
fn address_in(text: &str) -> Option<&str> {
    let mut addresses = text.split(ends_address).filter(|word| is_address(word));
    let first = addresses.clone().next()?;
    let word = addresses.find(|word| names_a_board(word) || word.contains('#')).unwrap_or(first);
    if text.starts_with(word) && is_wrapped(text) {
        return Some(text);
    }
    let target = word.rsplit_once("](").map_or(word, |(_, target)| target);
    let address = &target[target.find("http").unwrap_or(0)..];
    let address = address.strip_suffix(").").unwrap_or(address);
    Some(address.trim_start_matches(['(', '[']).trim_end_matches([')', ']', ',', ';', '!', '*']))
}

/// Whether `text` is one address that a mail program has broken into lines.
fn is_wrapped(text: &str) -> bool {
    let is_long = text.lines().next().is_some_and(|first| first.len() >= NARROWEST_WRAP);
    let mut rest = text.lines().skip(1).peekable();
    let continues =
        |line: &str| !line.is_empty() && !line.contains(ends_address) && !is_address(line);
    is_long && rest.peek().is_some() && rest.all(continues)
}

/// An ellipsis stays in, so that an address shortened for display is refused.
pub(super) fn ends_address(character: char) -> bool {
    let is_foreign = !character.is_ascii() && !matches!(character, '‾' | '…');
    is_foreign
        || character.is_ascii_whitespace()
        || matches!(character, '"' | '\'' | '`' | '<' | '>')
}

/// Addresses are often pasted without their scheme. Rows parted by slashes can spell `.org/`.
pub(super) fn is_address(word: &str) -> bool {
    let signs = ["://", ".html", ".com/", ".net/", ".io/", ".jp/", ".org/"];
    let is_in_rows = |character| character == '/' || Cell::from_letter(character).is_some();
    signs.iter().any(|sign| word.contains(sign)) && !word.chars().all(is_in_rows)
}

/// Other sites keep the board in the query, except puyop, which keeps it in the path.
fn names_a_board(page: &str) -> bool {
    page.contains('?') || page.contains("/s/")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::Document;

    #[test]
    fn a_code_is_found_anywhere_and_mended_if_its_check_allows() {
        let code = Document::default().to_code();
        let (start, end) = code.split_at(5);
        let texts = [
            code.clone(),
            format!("[a board](https://example.org/index.html#{code})."),
            format!("<iframe src=\"https://example.org/embed.html#{code}\"></iframe>"),
            format!("https://example.org/#{start}\r\n{end}"),
            code[1..].to_owned(),
            format!("https://example.org/#{}", &code[1..]),
            format!("Try {start} {end} today"),
            format!("https://example.org/#{start}%20{end}"),
        ];
        for text in texts {
            assert_eq!(Input::classify(&text), Input::Code(code.clone()), "{text}");
        }
    }

    #[test]
    fn a_damaged_code_is_still_a_code() {
        for text in ["CL00AL0F72GAn2u7QNv", "1cCL00AL0F 72GAn2u7QN", "1c", "1s25", "1t452", "1l"] {
            assert_eq!(Input::classify(text), Input::Code(text.to_owned()));
        }
        for text in ["1cCut", "#1cCut", "Look:\n(https://example.org/?lang=ja#1cCut)"] {
            assert_eq!(Input::classify(text), Input::Code("1cCut".to_owned()), "{text}");
        }
    }

    #[test]
    fn an_address_is_cut_out_of_its_sentence() {
        let link = "https://example.org/?field=0_r..";
        let texts = [
            format!(" {link}\n"),
            format!("Try this ({link})."),
            format!("これ→{link}です"),
            format!("[{link}]({link})"),
            format!("From https://example.org/blog\n<{link}>\nhave fun"),
        ];
        for text in texts {
            assert_eq!(Input::classify(&text), Input::Site(link), "{text}");
        }
    }

    #[test]
    fn another_address_stays_whole_with_its_fragment_or_when_wrapped() {
        let wrapped = format!("https://example.org/?{}\n4444", "5".repeat(55));
        for link in ["https://example.org/list/#id=1198", "https://example.org/#top", &wrapped] {
            assert_eq!(Input::classify(link), Input::Site(link));
        }
    }

    #[test]
    fn sizes_numbers_and_grids_are_text_even_where_they_look_like_links() {
        let grids = ["...org/rrg.io/rrgbyy", "https://example.org/?p=1\n.R....\nRRGG..", "011_110"];
        for text in ["", "6x10", "1x1", "1f,1f,0f", "1st", "2nd"].into_iter().chain(grids) {
            assert_eq!(Input::classify(text), Input::Text(text));
        }
    }
}
