//! A board, and gravity on it.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::Cell;
use crate::{Grid, Point};

crate::messages! {
    /// Why a board, its rules or its queue cannot be.
    ///
    /// ```
    /// use popomino_core::Message;
    /// use popomino_core::chain::{BoardError, Rules};
    ///
    /// let error: BoardError = Rules::default().with_pop(1).unwrap_err();
    /// assert_eq!(error.code(), "pop-size");
    /// ```
    pub enum BoardError {
        Width { width: usize, limit: usize } = "board-width": "The board has {width} columns; it can have 1 to {limit}.",
        Height { height: usize, limit: usize } = "board-height": "The board has {height} rows; it can have 1 to {limit}, hidden rows included, and one must be visible.",
        DoesNotFit { width: usize, height: usize } = "board-does-not-fit": "The pieces do not fit in {width} columns and {height} rows.",
        PopSize { least: usize, most: usize } = "pop-size": "The pop size must be from {least} to {most}.",
        TargetPoints { limit: usize } = "target-points": "Target points must be from 1 to {limit}.",
        ChainPowers { count: usize, limit: usize } = "chain-powers": "Chain powers must be up to {count} whole numbers from 0 to {limit}, such as 0 8 16 32.",
        QueueTooLong { limit: usize } = "queue-too-long": "A queue holds at most {limit} pairs and drops.",
        QueueWord { word: String } = "queue-word": "“{word}” is neither a pair such as RG nor a nuisance drop such as (1,0,0,0,0,2).",
        Misplaced { number: usize } = "queue-misplaced": "Entry {number} of the queue does not fit the board's columns.",
        TooManyMoves { limit: usize } = "moves-too-many": "A game holds at most {limit} moves, in all its lines together. Delete a variation to make room.",
        NoteTooLong { length: usize, limit: usize } = "note-too-long": "The note has {length} characters; the limit is {limit}.",
        OpensPastEnd { at: usize, moves: usize } = "opens-past-end": "The game cannot open at move {at}: its main line ends at move {moves}.",
        ZeroGoal = "goal-zero": "A goal of 0 sets no task here. Give a number from 1.",
    }
}

/// A piece on its way down one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fall {
    /// Where it is.
    pub from: Point,
    /// Where it comes to rest.
    pub to: Point,
}

/// A grid of cells whose top rows may be hidden: pieces there fall, but join no group.
///
/// As text, rows run from the top, and each [`Cell`] is a letter. `FromStr` reads a board, and
/// `Display` writes it, leaving out empty hidden rows.
///
/// ```
/// use popomino_core::Point;
/// use popomino_core::chain::{Board, Cell};
///
/// let mut board = Board::standard();
/// board[Point::new(1, 0)] = Cell::Nuisance;
/// board.settle();
/// assert_eq!(board.to_string().lines().nth(11), Some(".O...."));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    cells: Grid<Cell>,
    hidden: usize,
}

impl Board {
    /// The most columns that a board may have.
    pub const MAX_WIDTH: usize = 32;
    /// The most rows that a board may have, hidden ones included.
    pub const MAX_HEIGHT: usize = 64;
    /// The standard board's columns, visible rows and hidden rows.
    pub const STANDARD_SIZE: (usize, usize, usize) = (6, 12, 1);

    /// The empty board of the games: 6 × 12, under one hidden row.
    pub fn standard() -> Self {
        let (width, visible, hidden) = Self::STANDARD_SIZE;
        Self { cells: Grid::filled(width, visible + hidden, Cell::Empty), hidden }
    }

    /// An empty board of `visible` rows under `hidden` more.
    pub fn empty(width: usize, visible: usize, hidden: usize) -> Result<Self, BoardError> {
        let height = visible.saturating_add(hidden);
        if !(1..=Self::MAX_WIDTH).contains(&width) {
            return Err(BoardError::Width { width, limit: Self::MAX_WIDTH });
        }
        if visible == 0 || height > Self::MAX_HEIGHT {
            return Err(BoardError::Height { height, limit: Self::MAX_HEIGHT });
        }
        Ok(Self { cells: Grid::filled(width, height, Cell::Empty), hidden })
    }

    /// Replaces the pieces with `cells`, set in the bottom left corner. Only empty cells may be
    /// cut off.
    pub fn holding(mut self, cells: &Grid<Cell>) -> Result<Self, BoardError> {
        let (width, height) = (self.width(), self.height());
        self.cells = Grid::filled(width, height, Cell::Empty);
        let lowered = height as isize - cells.height() as isize;
        for from in cells.points().filter(|&point| !cells[point].is_empty()) {
            let to = from.offset(0, lowered).filter(|&to| self.cells.contains(to));
            self[to.ok_or(BoardError::DoesNotFit { width, height })?] = cells[from];
        }
        Ok(self)
    }

    /// This board with `cells` as its last ones in reading order, unless they are too many.
    pub(super) fn ending_in(mut self, cells: &[Cell]) -> Option<Self> {
        let mut points = self.cells.points().rev();
        for &cell in cells.iter().rev() {
            self[points.next()?] = cell;
        }
        Some(self)
    }

    /// The cells, hidden rows included.
    pub fn grid(&self) -> &Grid<Cell> {
        &self.cells
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.cells.width()
    }

    /// The number of rows, hidden ones included.
    pub fn height(&self) -> usize {
        self.cells.height()
    }

    /// The number of hidden rows, at the top.
    pub fn hidden(&self) -> usize {
        self.hidden
    }

    /// The numbers of columns, visible rows and hidden rows.
    pub fn size(&self) -> (usize, usize, usize) {
        (self.width(), self.height() - self.hidden, self.hidden)
    }

    /// Where the pieces are, in reading order.
    pub fn pieces(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.cells.points().filter(|&point| !self[point].is_empty())
    }

    /// Whether there is no piece at all.
    pub fn is_empty(&self) -> bool {
        self.pieces().next().is_none()
    }

    /// How many rows there are from the floor to the highest piece of column `x`.
    pub(super) fn column_height(&self, x: usize) -> usize {
        let top = (0..self.height()).find(|&y| !self[Point::new(x, y)].is_empty());
        top.map_or(0, |y| self.height() - y)
    }

    /// Where each unsupported piece would fall, the lowest of a column first.
    pub fn falls(&self) -> Vec<Fall> {
        let mut falls = Vec::new();
        for x in 0..self.width() {
            let mut gaps = 0;
            for y in (0..self.height()).rev() {
                let from = Point::new(x, y);
                match self[from] {
                    Cell::Empty => gaps += 1,
                    Cell::Block => gaps = 0,
                    _ if gaps > 0 => falls.push(Fall { from, to: Point::new(x, y + gaps) }),
                    _ => {}
                }
            }
        }
        falls
    }

    /// Lets every unsupported piece fall.
    pub fn settle(&mut self) {
        for Fall { from, to } in self.falls() {
            self[to] = std::mem::take(&mut self[from]);
        }
    }

    /// Puts `cell` on top of column `x` and says where. Above the hidden rows it is discarded.
    ///
    /// # Panics
    ///
    /// If the board has no such column.
    pub fn stack(&mut self, x: usize, cell: Cell) -> Option<Point> {
        let point = Point::new(x, self.height().checked_sub(self.column_height(x) + 1)?);
        self[point] = cell;
        Some(point)
    }

    /// The rows as letters, from the top, hidden ones included.
    pub fn rows(&self) -> Vec<String> {
        let spell = |row: &[Cell]| row.iter().map(|cell| cell.letter()).collect();
        self.cells.rows().map(spell).collect()
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::standard()
    }
}

impl Index<Point> for Board {
    type Output = Cell;

    fn index(&self, point: Point) -> &Cell {
        &self.cells[point]
    }
}

impl IndexMut<Point> for Board {
    fn index_mut(&mut self, point: Point) -> &mut Cell {
        &mut self.cells[point]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let highest = self.pieces().next().map_or(self.hidden, |point| point.y);
        formatter.write_str(&self.rows()[highest.min(self.hidden)..].join("\n"))
    }
}
