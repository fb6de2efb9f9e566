//! Where in the tree of moves the editor is.

use popomino_core::chain::{MoveTree, Placement};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Moves in the solver's notation, such as `3N .. 21`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "String", into = "String")]
#[ts(type = "string")]
pub struct Line(pub Vec<Placement>);

impl From<String> for Line {
    /// Passes over the `..` that stands for a drop.
    fn from(text: String) -> Self {
        Self(text.split(' ').filter_map(Placement::from_name).collect())
    }
}

impl From<Line> for String {
    fn from(Line(placements): Line) -> Self {
        let names: Vec<String> = placements.iter().map(Placement::to_string).collect();
        names.join(" ")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// The line of the tree that Play shows.
    pub line: Line,
    /// How many of its moves are made.
    pub moves: usize,
    /// What the queue was dealt from, or what it will be if there is none yet.
    pub seed: u32,
}

impl Place {
    /// Goes to just after the move `index`, or with `None` to the start of the main line.
    pub fn go_to(&mut self, tree: &MoveTree, index: Option<usize>) {
        self.line = Line(tree.line(index));
        self.moves = index.map_or(0, |index| tree.moves()[index].depth + 1);
    }

    /// After an edit to the tree, goes back to the last move made that it still has.
    pub fn stay_in(&mut self, tree: &MoveTree) {
        let mut path = tree.follow(&self.line.0);
        let moves = self.moves.min(path.len());
        self.go_to(tree, path.pop());
        self.moves = moves;
    }

    pub fn moves_made(&self) -> &[Placement] {
        &self.line.0[..self.moves.min(self.line.0.len())]
    }
}

/// The last move of `line`, unless that is none of the tree's.
pub fn last_move(tree: &MoveTree, line: &[Placement]) -> Option<usize> {
    let path = tree.follow(line);
    path.last().copied().filter(|_| path.len() == line.len())
}
