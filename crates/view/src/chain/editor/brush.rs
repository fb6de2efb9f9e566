//! What a stroke does to the cells that it touches.

use popomino_core::Point;
use popomino_core::chain::{Board, Cell, Document, Mark};

/// A stroke in progress.
#[derive(Debug)]
pub enum Stroke {
    /// Replaces each cell. An empty one erases.
    Paint(Cell),
    /// Pushes a column up to make room. An empty cell pulls it down. That is done once in a
    /// column, however long the stroke stays in it.
    Insert { cell: Cell, shifted_columns: Vec<usize> },
    /// Sets the mark, or with `None` takes marks off, as a stroke does that starts on its own.
    Mark(Option<Mark>),
}

impl Stroke {
    /// `brush` is a cell's letter, `ring` or `dim`.
    pub fn new(brush: &str, inserts: bool, document: &Document, start: Point) -> Self {
        let cell = brush.chars().next().and_then(Cell::from_letter).unwrap_or_default();
        let is_new = |&mark: &Mark| !document.presentation.marks.contains(&(start, mark));
        match brush {
            "ring" => Self::Mark(Some(Mark::Ring).filter(is_new)),
            "dim" => Self::Mark(Some(Mark::Dim).filter(is_new)),
            _ if inserts => Self::Insert { cell, shifted_columns: Vec::new() },
            _ => Self::Paint(cell),
        }
    }

    pub fn touch(&mut self, Document { board, presentation, .. }: &mut Document, point: Point) {
        if matches!(self, Self::Paint(Cell::Empty) | Self::Mark(_)) {
            presentation.marks.retain(|&(marked, _)| marked != point);
        }
        match self {
            Self::Paint(cell) => board[point] = *cell,
            Self::Insert { shifted_columns, .. } if shifted_columns.contains(&point.x) => {}
            Self::Insert { cell, shifted_columns } => {
                shifted_columns.push(point.x);
                insert(board, point, *cell);
            }
            Self::Mark(mark) => {
                presentation.hide_marks = false;
                presentation.marks.extend(mark.map(|mark| (point, mark)));
            }
        }
    }
}

/// Puts `cell` at `point` and pushes the column up. An empty one comes in at the top instead, and
/// pushes the column down onto `point`.
fn insert(board: &mut Board, point: Point, cell: Cell) {
    let mut carried = cell;
    for step in 0..=point.y {
        let y = if cell.is_empty() { step } else { point.y - step };
        std::mem::swap(&mut board[Point::new(point.x, y)], &mut carried);
    }
}
