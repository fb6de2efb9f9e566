//! One move, as a list or a button names it.

use popomino_core::chain::{Direction, Entry, Study};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct ListedMove {
    /// Names it to a command, until the next edit.
    pub id: usize,
    /// Counted from 1.
    pub number: usize,
    /// The letters of its colours: the left or the upper one first.
    pub colors: (char, char),
    /// The columns of those two, counted from 1.
    pub columns: (usize, usize),
    pub note: String,
}

impl ListedMove {
    /// The move `id` of the study's tree. A valid study has a pair for each.
    pub fn of(study: &Study, id: usize) -> Option<Self> {
        let each = study.tree.moves().get(id)?;
        let mut pairs = study.start.queue.iter().filter_map(|entry| match entry {
            Entry::Pair(pair, _) => Some(pair),
            _ => None,
        });
        let (pair, placement) = (pairs.nth(each.depth)?, each.placement);
        let pivot = (pair.pivot.letter(), placement.column + 1);
        let child = (pair.child.letter(), placement.child_column() + 1);
        let child_is_first = matches!(placement.direction, Direction::Up | Direction::Left);
        let (first, second) = if child_is_first { (child, pivot) } else { (pivot, child) };
        Some(Self {
            id,
            number: each.depth + 1,
            colors: (first.0, second.0),
            columns: (first.1, second.1),
            note: each.note.clone(),
        })
    }
}
