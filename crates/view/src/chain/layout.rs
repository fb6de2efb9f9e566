//! Where the cells are on a canvas, and which one a pointer is over.

use popomino_core::Point;
use popomino_core::chain::{Board, Document, Entry};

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
    /// How many rows a crop keeps even so.
    pub fewest_rows: usize,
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
    let document = &timeline.document;
    let board = &document.board;
    if framing.headroom {
        // An upright pair needs two rows, of which a hidden row can be one.
        let uncropped = board.hidden().min(1) as isize - 2;
        let reach = if framing.cropped { highest_reach(document) - 2 } else { uncropped };
        return uncropped.max(reach);
    }
    if !framing.cropped {
        return 0;
    }
    let boards = timeline.game.traces().map(|trace| &trace.start).chain([board]);
    let filled = boards.map(filled_rows).max().unwrap_or(0);
    let fewest_rows = match (framing.queue, document.goal) {
        (false, _) => 1,
        (true, None) => ROWS_FOR_QUEUE,
        (true, Some(_)) => ROWS_FOR_QUEUE.max(document.queue.len()),
    };
    board.height().saturating_sub(filled.max(fewest_rows).max(framing.fewest_rows)) as isize
}

/// How many rows there are from the floor to the highest piece.
pub fn filled_rows(board: &Board) -> usize {
    board.pieces().next().map_or(0, |top| board.height() - top.y)
}

/// The highest row that any way of playing could fill, so that no move changes the crop.
fn highest_reach(Document { board, queue, .. }: &Document) -> isize {
    let rows_added = |entry: &Entry| match entry {
        Entry::Drop { counts, .. } => counts.iter().copied().max().map_or(0, usize::from),
        _ => 2,
    };
    let top = board.height() - filled_rows(board);
    top as isize - queue.iter().map(rows_added).sum::<usize>() as isize
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows_shown(code: &str, framing: Framing) -> isize {
        let timeline = Timeline::new(Document::from_code(code).unwrap());
        timeline.document.board.height() as isize - first_row(&timeline, framing)
    }

    #[test]
    fn a_cropped_puzzle_keeps_a_row_for_each_pair() {
        let framing = Framing { queue: true, cropped: true, ..Framing::default() };
        assert_eq!(rows_shown("1c9c04c04c0nW0Q60161JHG510030k04NDV7i", framing), 6);
    }

    #[test]
    fn a_cropped_puzzle_in_play_has_room_for_any_moves_and_the_pair_in_hand() {
        let two_rows_and_two_pairs = "1c6GE0870W0Q2C1G5000202lAkXt";
        let framing = Framing { queue: true, headroom: true, cropped: true, ..Framing::default() };
        assert_eq!(rows_shown(two_rows_and_two_pairs, framing), 2 + 4 + 2);
        assert_eq!(rows_shown(two_rows_and_two_pairs, Framing { cropped: false, ..framing }), 14);
    }
}
