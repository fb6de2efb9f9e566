//! Playing pairs on a [`Field`].

use super::bits::{Bits, WIDTH, at_least};
use super::field::Field;
use crate::chain::search::engine::{Engine, Observer, Pop};
use crate::chain::search::placements::Placements;
use crate::chain::{Board, Cell, Color, Direction, Pair, Pieces, Placement, Rules};

const NANOSECONDS_PER_MOVE: u64 = 40;

#[derive(Debug)]
pub struct Simd {
    death_squares: Bits,
    /// What the plain engine says can be reached, for each [`skyline`] met so far.
    reach: Vec<Option<Placements>>,
}

impl Simd {
    pub fn new(rules: &Rules) -> Self {
        let squares = Board::standard().death_squares(rules).map(Bits::at);
        let death_squares = squares.fold(Bits::NONE, |all, square| all | square);
        Self { death_squares, reach: vec![None; 1 << (2 * WIDTH)] }
    }
}

/// Two bits a column, which say how far it reaches into the top three rows. Nothing lower gets in
/// a pair's way.
#[inline]
fn skyline(field: &Field) -> usize {
    let solid = field.occupied() | field.occupied().gaps();
    let [top, second, third] = [0, 1, 2].map(|y| (solid & Bits::row(y)).columns());
    (second << WIDTH | (top ^ second ^ third)) as usize
}

impl Engine for Simd {
    type Position = Field;

    #[inline]
    fn reachable(&mut self, field: &Field) -> Placements {
        let ask_plain_engine = || Placements::reachable_on(&field.to_board());
        *self.reach[skyline(field)].get_or_insert_with(ask_plain_engine)
    }

    #[inline]
    fn may_fire(&self, field: &Field, pair: Pair) -> Placements {
        let joins = field.joins();
        let [in_two, bends, _] = joins.degrees();
        let in_three = joins.spread(bends);
        let low = field.occupied().landings();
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
    fn place(&self, field: &mut Field, pair: Pair, placement: Placement) {
        let landings = field.occupied().landings();
        let mut pivot = landings & Bits::column(placement.column);
        let mut child = landings & Bits::column(placement.child_column());
        match placement.direction {
            Direction::Up => child = child.up(),
            Direction::Down => pivot = pivot.up(),
            Direction::Left | Direction::Right => {}
        }
        field.fill(pivot, Cell::Color(pair.pivot));
        field.fill(child, Cell::Color(pair.child));
    }

    fn stack(&self, field: &mut Field, column: usize, cell: Cell) {
        field.stack(column, cell);
    }

    #[inline]
    fn fire(&self, field: &mut Field, observer: &mut impl Observer) {
        field.run(|&field, popped, cleared| observer.observe(&FieldPop { field, popped, cleared }));
    }

    #[inline]
    fn is_dead(&self, field: &Field) -> bool {
        !(field.occupied() & self.death_squares).is_empty()
    }

    #[inline]
    fn count(&self, field: &Field, pieces: Pieces) -> usize {
        field.pieces(pieces).len()
    }

    #[inline]
    fn lacks(&self, field: &Field, pieces: Pieces) -> bool {
        field.pieces(pieces).is_empty()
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
