//! The tree of moves as rows to read: a line runs on until a move has alternatives, which then
//! stand under it, indented.

use popomino_core::chain::{Entry, Move, Study};
use serde::Serialize;
use ts_rs::TS;

use super::Editor;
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

impl Editor {
    /// The note of the move in view does not count, as the view has that. So typing never does.
    pub(super) fn revise_move_list(&mut self) {
        let (Study { start, tree, .. }, listed) = (self.document(), &self.tool.listed);
        let in_view = self.move_in_view();
        let is_same = |(index, (old, new)): (usize, (&Move, &Move))| {
            (old.depth, old.placement) == (new.depth, new.placement)
                && (old.note == new.note || Some(index) == in_view)
        };
        let is_current = listed.queue == start.queue
            && listed.moves.len() == tree.moves().len()
            && listed.moves.iter().zip(tree.moves()).enumerate().all(is_same);
        if !is_current {
            let (moves, queue) = (tree.moves().to_vec(), start.queue.clone());
            self.tool.listed = Listed { revision: listed.revision + 1, moves, queue };
        }
    }

    pub fn move_list(&self) -> Vec<MoveRow> {
        let study = self.document();
        let mut list = List { study, rows: Vec::new() };
        if !study.tree.is_empty() {
            list.add_line(0, 0);
        }
        list.rows
    }
}

struct List<'a> {
    study: &'a Study,
    rows: Vec<MoveRow>,
}

impl List<'_> {
    fn add_line(&mut self, first: usize, indent: usize) {
        let tree = &self.study.tree;
        let mut moves = Vec::new();
        let mut next = Some(first);
        while let Some(index) = next {
            moves.extend(ListedMove::of(self.study, index));
            next = tree.replies(Some(index)).next();
            let mut choices = tree.replies(tree.parent(index));
            // A variation's own alternatives are listed beside it, under the main move.
            if choices.next() == Some(index) {
                for alternative in choices {
                    self.end_row(indent, &mut moves);
                    self.add_line(alternative, indent + 1);
                }
            }
        }
        self.end_row(indent, &mut moves);
    }

    fn end_row(&mut self, indent: usize, moves: &mut Vec<ListedMove>) {
        if !moves.is_empty() {
            self.rows.push(MoveRow { indent, moves: std::mem::take(moves) });
        }
    }
}
