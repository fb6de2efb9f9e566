//! Steering the pair in hand.

use popomino_core::chain::{Board, Direction, Placement};
use serde::Deserialize;
use ts_rs::TS;

use crate::editor::Spot;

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
