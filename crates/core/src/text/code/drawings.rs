//! Several drawings in source code or JSON: each a list of rows, or of coordinates.

use std::ops::Range;

use super::rows::{as_lines, holds_rows, rows, weigh};
use super::surroundings::is_operator;
use super::tokens::{Kind, Token, joined, tokens};
use crate::text::signs::usual_letter;
use crate::text::{Alphabet, Line, TextError};

/// The keys under which a program says how many copies there are.
const COUNTS: [&str; 5] = ["count", "copies", "quantity", "qty", "amount"];
const VALUES: [&str; 3] = ["value", "price", "worth"];

#[derive(Default)]
pub(crate) struct CodeDrawing<'a> {
    /// A row, or a pair of coordinates, on each.
    pub lines: Vec<Line<'a>>,
    pub count: Option<String>,
    /// As it was written, with any escapes.
    pub name: Option<String>,
    pub value: Option<String>,
}

/// The rows that stand side by side in one list.
struct Group {
    rows: Vec<Range<usize>>,
    /// The token that opens the list or the record in which the drawing is an item.
    owner: Option<usize>,
}

/// The first `most` drawings in `source`, unless it is no code, or has just one, with no count or value.
pub(crate) fn drawings_in_code<'a>(
    source: &[Line<'a>],
    most: usize,
) -> Result<Option<Vec<CodeDrawing<'a>>>, TextError> {
    let Some(text) = joined(source) else { return Ok(None) };
    let tokens = without_rotations(tokens(&text));
    let parents = parents(&tokens);
    let mut groups = groups(&tokens, &parents);
    let (counts, values) = (keyed(&tokens, &COUNTS), keyed(&tokens, &VALUES));
    if groups.is_empty() || (groups.len() == 1 && counts.is_empty() && values.is_empty()) {
        return Ok(None);
    }
    let line_of = |at: usize| source[tokens[at].line].number;
    if let Some(at) = computation(&tokens) {
        return Err(TextError::Computed { line: line_of(at) });
    }
    // Lists of several drawings each are more likely a piece's turns than its copies.
    let is_nested = groups.iter().any(|group| group.owner != groups[0].owner);
    if let Some(pair) = groups.windows(2).find(|pair| is_nested && pair[0].owner == pair[1].owner) {
        let [grid, line] = [0, 1].map(|index| line_of(pair[index].rows[0].start));
        return Err(TextError::Rival { line, grid });
    }
    groups.truncate(most);
    let drawing = |group: &Group| CodeDrawing {
        lines: as_lines(&group.rows, &tokens, source),
        ..CodeDrawing::default()
    };
    let mut drawings: Vec<CodeDrawing> = groups.iter().map(drawing).collect();
    let owner_of = |at: usize| {
        let mut owned = (0..groups.len()).filter(|&index| groups[index].owner == parents[at]);
        let only = owned.next().filter(|_| owned.next().is_none());
        only.ok_or(TextError::Computed { line: line_of(at) })
    };
    for at in counts.into_iter().take(most) {
        drawings[owner_of(at)?].count = Some(tokens[at].text.into());
    }
    for at in values.into_iter().take(most) {
        drawings[owner_of(at)?].value = Some(tokens[at].text.into());
    }
    for (at, name) in keyed(&tokens, &["name"]).into_iter().zip(written_names(source)).take(most) {
        if let Ok(owner) = owner_of(at) {
            drawings[owner].name = Some(name);
        }
    }
    Ok(Some(drawings))
}

/// The tokens that are the value of one of `keys`, unless that is a list.
fn keyed(tokens: &[Token], keys: &[&str]) -> Vec<usize> {
    let has_key = |at: usize| key_of(tokens, at).is_some_and(|key| keys.contains(&key));
    (0..tokens.len()).filter(|&at| has_key(at) && tokens[at].kind != Kind::Open).collect()
}

/// The lines' plain text has respelt them.
fn written_names(source: &[Line]) -> Vec<String> {
    let text: String = source.iter().flat_map(|line| [line.source, "\r"]).collect();
    let tokens = tokens(&text);
    keyed(&tokens, &["name"]).into_iter().map(|at| tokens[at].text.into()).collect()
}

/// An operator, or a number that stands by itself and so may be a count.
fn computation(tokens: &[Token]) -> Option<usize> {
    let mut rows = rows(tokens).peekable();
    (0..tokens.len()).find(|&at| {
        rows.next_if(|row| row.end == at);
        let token = &tokens[at];
        let is_code = rows.peek().is_none_or(|row| at < row.start);
        let is_loose = token.is_number() && key_of(tokens, at).is_none() && !is_index(tokens, at);
        // These also borrow, open an array and start an item.
        let is_idle = matches!(token.text, "&" | "|" | "-");
        is_code && (is_loose || (is_operator(token) && !is_idle))
    })
}

/// The JSON of `popomino shapes` gives each shape's turns beside its cells.
fn without_rotations(tokens: Vec<Token>) -> Vec<Token> {
    let has_cells = tokens.iter().any(|token| token.text == "cells");
    let mut key_depth = None;
    let is_kept = |token: &Token| {
        key_depth = key_depth
            .filter(|&depth| token.depth > depth || (token.depth == depth && !token.is(",")));
        if has_cells && token.text == "rotations" {
            key_depth = Some(token.depth);
        }
        key_depth.is_none()
    };
    tokens.into_iter().filter(is_kept).collect()
}

/// For each token, the bracket that is open around it.
fn parents(tokens: &[Token]) -> Vec<Option<usize>> {
    let mut open = Vec::new();
    let parent = |(index, token): (usize, &Token)| {
        if token.kind == Kind::Close {
            open.pop();
        }
        let parent = open.last().copied();
        open.extend((token.kind == Kind::Open).then_some(index));
        parent
    };
    tokens.iter().enumerate().map(parent).collect()
}

fn groups(tokens: &[Token], parents: &[Option<usize>]) -> Vec<Group> {
    let alphabet = Alphabet { read: &|sign| usual_letter(sign, false), known: "" };
    let is_cells = |row: &Range<usize>| {
        let (cells, others) = weigh(&tokens[row.clone()], &alphabet);
        cells > others
    };
    let is_name = |row: &Range<usize>| key_of(tokens, row.start).is_some_and(|key| key == "name");
    let all: Vec<Range<usize>> = rows(tokens).filter(|row| !is_name(row)).collect();
    let is_same_list = |one: &Range<usize>, next: &Range<usize>| {
        parents[one.start] == parents[next.start] && key_of(tokens, next.start).is_none()
    };
    let mut groups = Vec::new();
    for list in all.chunk_by(is_same_list).filter(|list| list.iter().any(is_cells)) {
        let parent = parents[list[0].start];
        let is_each_whole = key_of(tokens, list[0].start).is_some()
            || list.iter().any(|row| holds_rows(&tokens[row.clone()]));
        if is_each_whole {
            groups.extend(list.iter().map(|row| Group { rows: vec![row.clone()], owner: parent }));
        } else {
            let owner = parent.and_then(|open| parents[open]);
            groups.push(Group { rows: list.to_vec(), owner });
        }
    }
    groups
}

/// The `count` of `count: 2`, for the token of its value.
fn key_of<'a>(tokens: &[Token<'a>], value: usize) -> Option<&'a str> {
    let [.., key, sign] = &tokens[..value] else { return None };
    (sign.is(":") || sign.is("=")).then_some(key.text)
}

/// As in `int pieces[3][4]` and `[u8; 4]`, or a key that is a number.
fn is_index(tokens: &[Token], at: usize) -> bool {
    let is_between = |before: &str, after: &str| {
        at > 0 && tokens[at - 1].is(before) && tokens.get(at + 1).is_some_and(|next| next.is(after))
    };
    is_between("[", "]")
        || is_between(";", "]")
        || tokens.get(at + 1).is_some_and(|next| next.is(":"))
}
