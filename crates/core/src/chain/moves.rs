//! Moves that branch.

use std::ops::Range;

use super::Placement;

/// One move of a [`MoveTree`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// How many moves are made before it.
    pub depth: usize,
    /// Where the pair goes.
    pub placement: Placement,
    /// The author's words on it, as plain text.
    pub note: String,
}

/// Every line of a game. A move is followed by all that comes after it, and then by the moves
/// that could be played in its place, so the main line comes first.
///
/// A move is named by its index, which an edit may change. A line, the placements from the start,
/// stays the same. A method panics if it is given an index that names no move.
///
/// ```
/// use popomino_core::chain::{Direction, MoveTree, Placement};
///
/// let [a, b, c] = [0, 1, 2].map(|column| Placement { column, direction: Direction::Up });
/// let mut tree = MoveTree::default();
/// tree.add(&[a, b]);
/// let variation = tree.add(&[a, c]).unwrap();
/// assert_eq!(tree.line(None), [a, b]);
/// tree.promote(variation);
/// assert_eq!(tree.line(None), [a, c]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveTree {
    moves: Vec<Move>,
}

impl MoveTree {
    pub(crate) const MAX_MOVES: usize = 2000;
    /// The most characters that a note may have.
    pub const MAX_NOTE: usize = 500;

    /// Every move, each at its index.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether it has no move.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The moves that can follow `parent`, or with `None` start the game. The main one is first.
    pub fn replies(&self, parent: Option<usize>) -> impl Iterator<Item = usize> {
        let depth = parent.map_or(0, |parent| self.moves[parent].depth + 1);
        // Lazily, so that finding the main reply does not pass over all that follows it.
        let later = parent.map_or(0, |parent| parent + 1)..self.moves.len();
        later
            .take_while(move |&index| self.moves[index].depth >= depth)
            .filter(move |&index| self.moves[index].depth == depth)
    }

    /// The move before `index`.
    pub fn parent(&self, index: usize) -> Option<usize> {
        self.moves[..index].iter().rposition(|earlier| earlier.depth < self.moves[index].depth)
    }

    /// The moves that `line` makes, as far as the tree has them.
    pub fn follow(&self, line: &[Placement]) -> Vec<usize> {
        let mut path = Vec::new();
        for &placement in line {
            let Some(next) = self.reply(path.last().copied(), placement) else { break };
            path.push(next);
        }
        path
    }

    /// The line that leads to the move `through` and goes on by main moves. `None` gives the main
    /// line.
    pub fn line(&self, through: Option<usize>) -> Vec<Placement> {
        let mut line = Vec::new();
        for (index, each) in self.moves.iter().enumerate() {
            if Some(index) > through && each.depth < line.len() {
                break;
            }
            line.truncate(each.depth);
            line.push(each.placement);
        }
        line
    }

    /// Adds what is new of `line`, as a variation where there is a move already. Gives its last
    /// move.
    pub fn add(&mut self, line: &[Placement]) -> Option<usize> {
        let known = self.follow(line);
        let mut last = known.last().copied();
        for (depth, &placement) in line.iter().enumerate().skip(known.len()) {
            let index = self.after(last).end;
            self.moves.insert(index, Move { depth, placement, note: String::new() });
            last = Some(index);
        }
        last
    }

    /// Replaces the note on a move. An empty one is none.
    pub fn set_note(&mut self, index: usize, note: &str) {
        note.clone_into(&mut self.moves[index].note);
    }

    /// Whether any move has a note.
    pub fn has_notes(&self) -> bool {
        self.moves.iter().any(|each| !each.note.is_empty())
    }

    /// Takes out a move, and all that comes after it.
    pub fn remove(&mut self, index: usize) {
        self.moves.drain(index..self.after(Some(index)).end);
    }

    /// Makes the line through `index` the main line. The other lines keep their order.
    pub fn promote(&mut self, index: usize) {
        let before = std::mem::take(self);
        for through in std::iter::once(index).chain(before.leaves()) {
            let line = before.line(Some(through));
            self.add(&line);
            for (new, old) in self.follow(&line).into_iter().zip(before.follow(&line)) {
                self.set_note(new, &before.moves[old].note);
            }
        }
    }

    /// Cuts every line to at most `length` moves.
    pub fn truncate(&mut self, length: usize) {
        self.moves.retain(|each| each.depth < length);
    }

    /// `change` must keep different placements different.
    #[doc(hidden)]
    pub fn change_placements(&mut self, change: impl Fn(&mut Placement)) {
        self.moves.iter_mut().for_each(|each| change(&mut each.placement));
    }

    /// The last move of each line, the main line's first.
    pub fn leaves(&self) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).filter(|&index| {
            self.moves.get(index + 1).is_none_or(|next| next.depth <= self.moves[index].depth)
        })
    }

    fn reply(&self, parent: Option<usize>, placement: Placement) -> Option<usize> {
        self.replies(parent).find(|&index| self.moves[index].placement == placement)
    }

    /// All the moves that come after `parent`, in any line.
    fn after(&self, parent: Option<usize>) -> Range<usize> {
        let Some(parent) = parent else { return 0..self.moves.len() };
        let is_later = |each: &&Move| each.depth > self.moves[parent].depth;
        let start = parent + 1;
        start..start + self.moves[start..].iter().take_while(is_later).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::Direction;

    /// Upright moves, each given by its column.
    fn line(columns: &str) -> Vec<Placement> {
        let upright =
            |digit| Placement { column: usize::from(digit - b'0'), direction: Direction::Up };
        columns.bytes().map(upright).collect()
    }

    fn tree(lines: &str) -> MoveTree {
        let mut tree = MoveTree::default();
        for columns in lines.split(' ') {
            tree.add(&line(columns));
        }
        tree
    }

    fn lines(tree: &MoveTree) -> String {
        let spell = |leaf| tree.line(Some(leaf)).iter().map(|at| at.column.to_string()).collect();
        tree.leaves().map(spell).collect::<Vec<String>>().join(" ")
    }

    fn last_of(tree: &MoveTree, columns: &str) -> usize {
        tree.follow(&line(columns))[columns.len() - 1]
    }

    #[test]
    fn a_different_move_starts_a_variation_and_the_same_move_adds_nothing() {
        assert_eq!(lines(&tree("123 14 12 5 124")), "123 124 14 5");
    }

    #[test]
    fn a_line_goes_on_by_main_moves() {
        let tree = tree("123 1450 1451 5");
        assert_eq!(tree.line(None), line("123"));
        assert_eq!(tree.line(Some(last_of(&tree, "14"))), line("1450"));
        assert_eq!(tree.follow(&line("1459")).len(), 3);
    }

    #[test]
    fn promoting_keeps_every_line_and_note() {
        let mut tree = tree("123 1450 1451 5");
        tree.set_note(last_of(&tree, "12"), "Too high.");
        tree.promote(last_of(&tree, "1451"));
        assert_eq!(lines(&tree), "1451 1450 123 5");
        assert_eq!(tree.moves()[last_of(&tree, "12")].note, "Too high.");
    }

    #[test]
    fn removing_a_main_move_leaves_its_first_variation_in_its_place() {
        let mut tree = tree("123 145 15");
        tree.remove(last_of(&tree, "12"));
        assert_eq!(lines(&tree), "145 15");
    }
}
