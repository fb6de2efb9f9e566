//! Where one or two more pieces would set a board off.

use std::cmp::Reverse;

use itertools::Itertools;

use super::engine::Engine;
use super::placements::Placements;
use super::plain::Plain;
use super::simd::{Field, Simd};
use crate::Point;
use crate::chain::{Board, Cell, Color, Pair, Rules};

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
pub fn triggers(board: &Board, rules: &Rules) -> Vec<Trigger> {
    let mut board = board.clone();
    board.settle();
    let mut found = match Field::new(&board, rules) {
        Some(field) => every_trigger(&Simd::new(rules), &field, &board),
        None => every_trigger(&Plain::new(&board, rules), &board, &board),
    };
    let singles = found.iter().filter(|trigger| trigger.pieces.len() == 1 && trigger.reachable);
    let to_beat = singles.map(|trigger| trigger.chains).max().unwrap_or(0);
    found.retain(|trigger| trigger.pieces.len() == 1 || trigger.chains > to_beat);
    found.sort_by_key(|it| (Reverse(it.chains), !it.reachable, it.pieces.len()));
    let mut best: Vec<Trigger> = Vec::new();
    for trigger in found {
        if best.len() < MOST_TRIGGERS && !best.iter().any(|better| better.covers(&trigger)) {
            best.push(trigger);
        }
    }
    best
}

/// The best trigger that a player could steer into place.
pub(super) fn best_trigger(board: &Board, rules: &Rules) -> Option<Trigger> {
    triggers(board, rules).into_iter().find(|trigger| trigger.reachable)
}

/// The length of the longest chain that one pair, of any colours, could fire on `board`.
pub fn in_reach(board: &Board, rules: &Rules) -> usize {
    best_trigger(board, rules).map_or(0, |trigger| trigger.chains)
}

impl Trigger {
    /// Whether `other` is this trigger again, with another colour or a piece to spare.
    fn covers(&self, other: &Self) -> bool {
        let has_place = |&(point, _): &(Point, Color)| other.pieces.iter().any(|at| at.0 == point);
        let same_places =
            self.pieces.len() == other.pieces.len() && self.pieces.iter().all(has_place);
        same_places || self.pieces.iter().all(|piece| other.pieces.contains(piece))
    }
}

/// Tries single pieces, and then pairs. `start` is `board`, as the engine holds it.
fn every_trigger<E: Engine>(engine: &E, start: &E::Position, board: &Board) -> Vec<Trigger> {
    let chain_length = |pieces: &[(usize, Color)]| {
        let (mut position, mut steps) = (start.clone(), 0);
        for &(column, color) in pieces {
            engine.stack(&mut position, column, Cell::Color(color));
        }
        engine.fire(&mut position, |_| steps += 1);
        steps
    };
    if chain_length(&[]) > 0 {
        return Vec::new();
    }
    // One piece can only fire where two of its colour would.
    let singles = Color::ALL.map(|color| ((color, color), Placements::UP, 1));
    let pairs = Color::ALL.into_iter().cartesian_product(Color::ALL);
    let pairs = pairs.map(|colors| (colors, Placements::UP_OR_RIGHT, 2));
    let (mut found, mut spent) = (Vec::new(), engine.cost());
    for ((pivot, child), ways, count) in singles.into_iter().chain(pairs) {
        let firing = engine.may_fire(start, Pair { pivot, child }) & ways;
        for placement in firing.filter(|placement| placement.fits(board.width())) {
            if spent > BUDGET_NANOSECONDS {
                return found;
            }
            let pieces = &[(placement.column, pivot), (placement.child_column(), child)][..count];
            let chains = chain_length(pieces);
            spent += (chains as u64 + 1) * engine.cost();
            if chains > 0 {
                let mut lit = board.clone();
                let land = |&(x, color)| Some((lit.stack(x, Cell::Color(color))?, color));
                let pieces = pieces.iter().filter_map(land).collect();
                found.push(Trigger { pieces, chains, reachable: board.can_reach(placement) });
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chain::testing::{board, boards, seeded};
    use crate::chain::{Entry, Placement, Trace, Turn};

    #[test]
    fn longer_chains_come_first_and_then_fewer_pieces() {
        let found = triggers(&board("GGG... RRR..."), &Rules::default());
        let summary = |trigger: &Trigger| (trigger.chains, trigger.pieces.len());
        assert_eq!(summary(&found[0]), (2, 2));
        let alone = triggers(&board("RRR..."), &Rules::default());
        assert!(!alone.is_empty() && alone.iter().all(|trigger| summary(trigger) == (1, 1)));
        assert!(alone[0].reachable);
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
