//! Where the cells are on a canvas, and which one a pointer is over.

use popomino_core::Point;

use super::timeline::Timeline;
use crate::{Position, Rect};

// These are in cells.
const MARGIN: f32 = 0.18;
const RULER: f32 = 0.34;
const QUEUE_WIDTH: f32 = 1.1;
const ROWS_FOR_QUEUE: usize = 4;

/// What is shown around the cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Framing {
    /// Row and column numbers.
    pub rulers: bool,
    /// The pairs to come, at the side.
    pub queue: bool,
    /// Room at the top for the pair in hand.
    pub headroom: bool,
    /// Whether the rows that stay empty all game are left out.
    pub cropped: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub framing: Framing,
    pub size: Position,
    /// The side of a cell, in whole pixels so that cells have no seams.
    pub cell: f32,
    /// The top left corner of row 0, which is off the canvas if it is cropped.
    pub origin: Position,
    pub columns: usize,
    /// The rows in view. With headroom, the first is negative.
    pub first_row: isize,
    pub rows: usize,
}

impl Layout {
    /// The layout whose cells are `cell` pixels wide.
    pub(super) fn with_cell(timeline: &Timeline, framing: Framing, cell: f32) -> Self {
        let board = &timeline.document.board;
        let (columns, rows) = (board.width(), board.height());
        let first_row = first_row(timeline, framing);
        let ruler = if framing.rulers { RULER } else { 0.0 };
        let queue = if framing.queue { QUEUE_WIDTH } else { 0.0 };
        let width = columns as f32 + ruler + queue + 2.0 * MARGIN;
        let height = (rows as isize - first_row) as f32 + ruler + 2.0 * MARGIN;
        let size = Position::new(width * cell, height * cell);
        let origin = Position::new((MARGIN + ruler) * cell, (MARGIN - first_row as f32) * cell);
        Self { framing, size, cell, origin, columns, first_row, rows }
    }

    /// The largest layout that fits `size`, in the middle of it.
    pub(super) fn fitting(timeline: &Timeline, framing: Framing, size: Position) -> Self {
        let in_cells = Self::with_cell(timeline, framing, 1.0).size;
        // The canvas's own size was rounded, so a hair's breadth too little will do.
        let cell = ((size.x + 1.0) / in_cells.x).min((size.y + 1.0) / in_cells.y);
        let snug = Self::with_cell(timeline, framing, cell.floor().max(1.0));
        let origin = snug.origin.moved((size.x - snug.size.x) / 2.0, (size.y - snug.size.y) / 2.0);
        Self { size, origin: Position::new(origin.x.floor(), origin.y.floor()), ..snug }
    }

    /// The place `x` columns and `y` rows from the top left corner of the board.
    pub(super) fn at(&self, x: f32, y: f32) -> Position {
        self.origin.moved(x * self.cell, y * self.cell)
    }

    pub(super) fn center(&self, point: Point) -> Position {
        self.at(point.x as f32 + 0.5, point.y as f32 + 0.5)
    }

    pub(super) fn square(&self, point: Point) -> Rect {
        Rect::square(self.center(point), self.cell)
    }

    /// The cell at `position`. Just outside the cells, the nearest one.
    pub fn hit(&self, position: Position) -> Option<Point> {
        let x = (position.x - self.origin.x) / self.cell;
        let y = (position.y - self.origin.y) / self.cell;
        let is_near = (-MARGIN..self.columns as f32 + MARGIN).contains(&x)
            && (self.first_row as f32 - MARGIN..self.rows as f32 + MARGIN).contains(&y);
        is_near.then(|| {
            Point::new((x as usize).min(self.columns - 1), (y as usize).min(self.rows - 1))
        })
    }
}

fn first_row(timeline: &Timeline, framing: Framing) -> isize {
    let board = &timeline.document.board;
    if framing.headroom {
        // An upright pair needs two rows, of which a hidden row can be one.
        return board.hidden().min(1) as isize - 2;
    }
    if !framing.cropped {
        return 0;
    }
    let boards = timeline.game.traces().map(|trace| &trace.start).chain([board]);
    let highest = boards.filter_map(|board| board.pieces().next()).map(|point| point.y).min();
    let fewest_rows = if framing.queue { ROWS_FOR_QUEUE } else { 1 };
    highest.unwrap_or(usize::MAX).min(board.height().saturating_sub(fewest_rows)) as isize
}
