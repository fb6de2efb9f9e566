//! The tree of moves as rows to read: a line runs on until a move has alternatives, which then
//! stand under it, indented.

use popomino_core::chain::{Entry, Move, Study};
use serde::Serialize;
use ts_rs::TS;

use crate::chain::listed::ListedMove;

#[derive(Debug, Serialize, TS)]
pub struct MoveRow {
    /// 0 for the main line.
    pub indent: usize,
    pub moves: Vec<ListedMove>,
}

/// What the list was last made from.
#[derive(Debug, Default)]
pub struct Listed {
    /// It goes up when the list has to be fetched again.
    pub revision: u32,
    moves: Vec<Move>,
    queue: Vec<Entry>,
}

impl Listed {
    /// What the list must now be made from, unless it is current. The note of the move `in_view`
    /// does not count, as the view has that. So typing never does.
    pub fn revised(
        &self,
        Study { start, tree, .. }: &Study,
        in_view: Option<usize>,
    ) -> Option<Self> {
        let is_same = |(index, (old, new)): (usize, (&Move, &Move))| {
            (old.depth, old.placement) == (new.depth, new.placement)
                && (old.note == new.note || Some(index) == in_view)
        };
        let is_current = self.queue == start.queue
            && self.moves.len() == tree.moves().len()
            && self.moves.iter().zip(tree.moves()).enumerate().all(is_same);
        let revision = self.revision + 1;
        (!is_current).then(|| Self {
            revision,
            moves: tree.moves().into(),
            queue: start.queue.clone(),
        })
    }
}

pub fn move_list(study: &Study) -> Vec<MoveRow> {
    let mut rows = Vec::new();
    add_line(&mut rows, study, study.tree.replies(None).next(), 0);
    rows.retain(|row| !row.moves.is_empty());
    rows
}

fn add_line(rows: &mut Vec<MoveRow>, study: &Study, first: Option<usize>, indent: usize) {
    let (tree, mut moves) = (&study.tree, Vec::new());
    for index in std::iter::successors(first, |&index| tree.replies(Some(index)).next()) {
        moves.extend(ListedMove::of(study, index));
        let mut choices = tree.replies(tree.parent(index));
        // A variation's own alternatives are listed beside it, under the main move.
        if choices.next() == Some(index) {
            for alternative in choices {
                rows.push(MoveRow { indent, moves: std::mem::take(&mut moves) });
                add_line(rows, study, Some(alternative), indent + 1);
            }
        }
    }
    rows.push(MoveRow { indent, moves });
}
