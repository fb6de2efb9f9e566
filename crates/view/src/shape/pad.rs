//! The grid that a drawing is painted on. It keeps a blank border to paint into.

use popomino_core::shape::Document;
use popomino_core::{Grid, Point};

const LEAST_WIDTH: usize = 7;
const LEAST_HEIGHT: usize = 6;

#[derive(Debug)]
pub(super) struct Pad {
    pub cells: Grid<bool>,
    /// The document's drawing that it shows.
    pub drawing: Option<Grid<bool>>,
}

impl Pad {
    /// A pad with `drawing` in its middle.
    pub fn around(drawing: Option<Grid<bool>>) -> Self {
        let Some(drawn) = &drawing else { return Self::default() };
        let height = (drawn.height() + 2).clamp(LEAST_HEIGHT, Document::MAX_SIDE);
        // The pad fills a column of the page, so one much taller than wide would be very tall.
        let width = (drawn.width() + 2).max(height).clamp(LEAST_WIDTH, Document::MAX_SIDE);
        let corner = Point::new((width - drawn.width()) / 2, (height - drawn.height()) / 2);
        Self { cells: placed(drawn, corner, width, height), drawing }
    }

    /// Adds a blank line on each side where a cell lies on the edge, as far as it may grow. Gives
    /// the point that the top left corner has moved to.
    pub fn grow(&mut self) -> Point {
        let cells = &self.cells;
        let margins = |length: usize, coordinate: fn(Point) -> usize| {
            let touches = |line| cells.points().any(|cell| cells[cell] && coordinate(cell) == line);
            let before = usize::from(length < Document::MAX_SIDE && touches(0));
            let after = usize::from(length + before < Document::MAX_SIDE && touches(length - 1));
            (before, before + length + after)
        };
        let (left, width) = margins(cells.width(), |cell| cell.x);
        let (top, height) = margins(cells.height(), |cell| cell.y);
        let corner = Point::new(left, top);
        self.cells = placed(cells, corner, width.max(height), height);
        corner
    }
}

impl Default for Pad {
    fn default() -> Self {
        Self { cells: Grid::filled(LEAST_WIDTH, LEAST_HEIGHT, false), drawing: None }
    }
}

fn placed(cells: &Grid<bool>, corner: Point, width: usize, height: usize) -> Grid<bool> {
    let mut pad = Grid::filled(width, height, false);
    for cell in cells.points() {
        pad[Point::new(corner.x + cell.x, corner.y + cell.y)] = cells[cell];
    }
    pad
}
