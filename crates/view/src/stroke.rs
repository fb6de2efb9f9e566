//! The cells that a drag passes over.

use popomino_core::Point;

/// The cells on the line after `from`, up to and including `to`. A fast pointer skips cells
/// between two events, and a stroke should not.
pub fn cells_between(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    (1..=steps).map(move |step| {
        let blend =
            |start: usize, end: usize| (start * (steps - step) + end * step + steps / 2) / steps;
        Point::new(blend(from.x, to.x), blend(from.y, to.y))
    })
}
