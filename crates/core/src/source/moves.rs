//! A tree of moves as text: `12 {A note.} 3N (4N 56) 1S`.

use super::SourceError;
use super::page::{Field, plain};
use super::sheet::NEXT_LINE;
use super::words;
use crate::Error;
use crate::chain::{BoardError, Entry, MoveTree, Placement, Study};
use crate::text::{narrow, quoted};

/// Stands for a pair that was never placed, as another site's link may have before later ones.
const LEFT_OUT: &str = "--";
/// The solver writes this where nuisance drops.
const DROP: &str = "..";

/// Adds the moves in `field` to `study`, which has its board and queue.
pub(super) fn read(field: &Field, study: &mut Study) -> Result<(), Error> {
    let mut reader =
        Reader { study, line: Vec::new(), outer: Vec::new(), moves_read: 0, unplayed: None };
    let mut rest = field.value.trim_start();
    let lines_before = |rest: &str| {
        let read = field.value.bytes().take(field.value.len() - rest.len());
        read.filter(|&byte| byte == b'\n').count()
    };
    while !rest.is_empty() {
        rest = reader.take(rest).map_err(|fault| field.fault(lines_before(rest), fault))?;
    }
    if !reader.outer.is_empty() {
        return Err(field.fault(lines_before(""), SourceError::Unclosed { sign: "(".into() }));
    }
    Ok(())
}

struct Reader<'a> {
    study: &'a mut Study,
    /// The moves that lead to the last one read.
    line: Vec<Placement>,
    /// For each open bracket, the line to go back to.
    outer: Vec<Vec<Placement>>,
    /// How many moves have been read, in all lines.
    moves_read: usize,
    /// Once a pair has been left out, the number of the next.
    unplayed: Option<usize>,
}

impl Reader<'_> {
    /// Reads the first sign, note or word of `text`, and gives what follows it.
    fn take<'t>(&mut self, text: &'t str) -> Result<&'t str, Error> {
        let mut rest = text.chars();
        let sign = rest.next().unwrap_or(' ');
        let astray = || SourceError::Astray { sign: sign.into() };
        match narrow(sign) {
            '{' => return self.take_note(rest.as_str(), sign),
            '(' => {
                let before = self.line.clone();
                if self.line.pop().is_none() || self.unplayed.is_some() {
                    return Err(astray().into());
                }
                self.outer.push(before);
            }
            ')' => {
                let has_move = |outer: &Vec<_>| self.line.len() >= outer.len();
                self.line = self.outer.pop().filter(has_move).ok_or_else(astray)?;
            }
            _ if ends_word(sign) => {}
            _ => {
                let (word, after) = split_where(text, |_, sign| ends_word(sign));
                self.take_word(word)?;
                return Ok(after);
            }
        }
        Ok(rest.as_str())
    }

    fn take_note<'t>(&mut self, text: &'t str, opening: char) -> Result<&'t str, Error> {
        let index = self.study.tree.follow(&self.line).pop();
        let index = index.ok_or(SourceError::Astray { sign: opening.into() })?;
        let closing = if opening == '{' { '}' } else { '｝' };
        let (note, after) = split_where(text, |is_escaped, sign| sign == closing && !is_escaped);
        let unclosed = SourceError::Unclosed { sign: opening.into() };
        let after = after.strip_prefix(closing).filter(|_| !has_next_move(note)).ok_or(unclosed)?;
        let mut whole = self.study.tree.moves()[index].note.clone();
        if !whole.is_empty() {
            whole.push(' ');
        }
        whole.push_str(&words::plain(note));
        let (length, limit) = (whole.chars().count(), MoveTree::MAX_NOTE);
        if length > limit {
            return Err(BoardError::NoteTooLong { length, limit }.into());
        }
        self.study.tree.set_note(index, &whole);
        Ok(after)
    }

    fn take_word(&mut self, typed: &str) -> Result<(), Error> {
        let (name, word) = (plain(typed), quoted(typed));
        let number = self.unplayed.unwrap_or(self.line.len());
        if name == DROP {
            return Ok(());
        }
        if name == LEFT_OUT && self.outer.is_empty() {
            self.unplayed = Some(number + 1);
            return Ok(());
        }
        let Some(placement) = Placement::from_name(&name) else {
            return Err(SourceError::Move { word }.into());
        };
        let width = self.study.start.board.width();
        if !placement.fits(width) {
            return Err(SourceError::MoveOutside { word, width }.into());
        }
        let mut pairs = self.study.start.queue.iter_mut().filter_map(Entry::placement_mut);
        let slot = pairs.nth(number).ok_or(SourceError::NoPair { word })?;
        if self.unplayed.is_some() {
            (*slot, self.unplayed) = (Some(placement), Some(number + 1));
            return Ok(());
        }
        self.moves_read += 1;
        if self.moves_read > MoveTree::MAX_MOVES {
            return Err(BoardError::TooManyMoves { limit: MoveTree::MAX_MOVES }.into());
        }
        self.line.push(placement);
        self.study.tree.add(&self.line);
        Ok(())
    }
}

/// Whether a note runs on into another move's, as when its brace was forgotten.
fn has_next_move(note: &str) -> bool {
    let (before, brace) = split_where(note, |is_escaped, sign| sign == '{' && !is_escaped);
    let last_word = before.trim_end().rsplit(ends_word).next().unwrap_or_default();
    !brace.is_empty() && Placement::from_name(last_word).is_some()
}

fn ends_word(sign: char) -> bool {
    sign.is_whitespace() || matches!(narrow(sign), ',' | '{' | '(' | ')')
}

/// Cuts `text` before the first sign that `is_end`, which also hears whether a backslash escapes it.
fn split_where(text: &str, is_end: impl Fn(bool, char) -> bool) -> (&str, &str) {
    let mut is_escaped = false;
    for (at, sign) in text.char_indices() {
        if is_end(is_escaped, sign) {
            return text.split_at(at);
        }
        is_escaped = sign == '\\' && !is_escaped;
    }
    (text, "")
}

/// A new line starts after each note.
pub(super) fn write(study: &Study) -> String {
    let mut text = String::new();
    write_line(&mut text, &study.tree, study.tree.replies(None).next());
    let mut unplayed: Vec<_> = study.start.moves().skip(study.tree.line(None).len()).collect();
    while unplayed.pop_if(|last| last.is_none()).is_some() {}
    for placement in unplayed {
        separate(&mut text);
        text.push_str(&placement.map_or(LEFT_OUT.to_owned(), |placement| placement.to_string()));
    }
    text
}

fn write_line(text: &mut String, tree: &MoveTree, mut next: Option<usize>) {
    while let Some(index) = next {
        let each = &tree.moves()[index];
        separate(text);
        text.push_str(&each.placement.to_string());
        if !each.note.is_empty() {
            text.push_str(&format!(" {}", in_braces(&each.note)));
        }
        let mut choices = tree.replies(tree.parent(index));
        if choices.next() == Some(index) {
            for other in choices {
                separate(text);
                text.push('(');
                write_line(text, tree, Some(other));
                text.push(')');
            }
        }
        next = tree.replies(Some(index)).next();
    }
}

fn in_braces(note: &str) -> String {
    let escaped = words::escaped(note).replace('{', "\\{").replace('}', "\\}");
    // A reader trims this space, which keeps the brace from starting a template's tag.
    let space = if escaped.starts_with(['%', '#']) { " " } else { "" };
    format!("{{{space}{escaped}}}")
}

fn separate(text: &mut String) {
    match text.trim_end_matches(')').chars().next_back() {
        None | Some('(') => {}
        Some('}') => text.push_str(NEXT_LINE),
        Some(_) => text.push(' '),
    }
}
