//! The tree of moves as rows to read: a line runs on until a move has alternatives, which then
//! stand under it, indented.

use popomino_core::chain::{Direction, Entry, MoveTree, Pair};
use serde::Serialize;
use ts_rs::TS;

use super::Editor;

#[derive(Debug, Serialize, TS)]
pub struct MoveRow {
    /// 0 for the main line.
    pub indent: usize,
    pub moves: Vec<ListedMove>,
}

#[derive(Debug, Serialize, TS)]
pub struct ListedMove {
    /// Names it to `goTo`, until the next edit.
    pub id: usize,
    /// Counted from 1.
    pub number: usize,
    /// The letters of its colours: the left or the upper one first.
    pub colors: (char, char),
    /// The columns of those two, counted from 1.
    pub columns: (usize, usize),
}

impl Editor {
    pub fn move_list(&self) -> Vec<MoveRow> {
        let study = self.document();
        let pairs = study.start.queue.iter().filter_map(|entry| match entry {
            Entry::Pair(pair, _) => Some(*pair),
            _ => None,
        });
        let mut list = List { tree: &study.tree, pairs: pairs.collect(), rows: Vec::new() };
        if !study.tree.is_empty() {
            list.add_line(0, 0);
        }
        list.rows
    }
}

struct List<'a> {
    tree: &'a MoveTree,
    pairs: Vec<Pair>,
    rows: Vec<MoveRow>,
}

impl List<'_> {
    fn add_line(&mut self, first: usize, indent: usize) {
        let tree = self.tree;
        let mut moves = Vec::new();
        let mut next = Some(first);
        while let Some(index) = next {
            moves.push(self.listed(index));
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

    fn listed(&self, id: usize) -> ListedMove {
        let each = self.tree.moves()[id];
        let (pair, placement) = (self.pairs[each.depth], each.placement);
        let pivot = (pair.pivot.letter(), placement.column + 1);
        let child = (pair.child.letter(), placement.child_column() + 1);
        let child_is_first = matches!(placement.direction, Direction::Up | Direction::Left);
        let (first, second) = if child_is_first { (child, pivot) } else { (pivot, child) };
        ListedMove {
            id,
            number: each.depth + 1,
            colors: (first.0, second.0),
            columns: (first.1, second.1),
        }
    }
}
