//! What a search needs of a chain engine, so that each search is written once for both.

use std::fmt::Debug;
use std::hash::Hash;

use super::placements::Placements;
use crate::chain::{Cell, Pair, Pieces, Placement};

/// A set of rules, and a way to play by them.
pub(super) trait Engine: Debug {
    /// A board, as this engine holds it.
    type Position: Clone + Debug + Eq + Hash;
    /// One step of a chain.
    type Pop: Pop;

    /// Where a player could steer a pair.
    fn reachable(&mut self, position: &Self::Position) -> Placements;

    /// Includes every placement of `pair` that pops something, if nothing pops without it.
    fn may_fire(&self, position: &Self::Position, pair: Pair) -> Placements;

    /// Lands a pair.
    fn place(&self, position: &mut Self::Position, pair: Pair, placement: Placement);

    /// Lands one piece.
    fn stack(&self, position: &mut Self::Position, column: usize, cell: Cell);

    /// Runs the chain to its end, and shows each step to `observe`.
    fn fire(&self, position: &mut Self::Position, observe: impl FnMut(&Self::Pop));

    fn is_dead(&self, position: &Self::Position) -> bool;

    fn count(&self, position: &Self::Position, pieces: Pieces) -> usize;

    /// Whether none of `pieces` is on the board.
    fn lacks(&self, position: &Self::Position, pieces: Pieces) -> bool {
        self.count(position, pieces) == 0
    }

    /// About how many nanoseconds a move, or a step of a chain, takes.
    fn cost(&self) -> u64;

    /// The bytes that a position takes outside its own struct.
    fn heap_size(&self) -> usize;
}

/// What goes in one step of a chain. Nothing is worked out until a goal asks for it.
pub(super) trait Pop {
    /// A bit for each colour that pops.
    fn colors(&self) -> u16;

    /// How many of `pieces` leave the board.
    fn removed(&self, pieces: Pieces) -> usize;

    /// The size of each group that is made of `pieces`.
    fn group_sizes(&self, pieces: Pieces) -> impl Iterator<Item = usize>;
}
