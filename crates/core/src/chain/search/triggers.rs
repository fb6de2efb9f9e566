//! Where one or two more pieces would set a board off.

use std::cmp::Reverse;

use super::engine::Engine;
use super::plain::Plain;
use super::simd::{Field, Simd};
use crate::Point;
use crate::chain::{Board, Cell, Color, Direction, Entry, Pair, Placement, Rules};

const MOST_TRIGGERS: usize = 5;
/// The search stops here, so that the largest boards keep up with painting too.
const BUDGET_NANOSECONDS: u64 = 12_000_000;

/// Pieces that fire a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trigger {
    /// One piece or the two of a pair, where they come to rest.
    pub pieces: Vec<(Point, Color)>,
    /// The length of the chain.
    pub chains: usize,
    /// Whether a player could steer the pieces there.
    pub reachable: bool,
}

/// The few best triggers of `board` once it has settled: the longest chains first, then those that
/// can be reached, then those of one piece. Two pieces are only given where they do better than
/// any one that can be reached.
///
/// A board that pops by itself has none. On a very large board not every place is tried.
///
/// ```
/// use popomino_core::chain::{Board, Cell, Color, Rules};
/// use popomino_core::internal::chain::triggers;
///
/// let mut board = Board::standard();
/// for _ in 0..3 {
///     board.stack(0, Cell::Color(Color::Red));
/// }
/// let best = &triggers(&board, &Rules::default())[0];
/// assert_eq!((best.chains, best.pieces.len(), best.reachable), (1, 1, true));
/// ```
pub fn triggers(board: &Board, rules: &Rules) -> Vec<Trigger> {
    let mut board = board.clone();
    board.settle();
    let mut found = match Field::new(&board, rules) {
        Some(field) => Finder::new(Simd::new(rules), field, &board).find(),
        None => Finder::new(Plain::new(&board, rules), board.clone(), &board).find(),
    };
    let singles = found.iter().filter(|trigger| trigger.pieces.len() == 1 && trigger.reachable);
    let to_beat = singles.map(|trigger| trigger.chains).max().unwrap_or(0);
    found.retain(|trigger| trigger.pieces.len() == 1 || trigger.chains > to_beat);
    found.sort_by_key(Trigger::rank);
    let mut best: Vec<Trigger> = Vec::new();
    for trigger in found {
        if best.len() < MOST_TRIGGERS && !best.iter().any(|better| better.covers(&trigger)) {
            best.push(trigger);
        }
    }
    best
}

impl Trigger {
    /// The best trigger has the least.
    fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.chains), !self.reachable, self.pieces.len())
    }

    /// Whether `other` is this trigger again, with another colour or a piece to spare.
    fn covers(&self, other: &Self) -> bool {
        let has_place = |&(point, _): &(Point, Color)| other.pieces.iter().any(|at| at.0 == point);
        let same_places =
            self.pieces.len() == other.pieces.len() && self.pieces.iter().all(has_place);
        same_places || self.pieces.iter().all(|piece| other.pieces.contains(piece))
    }
}

struct Finder<'a, E: Engine> {
    engine: E,
    start: E::Position,
    board: &'a Board,
    spent: u64,
    found: Vec<Trigger>,
}

impl<'a, E: Engine> Finder<'a, E> {
    fn new(engine: E, start: E::Position, board: &'a Board) -> Self {
        Self { engine, start, board, spent: 0, found: Vec::new() }
    }

    fn find(mut self) -> Vec<Trigger> {
        if self.chain_length(self.start.clone()) > 0 {
            return Vec::new();
        }
        for color in Color::ALL {
            self.try_singles(color);
        }
        for pivot in Color::ALL {
            for child in Color::ALL {
                self.try_pairs(Pair { pivot, child });
            }
        }
        self.found
    }

    fn try_singles(&mut self, color: Color) {
        // One piece can only fire where two of its colour would.
        let firing = self.engine.may_fire(&self.start, Pair { pivot: color, child: color });
        for placement in firing.filter(|placement| placement.direction == Direction::Up) {
            let cell = Cell::Color(color);
            let mut position = self.start.clone();
            self.engine.stack(&mut position, placement.column, cell);
            let mut board = self.board.clone();
            let landed = board.stack(placement.column, cell);
            self.try_position(position, &board, landed.as_slice(), placement);
        }
    }

    /// The other two directions are these two, of the pair with its colours swapped.
    fn try_pairs(&mut self, pair: Pair) {
        for placement in self.engine.may_fire(&self.start, pair) {
            let is_new = matches!(placement.direction, Direction::Up | Direction::Right);
            if is_new && placement.fits(self.board.width()) {
                let mut position = self.start.clone();
                self.engine.place(&mut position, pair, placement);
                let mut board = self.board.clone();
                let landed = Entry::Pair(pair, Some(placement)).land_on(&mut board);
                self.try_position(position, &board, &landed, placement);
            }
        }
    }

    fn try_position(
        &mut self,
        position: E::Position,
        board: &Board,
        landed: &[Point],
        by: Placement,
    ) {
        if self.spent > BUDGET_NANOSECONDS {
            return;
        }
        let chains = self.chain_length(position);
        if chains > 0 {
            let pieces = landed.iter().filter_map(|&at| Some((at, board[at].color()?))).collect();
            self.found.push(Trigger { pieces, chains, reachable: self.board.can_reach(by) });
        }
    }

    fn chain_length(&mut self, mut position: E::Position) -> usize {
        let mut steps = 0;
        self.engine.fire(&mut position, &mut steps);
        self.spent += (steps as u64 + 1) * self.engine.cost();
        steps
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chain::testing::{board, boards, seeded};
    use crate::chain::{Trace, Turn};

    #[test]
    fn longer_chains_come_first_and_then_fewer_pieces() {
        let found = triggers(&board("GGG... RRR..."), &Rules::default());
        let summary = |trigger: &Trigger| (trigger.chains, trigger.pieces.len());
        assert_eq!(summary(&found[0]), (2, 2));
        let alone = triggers(&board("RRR..."), &Rules::default());
        assert!(!alone.is_empty() && alone.iter().all(|trigger| summary(trigger) == (1, 1)));
    }

    #[test]
    fn a_place_behind_a_wall_is_unreachable() {
        let walled = "...O.. ".repeat(11) + "...O.R ...ORR";
        let found = triggers(&board(&walled), &Rules::default());
        assert!(!found.is_empty() && found.iter().all(|trigger| !trigger.reachable));
    }

    #[test]
    fn a_board_that_pops_has_no_trigger() {
        assert_eq!(triggers(&board("RRRR.."), &Rules::default()), []);
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn no_pair_beats_the_first_trigger(board in boards("RGBYRGBYO", 2..=10), pop in 3..=4_usize) {
            let rules = Rules::default().with_pop(pop).unwrap();
            let board = Trace::new(board, &rules).end().clone();
            let found = triggers(&board, &rules);
            let singles = found.iter().filter(|it| it.pieces.len() == 1 && it.reachable);
            let to_beat = singles.map(|it| it.chains).max().unwrap_or(0);
            for trigger in &found {
                prop_assert!(trigger.pieces.len() == 1 || trigger.chains > to_beat);
                let mut board = board.clone();
                for &(point, color) in &trigger.pieces {
                    prop_assert_eq!(board.stack(point.x, Cell::Color(color)), Some(point));
                }
                prop_assert_eq!(Trace::new(board, &rules).steps.len(), trigger.chains);
            }
            let pairs = Color::ALL.map(|pivot| Color::ALL.map(|child| Pair { pivot, child }));
            for &pair in pairs.as_flattened() {
                for placement in Placement::all(6) {
                    let turn = Turn::new(board.clone(), &Entry::Pair(pair, Some(placement)), &rules);
                    prop_assert!(turn.trace.steps.len() <= found.first().map_or(0, |best| best.chains));
                }
            }
        }
    }
}
