//! The two engines agree.

use itertools::Itertools;
use proptest::prelude::*;

use super::{Custom, Field, Simd, Volley};
use crate::chain::search::engine::{Engine, Pop};
use crate::chain::search::placements::Placements;
use crate::chain::search::plain::Plain;
use crate::chain::testing::{board, boards, pairs, seeded, small_boards};
use crate::chain::{Board, Cell, Pieces, Placement, Rules, Scoring, Trace};

/// All that a goal could ask about each step of the chain.
fn fire<E: Engine>(engine: &E, position: &mut E::Position) -> Vec<(u16, usize, Vec<usize>)> {
    let mut record = Vec::new();
    engine.fire(position, |step| {
        for &pieces in Pieces::ALL {
            let sizes = step.group_sizes(pieces).sorted().collect();
            record.push((step.colors(), step.removed(pieces), sizes));
        }
    });
    record
}

fn any_board() -> impl Strategy<Value = Board> {
    prop_oneof![
        boards("RGBY", 8..=12),
        boards("RRRGGBYP", 0..=13),
        boards("RGBYPO", 10..=13),
        boards("RRGGPOH", 0..=13),
        boards("YPBO..", 0..=13),
    ]
}

fn any_custom_board() -> impl Strategy<Value = Board> {
    prop_oneof![
        boards("RRGGBBI", 8..=13),
        boards("RRRGGG#I.", 6..=13),
        small_boards("RGB", 0..=13),
        small_boards("RRRGGGOHQSI#.", 0..=13),
    ]
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn games_on_custom_boards_are_the_same(
        mut board in any_custom_board(),
        scoring in prop::sample::select(Scoring::ALL),
        turns in prop::collection::vec((pairs(3), any::<prop::sample::Index>(), 0..12_usize), 8),
    ) {
        let rules = Rules::new(scoring);
        let (terrain, mut pieces) = Custom::new(&board, &rules).unwrap();
        let (mut simd, mut plain) = (Simd::on(terrain, &board, &rules), Plain::new(&board, &rules));
        let placements: Vec<_> = Placement::all(board.width()).collect();
        for (turn, (pair, choice, column)) in turns.into_iter().enumerate() {
            prop_assert_eq!(simd.reachable(&pieces), plain.reachable(&board));
            if column < board.width() / 2 {
                simd.stack(&mut pieces, column, Cell::Hard);
                plain.stack(&mut board, column, Cell::Hard);
            }
            let placement = *choice.get(&placements);
            let may_fire = turn == 0 || simd.may_fire(&pieces, pair).contains(placement);
            simd.place(&mut pieces, pair, placement);
            plain.place(&mut board, pair, placement);

            let steps = fire(&plain, &mut board);
            prop_assert!(may_fire || steps.is_empty());
            prop_assert_eq!(fire(&simd, &mut pieces), steps);
            prop_assert_eq!(pieces, Custom::new(&board, &rules).unwrap().1);
            prop_assert_eq!(simd.is_dead(&pieces), plain.is_dead(&board));
            for &kind in Pieces::ALL {
                prop_assert_eq!(simd.count(&pieces, kind), plain.count(&board, kind));
            }
        }
    }

    #[test]
    fn chains_are_the_same(mut board in any_board()) {
        let rules = Rules::default();
        let mut field = Field::of(&board);
        prop_assert_eq!(&field.to_board(), &board);
        prop_assert_eq!(field.clone().fire(), Trace::new(board.clone(), &rules).steps.len());

        let plain = Plain::new(&board, &rules);
        prop_assert_eq!(fire(&Simd::new(&rules), &mut field), fire(&plain, &mut board));
        prop_assert_eq!(field.to_board(), board);
    }

    #[test]
    fn moves_are_the_same(board in any_board(), pair in pairs(5)) {
        let rules = Rules::new(Scoring::Fever);
        let board = Trace::new(board, &rules).end().clone();
        let field = Field::of(&board);
        let (simd, plain) = (Simd::new(&rules), Plain::new(&board, &rules));
        for placement in Placement::all(6) {
            let (mut next_field, mut next_board) = (field, board.clone());
            simd.place(&mut next_field, pair, placement);
            plain.place(&mut next_board, pair, placement);
            prop_assert_eq!(Some(next_field), Field::new(&next_board, &rules));
            prop_assert_eq!(simd.is_dead(&next_field), plain.is_dead(&next_board));
            if next_field.fire() > 0 {
                prop_assert!(simd.may_fire(&field, pair).contains(placement));
                prop_assert!(plain.may_fire(&board, pair).contains(placement));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn a_volley_fires_each_field_as_the_plain_engine_does(
        rounds in prop::collection::vec(prop::collection::vec(any_board(), 0..150), 3),
    ) {
        let (rules, mut volley) = (Rules::default(), Volley::default());
        for boards in rounds {
            volley.clear();
            boards.iter().for_each(|board| volley.push(Field::of(board)));
            let shots = volley.fire();
            prop_assert_eq!(shots.len(), boards.len());
            for (shot, board) in shots.iter().zip(boards) {
                let trace = Trace::new(board, &rules);
                prop_assert_eq!(shot.steps, trace.steps.len());
                prop_assert_eq!(&shot.field.to_board(), trace.end());
            }
        }
    }

    #[test]
    fn boards_of_one_skyline_reach_alike(boards in prop::collection::vec(boards("OOO.", 9..=13), 1000)) {
        let rules = Rules::default();
        let mut simd = Simd::new(&rules);
        for board in boards {
            let field = Field::of(&board);
            prop_assert_eq!(simd.reachable(&field), Placements::reachable_on(&board));
        }
    }
}

#[test]
fn other_boards_and_rules_are_left_to_the_plain_engine() {
    let rules = Rules::default();
    assert_eq!(Field::new(&board("RRI..."), &rules), None);
    for (width, visible, hidden) in [(6, 13, 0), (7, 12, 1), (6, 10, 2)] {
        let board = Board::empty(width, visible, hidden).unwrap();
        assert!(Field::new(&board, &rules).is_none() && Custom::new(&board, &rules).is_none());
    }
    for rules in [rules.clone().with_pop(3).unwrap(), rules.with_hidden_nuisance_cleared(true)] {
        let board = board("RR....");
        assert!(Field::new(&board, &rules).is_none() && Custom::new(&board, &rules).is_none());
    }
}
