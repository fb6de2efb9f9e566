//! What the editor draws over the board: the pair in hand, ghosts, and the coach's advice.

use popomino_core::Point;
use popomino_core::chain::{Board, Cell, Color, Direction, Entry, Pair, Placement, Rules, Trace};

use super::state::{Advised, Chains, Editor, Mode};
use crate::chain::layout::Layout;
use crate::chain::pieces;
use crate::chain::scene::{board_scene, draw_cursor};
use crate::{Ink, Paint, Position, Scene};

/// The side of the ghost of a piece that a form lacks, in cells.
const WANTED_SIDE: f32 = 0.55;
/// The side of each ghost after the coach's best move, in cells.
const LESSER_SIDE: f32 = 0.7;

pub fn scene(editor: &Editor, canvas: Position) -> Scene {
    let Chains { player, aim, overlay, .. } = &editor.tool;
    let layout = player.layout(canvas);
    let in_hand = editor.in_hand().filter(|_| player.time == player.next_rest());
    let mut scene = board_scene(&player.timeline, player.time, &layout, in_hand.is_some());
    if let Some((pair, board)) = in_hand {
        draw_pair(&mut scene, &layout, pair, *aim, board.can_reach(*aim));
        if let Some(Advised::Chain(ghosts)) = &overlay.advised {
            draw_chain(&mut scene, &layout, board, &editor.document().start.rules, ghosts);
        } else if board.can_reach(*aim) {
            draw_moves(&mut scene, &layout, board, pair, &[*aim]);
        }
        if let Some(Advised::Moves(moves)) = &overlay.advised {
            draw_moves(&mut scene, &layout, board, pair, moves);
        }
    }
    // In a game they must not be taken for where the pair in hand would land.
    let (shows_ghosts, side) = match editor.mode {
        Mode::Play => (in_hand.is_some(), WANTED_SIDE * layout.cell),
        Mode::Paint | Mode::Puzzle => (player.time == 0, layout.cell),
    };
    for &(point, color) in overlay.ghosts.iter().filter(|_| shows_ghosts) {
        pieces::ghost(&mut scene, Cell::Color(color), layout.center(point), side);
    }
    let shows_cursor = editor.cursor.is_shown && editor.mode != Mode::Play;
    if let Some(cell) = editor.cursor.cell.filter(|_| shows_cursor) {
        draw_cursor(&mut scene, &layout, cell);
    }
    scene
}

/// Draws `pair` above the board, with a cross if it cannot land.
fn draw_pair(scene: &mut Scene, layout: &Layout, pair: Pair, aim: Placement, in_reach: bool) {
    let alpha = if in_reach { 1.0 } else { 0.4 };
    let halves = [
        (pair.pivot, aim.column, aim.direction == Direction::Down),
        (pair.child, aim.child_column(), aim.direction == Direction::Up),
    ];
    for (color, column, is_on_top) in halves {
        let row = layout.first_row as f32 + if is_on_top { 0.5 } else { 1.5 };
        let center = layout.at(column as f32 + 0.5, row);
        pieces::single(scene, Cell::Color(color), center, layout.cell, alpha);
        if !in_reach {
            let paint = Paint::stroke(Ink::White, layout.cell * 0.08);
            pieces::cross(scene, center, layout.cell * 0.25, paint);
        }
    }
}

/// Draws where each of `moves` would put `pair`, with its rank if there are several.
fn draw_moves(scene: &mut Scene, layout: &Layout, board: &Board, pair: Pair, moves: &[Placement]) {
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
fn draw_chain(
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
