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

/// A stroke in progress.
#[derive(Debug)]
pub struct Stroke {
    brush: Brush,
    /// Whether a marking stroke takes marks off.
    unmarks: bool,
    /// Inserting is done once in a column, however long the stroke stays in it.
    shifted_columns: Vec<usize>,
    pub last: Option<Point>,
}

impl Stroke {
    pub fn new(brush: Brush, document: &Document, start: Point) -> Self {
        let marks = &document.presentation.marks;
        let unmarks = matches!(brush, Brush::Mark(mark) if marks.contains(&(start, mark)));
        Self { brush, unmarks, shifted_columns: Vec::new(), last: None }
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

fn insert(board: &mut Board, point: Point, cell: Cell) {
    let upward = (0..=point.y).rev().map(|y| Point::new(point.x, y));
    if cell.is_empty() {
        upward.rev().fold(cell, |carried, at| std::mem::replace(&mut board[at], carried));
    } else {
        upward.fold(cell, |carried, at| std::mem::replace(&mut board[at], carried));
    }
}
