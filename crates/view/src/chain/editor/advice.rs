//! The coach's part in the editor: its moves as ghosts, and its lines as variations.

use popomino_core::chain::{Board, Entry, Pair, Placement, Study};

use super::Editor;
use crate::chain::layout::Layout;
use crate::chain::pieces;
use crate::{Ink, Paint, Scene};

/// For the best three moves: how far a ghost is from its cell's middle, and its side, in cells.
/// They often share a cell, so the lesser two each keep to a corner.
const PLACES: [(f32, f32, f32); 3] = [(0.0, 0.0, 1.0), (-0.24, 0.24, 0.55), (0.24, 0.24, 0.55)];

impl Editor {
    /// Adds a line from the start of the game, and goes to its first new move, which gets `note`.
    pub(super) fn keep_line(&mut self, draft: &mut Study, line: &[Placement], note: &str) {
        let known = draft.tree.follow(line).len();
        draft.tree.add(line);
        if let Some(&first) = draft.tree.follow(line).get(known) {
            draft.tree.set_note(first, note);
            self.go_to(&draft.tree, Some(first));
        }
    }
}

/// Draws where each of `moves` would put `pair`, with its rank if there are several.
pub fn draw(scene: &mut Scene, layout: &Layout, board: &Board, pair: Pair, moves: &[Placement]) {
    let cell = layout.cell;
    for (rank, (&placement, (x, y, side))) in moves.iter().zip(PLACES).enumerate() {
        let mut after = board.clone();
        for point in Entry::Pair(pair, Some(placement)).land_on(&mut after) {
            let center = layout.center(point).moved(x * cell, y * cell);
            pieces::ghost(scene, after[point], center, side * cell);
            if moves.len() > 1 {
                let badge = center.moved(-0.3 * side * cell, -0.3 * side * cell);
                scene.circle(badge, 0.13 * cell, Paint::fill(Ink::White));
                let number = (rank + 1).to_string();
                scene.label(badge, number, 0.22 * cell, true, Paint::fill(Ink::Black));
            }
        }
    }
}
