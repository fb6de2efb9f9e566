//! The boards that the engine plays on: the standard one, and any that fits inside it.

use std::borrow::{Borrow, BorrowMut};
use std::fmt::Debug;
use std::hash::Hash;

use super::bits::{Bits, HEIGHT, WIDTH};
use super::field::Field;
use crate::Point;
use crate::chain::{Board, Cell, Rules};

/// What no move changes about a board, and how pieces fall on it.
pub trait Terrain {
    /// The pieces: a [`Field`] of those that can go, and any others.
    type Position: BorrowMut<Field> + Copy + Debug + Eq + Hash;

    /// The board's own cells.
    fn cells(&self) -> Bits;

    /// All that a piece can land on.
    fn solid(&self, position: &Self::Position) -> Bits;

    /// As [`Field::run`].
    fn run(&self, position: &mut Self::Position, observe: impl FnMut(&Field, Bits, Bits));
}

/// Where `point` of `board` is held. Boards are lined up by their highest visible row, so that all
/// have the hidden row and the death squares at one height.
pub fn cell_of(board: &Board, point: Point) -> Bits {
    Bits::at(Point::new(point.x, point.y + 1 - board.hidden()))
}

/// The standard board, with no iron or blocks.
#[derive(Debug)]
pub struct Standard;

impl Terrain for Standard {
    type Position = Field;

    #[inline]
    fn cells(&self) -> Bits {
        Bits::BOARD
    }

    #[inline]
    fn solid(&self, field: &Field) -> Bits {
        field.occupied()
    }

    #[inline]
    fn run(&self, field: &mut Field, observe: impl FnMut(&Field, Bits, Bits)) {
        field.run(observe);
    }
}

/// A board that may be smaller than the standard one, and may hold any piece.
#[derive(Debug)]
pub struct Custom {
    cells: Bits,
    /// The blocks, and all that is below or beside the board.
    fixed: Bits,
    /// The stretches of column within which pieces fall: each column's highest, and so on down.
    storeys: Vec<Bits>,
}

/// The pieces on a [`Custom`] board. To the field, iron is an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct IronField {
    field: Field,
    iron: Bits,
}

impl Custom {
    /// `None` if the board is too large, has several hidden rows, or pops by other rules.
    pub fn new(board: &Board, rules: &Rules) -> Option<(Self, IronField)> {
        let (width, visible, hidden) = board.size();
        if width > WIDTH || visible >= HEIGHT || hidden > 1 || !Field::pops_by(rules) {
            return None;
        }
        let mut pieces = IronField::default();
        let (mut cells, mut blocks) = (Bits::NONE, Bits::NONE);
        for point in board.grid().points() {
            let at = cell_of(board, point);
            cells = cells | at;
            match board[point] {
                Cell::Block => blocks = blocks | at,
                Cell::Iron => pieces.iron = pieces.iron | at,
                // These differ from nuisance only in the score, which no goal asks about.
                Cell::Point | Cell::Sun => pieces.field.fill(at, Cell::Nuisance),
                cell => pieces.field.fill(at, cell),
            }
        }
        let fixed = blocks | (Bits::VISIBLE & !cells);
        Some((Self { cells, fixed, storeys: storeys_of(cells & !blocks) }, pieces))
    }

    #[inline]
    fn settle(&self, pieces: &mut IronField) {
        let [a, b, c] = pieces.field.planes;
        let planes = [a, b, c, pieces.iron];
        let occupied = a | b | c | pieces.iron;
        let mut settled = [Bits::NONE; 4];
        for &storey in &self.storeys {
            let mut inside = planes.map(|plane| plane & storey);
            ((occupied & storey).gaps() & storey).close(&mut inside);
            settled = std::array::from_fn(|index| settled[index] | inside[index]);
        }
        let [a, b, c, iron] = settled;
        *pieces = IronField { field: Field { planes: [a, b, c] }, iron };
    }
}

fn storeys_of(mut open: Bits) -> Vec<Bits> {
    let mut storeys = Vec::new();
    while !open.is_empty() {
        let floors = open.gaps().highest();
        let storey = open & !floors.gaps();
        storeys.push(storey);
        open = open ^ storey;
    }
    storeys
}

impl Terrain for Custom {
    type Position = IronField;

    #[inline]
    fn cells(&self) -> Bits {
        self.cells
    }

    #[inline]
    fn solid(&self, pieces: &IronField) -> Bits {
        pieces.field.occupied() | pieces.iron | self.fixed
    }

    #[inline]
    fn run(&self, pieces: &mut IronField, mut observe: impl FnMut(&Field, Bits, Bits)) {
        while pieces.field.pop::<true, true>(&mut observe).is_some() {
            self.settle(pieces);
        }
    }
}

impl Borrow<Field> for IronField {
    #[inline]
    fn borrow(&self) -> &Field {
        &self.field
    }
}

impl BorrowMut<Field> for IronField {
    #[inline]
    fn borrow_mut(&mut self) -> &mut Field {
        &mut self.field
    }
}
