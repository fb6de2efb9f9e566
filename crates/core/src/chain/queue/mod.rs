//! Queues: typed ones, and those that Puyo Puyo eSports deals.

pub(crate) mod esports;
mod pattern;

pub use esports::esports;
pub use pattern::{Pattern, Start};

use super::{BoardError, Color, Document, Entry, Pair};
use crate::text::{half_width, quoted};

/// Reads pairs such as `RG`, apart or run together, and drops such as `(1,0,0,0,0,2)`, for a board
/// of `width` columns. A drop in square brackets is of hard pieces.
///
/// ```
/// use popomino_core::chain::{Document, queue};
///
/// let mut document = Document::default();
/// document.queue = queue::parse("RG BY (1,0,0,0,0,2)", document.board.width())?;
/// assert_eq!(document.queue.len(), 3);
/// # Ok::<(), popomino_core::Error>(())
/// ```
pub fn parse(text: &str, width: usize) -> Result<Vec<Entry>, BoardError> {
    let text: String = text.chars().map(half_width).collect();
    let mut queue = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let (word, after) = first_word(rest);
        let entries = if word.starts_with(['(', '[']) {
            parse_drop(word).map(|drop| vec![drop])
        } else {
            parse_pairs(word)
        };
        let unknown = || BoardError::QueueWord { word: quoted(word) };
        queue.extend(entries.ok_or_else(unknown)?);
        if queue.len() > Document::MAX_QUEUE {
            return Err(BoardError::QueueTooLong { limit: Document::MAX_QUEUE });
        }
        if queue.last().is_some_and(|entry| !entry.fits(width)) {
            return Err(BoardError::Misplaced { number: queue.len() });
        }
        rest = after.trim_start_matches(is_separator);
    }
    Ok(queue)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '、' | '/' | ';')
}

/// The word, and what follows it.
fn first_word(text: &str) -> (&str, &str) {
    let end = if text.starts_with(['(', '[']) {
        text.find([')', ']']).map(|bracket| bracket + 1)
    } else {
        text.find(|character| is_separator(character) || matches!(character, '(' | '['))
    };
    text.split_at(end.unwrap_or(text.len()))
}

fn parse_pairs(word: &str) -> Option<Vec<Entry>> {
    let mut colors = word.chars().map(Color::from_letter);
    let mut pairs = Vec::new();
    while let Some(pivot) = colors.next() {
        pairs.push(Entry::Pair(Pair { pivot: pivot?, child: colors.next()?? }, None));
    }
    Some(pairs)
}

fn parse_drop(word: &str) -> Option<Entry> {
    let numbers = word[1..].strip_suffix([')', ']'])?.split(is_separator);
    let counts = numbers.filter(|number| !number.is_empty()).map(|number| number.parse().ok());
    Some(Entry::Drop { counts: counts.collect::<Option<_>>()?, hard: word.starts_with('[') })
}
