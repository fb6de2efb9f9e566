//! The coach's part in the editor: its moves as ghosts, and its lines as variations.

use popomino_core::Point;
use popomino_core::chain::{Board, Cell, Color, Entry, Pair, Placement, Rules, Study, Trace};

use super::Editor;
use crate::chain::layout::Layout;
use crate::chain::pieces;
use crate::{Ink, Paint, Scene};

/// The side of each ghost after the best, in cells.
const LESSER_SIDE: f32 = 0.7;

/// What the coach has on the board.
#[derive(Clone, Debug)]
pub enum Advised {
    /// For the pair in hand, the best first.
    Moves(Vec<Placement>),
    /// The pieces that its chain still lacks.
    Chain(Vec<(Point, Color)>),
}

impl Default for Advised {
    fn default() -> Self {
        Self::Moves(Vec::new())
    }
}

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
pub fn draw_moves(
    scene: &mut Scene,
    layout: &Layout,
    board: &Board,
    pair: Pair,
    moves: &[Placement],
) {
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
                badge(scene, layout, point, rank);
            }
        }
    }
}

/// Draws `ghosts`, and on them and on the board's own pieces the step in which each would pop.
pub fn draw_chain(
    scene: &mut Scene,
    layout: &Layout,
    board: &Board,
    rules: &Rules,
    ghosts: &[(Point, Color)],
) {
    let mut built = board.clone();
    for &(point, color) in ghosts {
        built[point] = Cell::Color(color);
    }
    let numbers = Trace::new(built.clone(), rules).pop_numbers(&built, 0);
    for point in built.pieces() {
        let center = layout.center(point);
        if board[point].is_empty() {
            pieces::ghost(scene, built[point], center, layout.cell);
        }
        if numbers[point] > 0 {
            badge(scene, layout, point, numbers[point].into());
        }
    }
}

fn badge(scene: &mut Scene, layout: &Layout, point: Point, number: usize) {
    let center = layout.center(point).moved(-0.3 * layout.cell, -0.3 * layout.cell);
    scene.circle(center, 0.19 * layout.cell, Paint::fill(Ink::White));
    let size = layout.cell * if number < 10 { 0.3 } else { 0.24 };
    scene.label(center, number.to_string(), size, true, Paint::fill(Ink::Black));
}
