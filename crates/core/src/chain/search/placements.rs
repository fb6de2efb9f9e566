//! Sets of placements, a bit each.

use derive_more::BitAnd;

use crate::chain::{Board, Direction, Pair, Placement};

/// A set of placements on a board of any width. It iterates in the order of [`Placement::all`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BitAnd)]
pub struct Placements(u128);

impl Placements {
    pub const ALL: Self = Self(u128::MAX);
    /// A single placement, for a turn that offers no choice.
    pub const ONE: Self = Self(1);
    pub const UP: Self = Self(u32::MAX as u128);
    /// The other two directions are these two, of the pair with its colours swapped.
    pub const UP_OR_RIGHT: Self = Self(u64::MAX as u128);

    /// Takes a bit for each of the pivot's columns, for each direction of [`Direction::ALL`].
    pub fn from_columns(columns: [u32; 4]) -> Self {
        Self(columns.into_iter().rfold(0, |set, bits| set << Board::MAX_WIDTH | u128::from(bits)))
    }

    /// The placements to which a player could steer a pair.
    pub fn reachable_on(board: &Board) -> Self {
        Placement::all(board.width()).filter(|&placement| board.can_reach(placement)).collect()
    }

    /// Leaves out the placements that only swap two pieces of one colour.
    pub fn distinct_for(self, pair: Pair) -> Self {
        if pair.pivot == pair.child { self & Self::UP_OR_RIGHT } else { self }
    }

    /// A bit for each column in which the set has an upright pair, pivot below.
    pub fn upright_columns(self) -> u32 {
        self.0 as u32
    }

    pub fn contains(self, placement: Placement) -> bool {
        self.0 >> code_of(placement) & 1 == 1
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }
}

/// Numbers a placement, from 0 to 127.
pub(super) fn code_of(placement: Placement) -> u8 {
    (placement.direction as usize * Board::MAX_WIDTH + placement.column) as u8
}

/// The placement that [`code_of`] numbers so, if any.
pub(super) fn placement_of(code: u8) -> Option<Placement> {
    let direction = *Direction::ALL.get(usize::from(code) / Board::MAX_WIDTH)?;
    Some(Placement { column: usize::from(code) % Board::MAX_WIDTH, direction })
}

impl Iterator for Placements {
    type Item = Placement;

    #[inline]
    fn next(&mut self) -> Option<Placement> {
        let first = placement_of(self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl FromIterator<Placement> for Placements {
    fn from_iter<I: IntoIterator<Item = Placement>>(placements: I) -> Self {
        Self(placements.into_iter().fold(0, |set, placement| set | 1 << code_of(placement)))
    }
}
