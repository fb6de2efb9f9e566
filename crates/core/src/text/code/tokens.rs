//! Cuts source code into the words, strings and brackets that nearly all languages share.

use crate::text::scan::{around, count_of, has_any, has_lowercase, up_to};

/// Joins the lines of the source. No line holds one.
pub(super) const LINE_END: char = '\r';

const OPENERS: &str = "([{";
const CLOSERS: &str = ")]}";
const QUOTES: &str = "\"'`";
const WORD_ENDS: &str = " \t\n\r()[]{}\"'`,;:=|&+*/!<>";
const BLOCK_COMMENTS: [(&str, &str); 3] = [("/*", "*/"), ("(*", "*)"), ("{- ", "-}")];
/// How far to look for the end of a line, which keeps a very long one linear.
const LOOKAHEAD: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A name, a number, or cells without quotes.
    Word,
    /// A string or a character. Its text is what lies between the quotes.
    Quoted,
    Open,
    Close,
    Sign,
    LineEnd,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The index of the line on which it starts.
    pub line: usize,
    /// How many brackets are open around it.
    pub depth: isize,
}

impl Token<'_> {
    pub fn is(&self, sign: &str) -> bool {
        self.kind != Kind::Quoted && self.text == sign
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Word && self.text.as_bytes().first().is_some_and(u8::is_ascii_digit)
    }

    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted)
    }
}

/// The tokens of `source`, without spaces, comments, casts and continuation marks.
pub(super) fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = source;
    let mut line = 0;
    let mut depth = 0;
    while !rest.is_empty() {
        let previous = tokens.last().copied().filter(|token| token.kind != Kind::LineEnd);
        let previous = previous.as_ref();
        let after = after_ignored(rest, previous).unwrap_or_else(|| {
            let (kind, text, after) = first_token(rest, previous);
            depth -= isize::from(kind == Kind::Close);
            tokens.push(Token { kind, text, line, depth });
            depth += isize::from(kind == Kind::Open);
            drop_cast(&mut tokens);
            after
        });
        line += count_of(rest.get(..rest.len() - after.len()).unwrap_or_default(), "\r");
        rest = after;
    }
    tokens
}

/// Takes out a cast at the end of `tokens`, as in `(byte) 1` and `1 as u8`.
fn drop_cast(tokens: &mut Vec<Token>) {
    let length = tokens.len();
    match tokens[..] {
        [.., open, name, close, value]
            if open.is("(") && has_lowercase(name.text) && close.is(")") && value.is_number() =>
        {
            tokens.truncate(length - 4);
            tokens.push(value);
        }
        [.., value, word, name]
            if value.is_number() && word.is("as") && name.kind == Kind::Word =>
        {
            tokens.truncate(length - 2);
        }
        _ => {}
    }
}

/// What follows the space, comment or continuation mark that `text` starts with.
fn after_ignored<'a>(text: &'a str, previous: Option<&Token>) -> Option<&'a str> {
    if let Some(rest) = text.strip_prefix([' ', '\t', '\n']).or_else(|| text.strip_prefix("::")) {
        return Some(rest);
    }
    for (opening, closing) in BLOCK_COMMENTS {
        if let Some(comment) = text.strip_prefix(opening) {
            return Some(around(comment, closing).map_or("", |(_, rest)| rest));
        }
    }
    if let Some(rest) = text.strip_prefix("...")
        && previous.is_some_and(|token| token.is(";") || token.is(",") || token.is_number())
        && rest.trim_start_matches(' ').starts_with([LINE_END, '%'])
    {
        return Some(rest);
    }
    starts_comment(text, previous).then(|| up_to(text, "\r").1)
}

/// Every mark of a comment is code in some other language, and a false comment could hide a row.
/// So only `//` is trusted whatever follows it.
fn starts_comment(text: &str, previous: Option<&Token>) -> bool {
    let is_after_row = previous.is_none_or(|token| token.is(",") || token.kind == Kind::Close);
    let is_marked = match text.as_bytes() {
        [b'/', b'/', ..] => return true,
        [b'#' | b'%', ..] | [b'-', b'-', ..] | [b'!', b' ', ..] | [b';', b';', ..] => true,
        [b';', ..] => previous.is_none(),
        [b'\'', b' ', ..] => is_after_row && !has_any(rest_of_line(text), "'"),
        _ => false,
    };
    if !is_marked {
        return false;
    }
    let words = rest_of_line(text).trim_start_matches(['#', '%', '-', ';']);
    let hides_code = previous.is_none() && words.starts_with(['[', '{', '"', '\'']);
    let is_words = has_lowercase(words) && !has_any(up_to(words, " ").0, ".#");
    let is_prose = words.starts_with([' ', '\t']) || (is_words && !has_any(words, "([{\"'`"));
    (is_prose || hides_code) && count_of(words, OPENERS) == count_of(words, CLOSERS)
}

/// What follows the first character of `text` on its line.
fn rest_of_line(text: &str) -> &str {
    let near = text.get(1..text.floor_char_boundary(LOOKAHEAD));
    up_to(near.unwrap_or_default(), "\r").0
}

/// The kind and the text of the token that `text` starts with, and what follows it.
fn first_token<'a>(text: &'a str, previous: Option<&Token>) -> (Kind, &'a str, &'a str) {
    let (word, rest) = up_to(text, WORD_ENDS);
    if !word.is_empty() {
        return (Kind::Word, word, rest);
    }
    let (sign, rest) = text.split_at_checked(1).unwrap_or((text, ""));
    if has_any(sign, QUOTES) && !is_apostrophe(text, previous) {
        let tripled = text.get(..3).filter(|start| count_of(start, sign) == 3);
        let quote = tripled.unwrap_or(sign);
        let string = text.strip_prefix(quote).unwrap_or(rest);
        // A long string may have been copied without its end. Any other quote is a stray one.
        if let Some((inside, rest)) = around(string, quote).or(tripled.map(|_| (string, ""))) {
            let raw_end = rest.strip_prefix('#').filter(|_| quote == "\"");
            return (Kind::Quoted, inside, raw_end.unwrap_or(rest));
        }
    }
    let kind = match sign {
        _ if has_any(sign, OPENERS) => Kind::Open,
        _ if has_any(sign, CLOSERS) => Kind::Close,
        "\r" => Kind::LineEnd,
        _ => Kind::Sign,
    };
    (kind, sign, rest)
}

/// Whether `text` starts with a `'` that quotes no string: one in a word, a lifetime or a list.
fn is_apostrophe(text: &str, previous: Option<&Token>) -> bool {
    let Some(rest) = text.strip_prefix('\'') else { return false };
    let ends_word = previous.is_some_and(|token| matches!(token.kind, Kind::Word | Kind::Close));
    rest.starts_with(['(', '[', '{'])
        || previous.is_some_and(|token| token.is("&"))
        || (ends_word && !up_to(rest, "'\r").1.starts_with('\'') && is_word_ending(rest))
}

/// As in `it's`, `board' =` and `]';`, but not in `echo '..R...`.
fn is_word_ending(text: &str) -> bool {
    let ending = up_to(text, WORD_ENDS).0;
    ending.len() <= 2 && !has_any(ending, ".#") && !text.starts_with("  ")
}
