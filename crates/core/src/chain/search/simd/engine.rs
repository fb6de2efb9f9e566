//! Playing pairs on a [`Terrain`].

use std::borrow::{Borrow, BorrowMut};

use super::bits::{Bits, WIDTH, at_least};
use super::field::Field;
use super::terrain::{Standard, Terrain, cell_of};
use crate::chain::search::engine::{Engine, Observer, Pop};
use crate::chain::search::placements::Placements;
use crate::chain::{Board, Cell, Color, Direction, Pair, Pieces, Placement, Rules};

const NANOSECONDS_PER_MOVE: u64 = 40;

#[derive(Debug)]
pub struct Simd<T = Standard> {
    terrain: T,
    /// Only its size matters.
    board: Board,
    death_squares: Bits,
    /// What the plain engine says can be reached, for each [`skyline`] met so far.
    reach: Vec<Option<Placements>>,
}

impl Simd {
    pub fn new(rules: &Rules) -> Self {
        Self::on(Standard, &Board::standard(), rules)
    }
}

impl<T: Terrain> Simd<T> {
    /// An engine for `board`, of which `terrain` was made.
    pub fn on(terrain: T, board: &Board, rules: &Rules) -> Self {
        let squares = board.death_squares(rules).map(|square| cell_of(board, square));
        let death_squares = squares.fold(Bits::NONE, |all, square| all | square);
        Self { terrain, board: board.clone(), death_squares, reach: vec![None; 1 << (2 * WIDTH)] }
    }

    #[inline]
    fn landings(&self, position: &T::Position) -> Bits {
        self.terrain.solid(position).landings()
    }

    /// Puts `cell` at `place`, unless that is above the board.
    #[inline]
    fn put(&self, position: &mut T::Position, place: Bits, cell: Cell) {
        let field: &mut Field = position.borrow_mut();
        field.fill(place & self.terrain.cells(), cell);
    }
}

/// Two bits a column, which say how far it reaches into the top three rows. Nothing lower gets in
/// a pair's way.
#[inline]
fn skyline(solid: Bits) -> usize {
    let filled = solid | solid.gaps();
    let [top, second, third] = [0, 1, 2].map(|y| (filled & Bits::row(y)).columns());
    (second << WIDTH | (top ^ second ^ third)) as usize
}

/// Asks the plain engine where a pair can go among the `solid` cells of a board like `board`.
#[cold]
fn reachable_among(solid: Bits, board: &Board) -> Placements {
    let mut filled = board.clone();
    for point in board.grid().points() {
        let is_free = (solid & cell_of(board, point)).is_empty();
        filled[point] = if is_free { Cell::Empty } else { Cell::Block };
    }
    Placements::reachable_on(&filled)
}

impl<T: Terrain> Engine for Simd<T> {
    type Position = T::Position;

    #[inline]
    fn reachable(&mut self, position: &T::Position) -> Placements {
        let solid = self.terrain.solid(position);
        *self.reach[skyline(solid)].get_or_insert_with(|| reachable_among(solid, &self.board))
    }

    #[inline]
    fn may_fire(&self, position: &T::Position, pair: Pair) -> Placements {
        let field: &Field = position.borrow();
        let joins = field.joins();
        let [in_two, bends, _] = joins.degrees();
        let in_three = joins.spread(bends);
        let low = self.landings(position);
        let high = low.up();
        // The cells where one piece would make a group of three, and a group of four.
        let completing = |color| {
            let cells = field.cells_of(Cell::Color(color)) & Bits::VISIBLE;
            let [_, by_two, by_three] = at_least(cells.sides());
            let by_pair = (cells & in_two).around();
            (by_two | by_pair, by_three | (by_two & by_pair) | (cells & in_three).around())
        };
        let (three, pivot) = completing(pair.pivot);
        if pair.pivot == pair.child {
            let beside = (field.cells_of(Cell::Color(pair.pivot)) & Bits::VISIBLE).around();
            let upright = (three & (low | high)) | (beside & low & (beside & high).down());
            let level = low & low.left();
            let (alone, touching) = ((low & pivot).columns(), (low & beside).columns());
            let together = (level & (three | three.left())).columns();
            let flat = alone | alone >> 1 | together | (touching & touching >> 1);
            let upright = upright.columns();
            return Placements::from_columns([upright, flat, upright, flat << 1]);
        }
        let (_, child) = completing(pair.child);
        Placements::from_columns(
            [
                (pivot & low) | (child & high),
                (pivot & low) | (child & low).left(),
                (pivot & high) | (child & low),
                (pivot & low) | (child & low).right(),
            ]
            .map(Bits::columns),
        )
    }

    #[inline]
    fn place(&self, position: &mut T::Position, pair: Pair, placement: Placement) {
        let landings = self.landings(position);
        let mut pivot = landings & Bits::column(placement.column);
        let mut child = landings & Bits::column(placement.child_column());
        match placement.direction {
            Direction::Up => child = child.up(),
            Direction::Down => pivot = pivot.up(),
            Direction::Left | Direction::Right => {}
        }
        self.put(position, pivot, Cell::Color(pair.pivot));
        self.put(position, child, Cell::Color(pair.child));
    }

    fn stack(&self, position: &mut T::Position, column: usize, cell: Cell) {
        let top = self.landings(position) & Bits::column(column);
        self.put(position, top, cell);
    }

    #[inline]
    fn fire(&self, position: &mut T::Position, observer: &mut impl Observer) {
        self.terrain.run(position, |&field, popped, cleared| {
            observer.observe(&FieldPop { field, popped, cleared });
        });
    }

    #[inline]
    fn is_dead(&self, position: &T::Position) -> bool {
        !(self.terrain.solid(position) & self.death_squares).is_empty()
    }

    #[inline]
    fn count(&self, position: &T::Position, pieces: Pieces) -> usize {
        Field::pieces(position.borrow(), pieces).len()
    }

    #[inline]
    fn lacks(&self, position: &T::Position, pieces: Pieces) -> bool {
        Field::pieces(position.borrow(), pieces).is_empty()
    }

    fn cost(&self) -> u64 {
        NANOSECONDS_PER_MOVE
    }

    fn heap_size(&self) -> usize {
        0
    }
}

struct FieldPop {
    field: Field,
    popped: Bits,
    cleared: Bits,
}

impl Pop for FieldPop {
    fn colors(&self) -> u16 {
        let pops =
            |&color: &Color| !(self.field.cells_of(Cell::Color(color)) & self.popped).is_empty();
        Color::ALL.into_iter().filter(pops).fold(0, |seen, color| seen | 1 << color as u16)
    }

    fn removed(&self, pieces: Pieces) -> usize {
        (self.field.pieces(pieces) & (self.popped | self.cleared)).len()
    }

    fn group_sizes(&self, pieces: Pieces) -> impl Iterator<Item = usize> {
        let joins = self.field.joins();
        let mut rest = self.field.pieces(pieces) & self.popped;
        std::iter::from_fn(move || {
            let group = (!rest.is_empty()).then(|| joins.group_of(rest.first()))?;
            rest = rest ^ group;
            Some(group.len())
        })
    }
}
