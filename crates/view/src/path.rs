//! Rounded corners as curves, worked out once for every kind of output.

use crate::Position;

/// A cubic curve is closest to a quarter circle when its handles reach this far to the corner.
const HANDLE: f32 = 0.5523;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Position),
    Line(Position),
    /// Two handles, then the end.
    Curve([Position; 3]),
    Close,
}

/// Traces a closed loop. A corner is rounded less where its sides are too short for `radius`.
pub fn rounded_path(corners: &[Position], radius: f32, mut draw: impl FnMut(Segment)) {
    for (index, &corner) in corners.iter().enumerate() {
        let previous = corners[(index + corners.len() - 1) % corners.len()];
        let next = corners[(index + 1) % corners.len()];
        let start = step_toward(corner, previous, radius);
        let end = step_toward(corner, next, radius);
        draw(if index == 0 { Segment::Move(start) } else { Segment::Line(start) });
        if radius > 0.0 {
            draw(Segment::Curve([start.toward(corner, HANDLE), end.toward(corner, HANDLE), end]));
        }
    }
    draw(Segment::Close);
}

/// Goes `distance` from `from`, but no more than halfway to `to`.
fn step_toward(from: Position, to: Position, distance: f32) -> Position {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    from.toward(to, (distance / (dx * dx + dy * dy).sqrt()).min(0.5))
}
