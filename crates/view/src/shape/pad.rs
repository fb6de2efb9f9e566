//! The grid that a drawing is painted on. It keeps a blank border to paint into.

use popomino_core::shape::Document;
use popomino_core::{Grid, Point};

const LEAST_WIDTH: usize = 7;
const LEAST_HEIGHT: usize = 6;

/// A pad with `drawing` in its middle.
pub(super) fn around(drawing: Option<&Grid<bool>>) -> Grid<bool> {
    let Some(drawing) = drawing else { return Grid::filled(LEAST_WIDTH, LEAST_HEIGHT, false) };
    let height = (drawing.height() + 2).clamp(LEAST_HEIGHT, Document::MAX_SIDE);
    // The pad fills a column of the page, so one much taller than wide would be very tall.
    let width = (drawing.width() + 2).max(height).clamp(LEAST_WIDTH, Document::MAX_SIDE);
    let corner = Point::new((width - drawing.width()) / 2, (height - drawing.height()) / 2);
    placed(drawing, corner, width, height)
}

/// `pad` with a blank line added on each side where a cell lies on the edge, as far as it may
/// grow, and the point that its top left corner has moved to.
pub(super) fn grown(pad: &Grid<bool>) -> (Grid<bool>, Point) {
    let margins = |length: usize, coordinate: fn(Point) -> usize| {
        let touches = |line| pad.points().any(|cell| pad[cell] && coordinate(cell) == line);
        let before = usize::from(length < Document::MAX_SIDE && touches(0));
        let after = usize::from(length + before < Document::MAX_SIDE && touches(length - 1));
        (before, before + length + after)
    };
    let (left, width) = margins(pad.width(), |cell| cell.x);
    let (top, height) = margins(pad.height(), |cell| cell.y);
    let corner = Point::new(left, top);
    (placed(pad, corner, width.max(height), height), corner)
}

fn placed(cells: &Grid<bool>, corner: Point, width: usize, height: usize) -> Grid<bool> {
    let mut pad = Grid::filled(width, height, false);
    for cell in cells.points() {
        pad[Point::new(corner.x + cell.x, corner.y + cell.y)] = cells[cell];
    }
    pad
}
