//! Tells links from text.

use super::envelope::is_intact;

/// What somebody pasted, typed or piped in.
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
    /// embed snippet, and even when a mail program has wrapped it.
    pub fn classify(input: &'a str) -> Self {
        let unwrapped: String = input.chars().filter(|c| !c.is_ascii_whitespace()).collect();
        if let Some(code) = intact_code_in(input).or_else(|| intact_code_in(&unwrapped)) {
            return Self::Code(code.to_owned());
        }
        let line = input.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if line.contains("<puyochain") {
            return Self::Site(line);
        }
        if line.contains(['\n', '\r']) {
            return Self::Text(input);
        }
        let bare = line.strip_prefix('#').unwrap_or(line);
        if starts_like_code(bare) && !bare.contains(' ') {
            return Self::Code(bare.to_owned());
        }
        if !is_address(line) {
            return Self::Text(input);
        }
        match line.split_once('#') {
            Some((page, fragment)) if starts_like_code(fragment) || !names_a_board(page) => {
                Self::Code(fragment.to_owned())
            }
            _ => Self::Site(line),
        }
    }
}

fn intact_code_in(text: &str) -> Option<&str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).find(|word| is_intact(word))
}

fn starts_like_code(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1'..=b'9', b'a'..=b'z', ..])
}

/// Addresses are often pasted without their scheme. No row of a board has these letters.
fn is_address(line: &str) -> bool {
    let signs = ["://", ".html", ".com/", ".net/", ".io/", ".jp/", ".org/"];
    signs.iter().any(|sign| line.contains(sign))
}

/// Other sites keep the board in the query, except puyop, which keeps it in the path.
fn names_a_board(page: &str) -> bool {
    page.contains('?') || page.contains("/s/")
}
