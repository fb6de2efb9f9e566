//! Steering the pair in hand.

use popomino_core::chain::{Board, Cell, Direction, Entry, Pair, Placement};
use serde::Deserialize;
use ts_rs::TS;

use crate::chain::layout::Layout;
use crate::chain::pieces;
use crate::editor::Spot;
use crate::{Ink, Paint, Scene};

/// A drag shorter than this many cells is a tap.
const SWIPE: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Steer {
    Left,
    Right,
    Clockwise,
    Anticlockwise,
}

/// Where a new pair enters.
pub fn entering(board: &Board) -> Placement {
    Placement { column: board.entry_column(), direction: Direction::Up }
}

/// Where `steer` takes the pair. It never takes it out of reach.
pub fn steered(aim: Placement, steer: Steer, board: &Board) -> Placement {
    let slid = |column| Placement { column, ..aim };
    let in_reach = |&placement: &Placement| board.can_reach(placement);
    let reached = match steer {
        Steer::Left => (0..aim.column).rev().map(slid).find(in_reach),
        Steer::Right => (aim.column + 1..board.width()).map(slid).find(in_reach),
        Steer::Clockwise => turned(aim, [1, 2], board),
        Steer::Anticlockwise => turned(aim, [3, 2], board),
    };
    reached.unwrap_or(aim)
}

/// A turn into a wall pushes the pair off it, and between two walls the pair turns right over.
fn turned(aim: Placement, quarter_turns: [usize; 2], board: &Board) -> Option<Placement> {
    let mut tries = quarter_turns.into_iter().flat_map(|quarters| {
        let direction = Direction::ALL[(aim.direction as usize + quarters) % 4];
        let in_place = Placement { direction, ..aim };
        [in_place, pushed_off_wall(in_place)]
    });
    tries.find(|&placement| board.can_reach(placement))
}

fn pushed_off_wall(placement: Placement) -> Placement {
    let column = match placement.direction {
        Direction::Left => placement.column + 1,
        Direction::Right => placement.column.saturating_sub(1),
        _ => placement.column,
    };
    Placement { column, ..placement }
}

/// The placement that one gesture means: it starts on the pivot's column and swipes toward the
/// child. Without a swipe the pair stays turned as it is in `aim`. `None` if it starts off the board.
pub fn gestured(aim: Placement, from: Spot, to: Spot, columns: usize) -> Option<Placement> {
    let (dx, dy) = (to.exact.x - from.exact.x, to.exact.y - from.exact.y);
    let direction = match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
        _ if dx.abs().max(dy.abs()) < SWIPE => aim.direction,
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    let placement = Placement { column: from.cell?.x, direction };
    [placement, pushed_off_wall(placement)].into_iter().find(|at| at.fits(columns))
}

/// Draws the ghost of `pair` where it would land, if it can.
pub fn draw_landing(scene: &mut Scene, layout: &Layout, board: &Board, pair: Pair, aim: Placement) {
    if board.can_reach(aim) {
        let mut after = board.clone();
        for point in Entry::Pair(pair, Some(aim)).land_on(&mut after) {
            pieces::ghost(scene, after[point], layout.center(point), layout.cell);
        }
    }
}

/// Draws `pair` above the board, with a cross if it cannot land.
pub fn draw(scene: &mut Scene, layout: &Layout, board: &Board, pair: Pair, aim: Placement) {
    let in_reach = board.can_reach(aim);
    let halves = [
        (pair.pivot, aim.column, aim.direction == Direction::Down),
        (pair.child, aim.child_column(), aim.direction == Direction::Up),
    ];
    for (color, column, is_on_top) in halves {
        let row = layout.first_row as f32 + if is_on_top { 0.5 } else { 1.5 };
        let center = layout.at(column as f32 + 0.5, row);
        pieces::single(
            scene,
            Cell::Color(color),
            center,
            layout.cell,
            if in_reach { 1.0 } else { 0.4 },
        );
        if !in_reach {
            let paint = Paint::stroke(Ink::White, layout.cell * 0.08);
            pieces::cross(scene, center, layout.cell * 0.25, paint);
        }
    }
}
