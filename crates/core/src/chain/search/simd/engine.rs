//! Playing pairs on a [`Terrain`].

use super::bits::{Bits, WIDTH};
use super::field::FieldPop;
use super::terrain::{Standard, Terrain, cell_of};
use crate::chain::search::engine::Engine;
use crate::chain::search::placements::Placements;
use crate::chain::{Board, Cell, Direction, Pair, Pieces, Placement, Rules};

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
        let death_squares = board.death_squares(rules).map(|at| cell_of(board, at)).collect();
        Self { terrain, board: board.clone(), death_squares, reach: Vec::new() }
    }

    #[inline]
    fn landings(&self, position: &T::Position) -> Bits {
        self.terrain.solid(position).landings()
    }

    /// Asks the plain engine where a pair can go among the `solid` cells.
    #[cold]
    fn learn_reach(&mut self, solid: Bits) -> Placements {
        for point in self.board.grid().points() {
            let is_solid = solid.meets(cell_of(&self.board, point));
            self.board[point] = if is_solid { Cell::Block } else { Cell::Empty };
        }
        self.reach.resize(self.reach.len().max(skyline(solid) + 1), None);
        *self.reach[skyline(solid)].insert(Placements::reachable_on(&self.board))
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

impl<T: Terrain> Engine for Simd<T> {
    type Position = T::Position;
    type Pop = FieldPop;

    #[inline]
    fn reachable(&mut self, position: &T::Position) -> Placements {
        let solid = self.terrain.solid(position);
        let known = self.reach.get(skyline(solid)).copied().flatten();
        known.unwrap_or_else(|| self.learn_reach(solid))
    }

    #[inline]
    fn may_fire(&self, position: &T::Position, pair: Pair) -> Placements {
        let field = T::field(position);
        let completing = field.joins().completing();
        let low = self.landings(position);
        let high = low.up();
        let [beside, three, pivot] = completing(field.cells_of(Cell::Color(pair.pivot)));
        if pair.pivot == pair.child {
            let upright = (three & (low | high)) | (beside & low & (beside & high).down());
            let level = low & low.left();
            let (alone, touching) = ((low & pivot).columns(), (low & beside).columns());
            let together = (level & (three | three.left())).columns();
            let flat = alone | alone >> 1 | together | (touching & touching >> 1);
            let upright = upright.columns();
            return Placements::from_columns([upright, flat, upright, flat << 1]);
        }
        let [_, _, child] = completing(field.cells_of(Cell::Color(pair.child)));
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
        self.terrain.put(position, pivot, Cell::Color(pair.pivot));
        self.terrain.put(position, child, Cell::Color(pair.child));
    }

    fn stack(&self, position: &mut T::Position, column: usize, cell: Cell) {
        let top = self.landings(position) & Bits::column(column);
        self.terrain.put(position, top, cell);
    }

    #[inline]
    fn fire(&self, position: &mut T::Position, observe: impl FnMut(&FieldPop)) {
        self.terrain.run(position, observe);
    }

    #[inline]
    fn is_dead(&self, position: &T::Position) -> bool {
        self.terrain.solid(position).meets(self.death_squares)
    }

    #[inline]
    fn count(&self, position: &T::Position, pieces: Pieces) -> usize {
        T::field(position).pieces(pieces).len()
    }

    #[inline]
    fn lacks(&self, position: &T::Position, pieces: Pieces) -> bool {
        T::field(position).pieces(pieces).is_empty()
    }

    fn cost(&self) -> u64 {
        NANOSECONDS_PER_MOVE
    }

    fn heap_size(&self) -> usize {
        0
    }
}
