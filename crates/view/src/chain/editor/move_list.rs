//! The tree of moves as rows to read: a line runs on until a move has alternatives, which then
//! stand under it, indented.

use popomino_core::chain::Study;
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

impl Editor {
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
