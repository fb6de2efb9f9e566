//! Cuts source code into the words, strings and brackets that nearly all languages share.

use crate::text::Line;

/// Joins the lines of the source. No line holds one.
pub(super) const LINE_END: char = '\r';

const OPENERS: [char; 3] = ['(', '[', '{'];
const CLOSERS: [char; 3] = [')', ']', '}'];
const QUOTES: [char; 3] = ['"', '\'', '`'];
const OPERATORS: [char; 12] = ['=', '|', '&', '+', '-', '*', '/', '!', '<', '>', '~', '^'];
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
    /// An operator, or what parts values and statements.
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
    pub depth: i32,
}

impl Token<'_> {
    pub fn is(&self, sign: &str) -> bool {
        self.kind != Kind::Quoted && self.text == sign
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Word && self.text.starts_with(|first: char| first.is_ascii_digit())
    }

    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted)
    }
}

/// `lines` as one text for [`tokens`], unless they have no quote or bracket.
pub(super) fn joined(lines: &[Line]) -> Option<String> {
    let may_be_code = |line: &Line| line.text.contains(OPENERS) || line.text.contains(QUOTES);
    let text = || lines.iter().flat_map(|line| [&*line.text, "\r"]).collect();
    lines.iter().any(may_be_code).then(text)
}

/// The tokens of `source`, without spaces, comments, casts and continuation marks.
pub(super) fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut rest, mut line, mut depth) = (source, 0, 0);
    while !rest.is_empty() {
        let previous = tokens.last().copied().filter(|token| token.kind != Kind::LineEnd);
        let after = after_ignored(rest, previous).unwrap_or_else(|| {
            let (kind, text, after) = first_token(&source[..source.len() - rest.len()], rest);
            depth -= i32::from(kind == Kind::Close);
            tokens.push(Token { kind, text, line, depth });
            depth += i32::from(kind == Kind::Open);
            drop_cast(&mut tokens);
            after
        });
        line += rest[..rest.len() - after.len()].matches(LINE_END).count();
        rest = after;
    }
    tokens
}

/// Takes out a cast at the end of `tokens`, as in `(byte) 1` and `1 as u8`.
fn drop_cast(tokens: &mut Vec<Token>) {
    let length = tokens.len();
    let is_type = |name: Token| {
        name.kind == Kind::Word && name.text.contains(|sign: char| sign.is_ascii_lowercase())
    };
    match tokens[..] {
        [.., open, name, close, value]
            if value.is_number() && open.is("(") && is_type(name) && close.is(")") =>
        {
            tokens.drain(length - 4..length - 1);
        }
        [.., value, word, name] if value.is_number() && word.is("as") && is_type(name) => {
            tokens.truncate(length - 2);
        }
        _ => {}
    }
}

/// What follows the space, comment or continuation mark that `text` starts with.
fn after_ignored<'a>(text: &'a str, previous: Option<Token>) -> Option<&'a str> {
    if let Some(rest) = text.strip_prefix([' ', '\t', '\n']).or_else(|| text.strip_prefix("::")) {
        return Some(rest);
    }
    for (opening, closing) in BLOCK_COMMENTS {
        if let Some(comment) = text.strip_prefix(opening) {
            return Some(comment.split_once(closing).map_or("", |(_, rest)| rest));
        }
    }
    if let Some(rest) = text.strip_prefix("...")
        && previous.is_some_and(|token| token.is(";") || token.is(",") || token.is_number())
        && rest.trim_start_matches(' ').starts_with([LINE_END, '%'])
    {
        return Some(rest);
    }
    starts_comment(text, previous).then(|| split_before(text, |sign| sign == LINE_END).1)
}

/// Every mark of a comment is code in some other language, and a false comment could hide a row.
/// So only `//` is trusted whatever follows it.
fn starts_comment(text: &str, previous: Option<Token>) -> bool {
    let rest_of_line = || {
        let near = &text[1..text.floor_char_boundary(LOOKAHEAD)];
        split_before(near, |sign| sign == LINE_END).0
    };
    let is_after_row = previous.is_none_or(|token| token.is(",") || token.kind == Kind::Close);
    match text.as_bytes() {
        [b'/', b'/', ..] => return true,
        [b'#' | b'%', ..] | [b'-', b'-', ..] | [b'!', b' ', ..] | [b';', b';', ..] => {}
        [b';', ..] if previous.is_none() => {}
        [b'\'', b' ', ..] if is_after_row && !rest_of_line().contains('\'') => {}
        _ => return false,
    }
    let words = rest_of_line().trim_start_matches(['#', '%', '-', ';']);
    let hides_row = previous.is_none() && words.starts_with(['[', '{', '"', '\'']);
    let is_prose = words.starts_with([' ', '\t'])
        || (words.starts_with(|sign: char| sign.is_ascii_lowercase())
            && !words.contains(['.', '#', '(', '[', '{', '"']));
    (is_prose || hides_row) && words.matches(OPENERS).count() == words.matches(CLOSERS).count()
}

/// The kind and the text of the token that `text` starts with, and what follows it.
fn first_token<'a>(before: &str, text: &'a str) -> (Kind, &'a str, &'a str) {
    if let Some((inside, rest)) = string(before, text) {
        return (Kind::Quoted, inside, rest);
    }
    let (kind, length) = match text.as_bytes() {
        [b'(' | b'[' | b'{', ..] => (Kind::Open, 1),
        [b')' | b']' | b'}', ..] => (Kind::Close, 1),
        [b'\r', ..] => (Kind::LineEnd, 1),
        [b',' | b';' | b':' | b'"' | b'\'' | b'`' | b'|', ..] => (Kind::Sign, 1),
        [b'-', b'0'..=b'9', ..] => (Kind::Word, 1 + word_length(&text[1..])),
        _ if text.starts_with(OPERATORS) => {
            (Kind::Sign, split_before(text, |sign| !OPERATORS.contains(&sign)).0.len())
        }
        _ => (Kind::Word, word_length(text)),
    };
    (kind, &text[..length], &text[length..])
}

/// The signs of `vec!` and `List<int>` belong to the name.
fn word_length(text: &str) -> usize {
    let is_name = text.starts_with(|sign: char| sign.is_ascii_alphabetic());
    let ends_word = |sign: char| match sign {
        '!' | '<' | '>' => !is_name,
        _ => " \t\n\r()[]{}\"'`,;:".contains(sign) || OPERATORS.contains(&sign),
    };
    split_before(text, ends_word).0.len()
}

/// The inside of the string that `text` starts with, and what follows it.
fn string<'a>(before: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let sign = text.chars().next().filter(|sign| QUOTES.contains(sign))?;
    if sign == '\'' && is_apostrophe(before, &text[1..]) {
        return None;
    }
    let is_long = text.chars().take(3).eq([sign; 3]);
    let (quote, rest) = text.split_at(if is_long { 3 } else { 1 });
    // A long string may have been copied without its end. Any other quote is a stray one.
    let (inside, rest) = rest.split_once(quote).or(is_long.then_some((rest, "")))?;
    Some((inside, rest.strip_prefix('#').filter(|_| quote == "\"").unwrap_or(rest)))
}

/// As in `it's`, `&'static`, `'(1 0)` and `[1 0]'`, but not in `b'..R...'`.
fn is_apostrophe(before: &str, after: &str) -> bool {
    let stem = before.strip_suffix(['b', 'f', 'r', 'u']).unwrap_or(before);
    let closes_string =
        before.trim_end_matches(|sign: char| sign.is_ascii_alphanumeric()).ends_with('\'');
    (stem.ends_with(|sign: char| sign.is_ascii_alphanumeric()) && !closes_string)
        || before.ends_with(['&', '<', ')', ']', '}'])
        || after.starts_with(OPENERS)
}

fn split_before(text: &str, is_end: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(is_end).unwrap_or(text.len()))
}
