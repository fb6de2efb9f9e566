//! How plainly a frame's sides are walls.

use super::blob::{Patchwork, SIDE};
use super::frame::{COLUMNS, Frame, ROWS};
use super::numbers::{mean, ramp};
use super::tone::Tone;
use crate::Point;

pub(super) struct Walls<'a> {
    patchwork: &'a Patchwork,
    frame: Frame,
    bounds: Frame,
    left: [f32; ROWS],
    right: [f32; ROWS],
    floor: [f32; COLUMNS],
}

impl<'a> Walls<'a> {
    pub fn new(patchwork: &'a Patchwork, frame: Frame, bounds: Frame) -> Self {
        let (last_x, last_y) = (patchwork.0.width() - 1, patchwork.0.height() - 1);
        let at = |x, y| patchwork.0[Point::new(x, y)];
        let left = wall(|along, depth| at(depth, along));
        let right = wall(|along, depth| at(last_x - depth, along));
        let floor = wall(|along, depth| at(along, last_y - depth));
        Self { patchwork, frame, bounds, left, right, floor }
    }

    /// From 0 to 1, with the ceiling above row `top`.
    pub fn under(&self, top: usize) -> f32 {
        /// A picture that is cropped to its field has no other walls than its edges.
        const PICTURE_EDGE: f32 = 0.45;
        /// A ceiling above the picture counts as a middling one.
        const UNSEEN: f32 = 0.35;
        let Self { frame, bounds, .. } = *self;
        let ceiling: [f32; COLUMNS] =
            wall(|along, depth| self.patchwork.0[Point::new(along, top * SIDE + depth)]);
        let sides = [
            (mean(&self.left[top..]), frame.x - bounds.x),
            (mean(&self.right[top..]), bounds.right() - frame.right()),
            (mean(&ceiling), frame.moved(0.0, top as f32).y - bounds.y),
            (mean(&self.floor), bounds.bottom() - frame.bottom()),
        ];
        let [left, right, ceiling, floor] = sides.map(|(strength, from_edge)| {
            let cells = from_edge / frame.cell_width();
            let at_edge = PICTURE_EDGE * ramp(cells.abs(), 0.8, 0.0);
            if cells < 0.1 { at_edge } else { strength.max(at_edge) }
        });
        let is_unseen = top > 0 && top == frame.rows_above(bounds);
        let ceiling = if is_unseen { ceiling.max(UNSEEN) } else { ceiling };
        // One missing side is telling, but for the ceiling, which pieces pass through.
        0.85 * ((left + 0.05) * (right + 0.05) * (floor + 0.05)).cbrt() + 0.15 * ceiling - 0.04
    }
}

/// A wall differs from what is inside it, and not from itself further along. `at` takes the place
/// along the side, and the depth from the outside in.
fn wall<const CELLS: usize>(at: impl Fn(usize, usize) -> Tone) -> [f32; CELLS] {
    const PLAIN_STEP: f32 = 50.0;
    let strip = |cell: usize, depth| {
        let start = Patchwork::RIM + cell * SIDE;
        (start..start + SIDE).map(|along| at(along, depth)).sum::<Tone>() * (1.0 / SIDE as f32)
    };
    let mut before = (strip(1, 1), strip(1, 0));
    std::array::from_fn(|cell| {
        let [far, outside, inside] = [0, 1, 2].map(|depth| strip(cell, depth));
        // Some fields keep a margin between their cells and the wall.
        let step = inside.distance(outside).max(0.5 * inside.distance(far));
        let unevenness = outside.distance(before.0).max(0.7 * far.distance(before.1));
        before = (outside, far);
        step / (step + unevenness + PLAIN_STEP)
    })
}
