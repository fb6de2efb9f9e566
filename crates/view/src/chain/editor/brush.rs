//! What a stroke does to the cells that it touches.

use popomino_core::Point;
use popomino_core::chain::{Board, Cell, Document, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Replaces the cell. An empty one erases.
    Paint(Cell),
    /// Pushes the column up to make room. An empty one pulls the column down.
    Insert(Cell),
    /// Sets the mark, or takes it off if the stroke starts on it.
    Mark(Mark),
}

impl Brush {
    /// `name` is a cell's letter, `ring` or `dim`.
    pub fn named(name: &str, inserts: bool) -> Self {
        let cell = name.chars().next().and_then(Cell::from_letter).unwrap_or_default();
        match name {
            "ring" => Self::Mark(Mark::Ring),
            "dim" => Self::Mark(Mark::Dim),
            _ if inserts => Self::Insert(cell),
            _ => Self::Paint(cell),
        }
    }
}

/// A stroke in progress.
#[derive(Debug)]
pub struct Stroke {
    brush: Brush,
    /// Whether a marking stroke takes marks off.
    unmarks: bool,
    /// Inserting is done once in a column, however long the stroke stays in it.
    shifted_columns: Vec<usize>,
}

impl Stroke {
    pub fn new(brush: Brush, document: &Document, start: Point) -> Self {
        let marks = &document.presentation.marks;
        let unmarks = matches!(brush, Brush::Mark(mark) if marks.contains(&(start, mark)));
        Self { brush, unmarks, shifted_columns: Vec::new() }
    }

    pub fn touch(&mut self, document: &mut Document, point: Point) {
        let presentation = &mut document.presentation;
        match self.brush {
            Brush::Paint(cell) => {
                document.board[point] = cell;
                if cell.is_empty() {
                    presentation.marks.retain(|&(marked, _)| marked != point);
                }
            }
            Brush::Insert(_) if self.shifted_columns.contains(&point.x) => {}
            Brush::Insert(cell) => {
                self.shifted_columns.push(point.x);
                insert(&mut document.board, point, cell);
            }
            Brush::Mark(mark) => {
                presentation.hide_marks = false;
                presentation.marks.retain(|&(marked, _)| marked != point);
                if !self.unmarks {
                    presentation.marks.push((point, mark));
                }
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
