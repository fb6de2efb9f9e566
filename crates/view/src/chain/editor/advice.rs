//! The coach's part in the editor: its moves as ghosts, and its lines as variations.

use popomino_core::chain::{Board, Entry, Pair, Placement, Study};

use super::Editor;
use crate::chain::layout::Layout;
use crate::chain::pieces;
use crate::{Ink, Paint, Scene};

/// The side of each ghost after the best, in cells.
const LESSER_SIDE: f32 = 0.7;

impl Editor {
    /// Adds a line from the start of the game, and goes to its first new move, which gets `note`.
    pub(super) fn keep_line(&mut self, draft: &mut Study, line: &[Placement], note: &str) {
        let known = draft.tree.follow(line).len();
        draft.tree.add(line);
        if let Some(&first) = draft.tree.follow(line).get(known) {
            draft.tree.set_note(first, note);
            self.place.go_to(&draft.tree, Some(first));
        }
    }
}

/// Draws where each of `moves` would put `pair`, with its rank if there are several.
pub fn draw(scene: &mut Scene, layout: &Layout, board: &Board, pair: Pair, moves: &[Placement]) {
    let mut taken = Vec::new();
    for (rank, &placement) in (1..).zip(moves) {
        let mut after = board.clone();
        let points = Entry::Pair(pair, Some(placement)).land_on(&mut after);
        // Ghosts that share a cell cannot be read, so the better one has it alone.
        if points.iter().any(|point| taken.contains(point)) {
            continue;
        }
        let side = if rank == 1 { layout.cell } else { LESSER_SIDE * layout.cell };
        for point in points {
            taken.push(point);
            pieces::ghost(scene, after[point], layout.center(point), side);
            if moves.len() > 1 {
                let badge = layout.center(point).moved(-0.3 * layout.cell, -0.3 * layout.cell);
                scene.circle(badge, 0.19 * layout.cell, Paint::fill(Ink::White));
                let size = 0.3 * layout.cell;
                scene.label(badge, rank.to_string(), size, true, Paint::fill(Ink::Black));
            }
        }
    }
}
