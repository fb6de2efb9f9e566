//! The boards that the engine plays on: the standard one, and any that fits inside it.

use std::fmt::Debug;
use std::hash::Hash;

use super::bits::{Bits, HEIGHT, WIDTH};
use super::field::{Field, FieldPop};
use crate::Point;
use crate::chain::{Board, Cell, Rules};

/// What no move changes about a board, and how pieces fall on it.
pub trait Terrain: Debug {
    /// The pieces.
    type Position: Copy + Debug + Eq + Hash;

    /// Those of them that can go.
    fn field(position: &Self::Position) -> &Field;

    /// Puts `cell` at `place`, unless that is above the board.
    fn put(&self, position: &mut Self::Position, place: Bits, cell: Cell);

    /// All that a piece can land on.
    fn solid(&self, position: &Self::Position) -> Bits;

    /// As [`Field::run`].
    fn run(&self, position: &mut Self::Position, observe: impl FnMut(&FieldPop));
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
    fn field(field: &Field) -> &Field {
        field
    }

    #[inline]
    fn put(&self, field: &mut Field, place: Bits, cell: Cell) {
        field.fill(place, cell);
    }

    #[inline]
    fn solid(&self, field: &Field) -> Bits {
        field.occupied()
    }

    #[inline]
    fn run(&self, field: &mut Field, observe: impl FnMut(&FieldPop)) {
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
            cells |= at;
            match board[point] {
                Cell::Block => blocks |= at,
                Cell::Iron => pieces.iron |= at,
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
    fn field(pieces: &IronField) -> &Field {
        &pieces.field
    }

    #[inline]
    fn put(&self, pieces: &mut IronField, place: Bits, cell: Cell) {
        pieces.field.fill(place & self.cells, cell);
    }

    #[inline]
    fn solid(&self, pieces: &IronField) -> Bits {
        pieces.field.occupied() | pieces.iron | self.fixed
    }

    #[inline]
    fn run(&self, pieces: &mut IronField, mut observe: impl FnMut(&FieldPop)) {
        while pieces.field.pop::<true, true>(&mut observe).is_some() {
            self.settle(pieces);
        }
    }
}
