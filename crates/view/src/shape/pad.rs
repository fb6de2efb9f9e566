//! The grid that a drawing is painted on. It starts with a blank border to paint into.

use popomino_core::shape::{Document, Shape};
use popomino_core::{Grid, Point};

const LEAST_WIDTH: usize = 7;
const LEAST_HEIGHT: usize = 6;
/// How many lines a side grows by.
const GROWTH: usize = 2;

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

    /// The shape that is painted, with the corner of its box.
    pub fn shape(&self) -> Option<(Shape, Point)> {
        let painted: Vec<Point> = self.cells.points().filter(|&cell| self.cells[cell]).collect();
        let corner = Point::new(painted.iter().map(|cell| cell.x).min()?, painted[0].y);
        Some((Shape::from_cells(&painted)?, corner))
    }

    /// Whether [`grow`](Self::grow) would add anything.
    pub fn is_cramped(&self) -> bool {
        self.margins() != [(0, 0); 2]
    }

    /// Adds blank lines on each side where a cell lies on the edge, as far as it may grow. Gives
    /// the point that the top left corner has moved to.
    pub fn grow(&mut self) -> Point {
        let [(left, right), (top, bottom)] = self.margins();
        let width = left + self.cells.width() + right;
        let height = top + self.cells.height() + bottom;
        let corner = Point::new(left, top);
        self.cells = placed(&self.cells, corner, width.max(height), height);
        corner
    }

    /// The lines to add before and after the columns, and before and after the rows.
    fn margins(&self) -> [(usize, usize); 2] {
        let cells = &self.cells;
        let along = |length: usize, coordinate: fn(Point) -> usize| {
            let touches = |line| cells.points().any(|cell| cells[cell] && coordinate(cell) == line);
            let margin = |line, room: usize| if touches(line) { room.min(GROWTH) } else { 0 };
            let before = margin(0, Document::MAX_SIDE - length);
            (before, margin(length - 1, Document::MAX_SIDE - length - before))
        };
        [along(cells.width(), |cell| cell.x), along(cells.height(), |cell| cell.y)]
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
