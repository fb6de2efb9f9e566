//! Composed boards, checked on the plain engine.

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::Message;
use crate::chain::Trace;
use crate::chain::testing::seeded;

const TETROMINOES: &str = "I4 O4 T4 S4 Z4 J4 L4";
const PENTOMINOES: &str = "F5 I5 L5 N5 P5 T5 U5 V5 W5 X5 Y5 Z5";

fn compose(names: &str, options: ComposeOptions) -> Result<Board, Error> {
    let names: Vec<String> = names.split_whitespace().map(str::to_owned).collect();
    Composer::from_names(&names, options)?.run()
}

/// The name of the one group of each step, and whether the board is then clear.
fn popped(board: Board) -> (Vec<String>, bool) {
    assert!(board.falls().is_empty());
    let trace = Trace::new(board, &Rules::default());
    assert!(trace.steps.iter().all(|step| step.groups.len() == 1));
    let names = trace.steps.iter().map(|step| step.groups[0].shape().name());
    (names.collect(), trace.is_all_clear())
}

#[test]
fn the_tetrominoes_and_the_pentominoes_clear_the_board() {
    for (set, no_flip) in [(TETROMINOES, true), (PENTOMINOES, false)] {
        for seed in 0..5 {
            let board = compose(set, ComposeOptions { any_order: true, no_flip, seed }).unwrap();
            let (names, is_clear) = popped(board);
            let names = names.iter().map(|name| name.trim_end_matches('\''));
            itertools::assert_equal(names.sorted(), set.split(' ').sorted());
            assert!(is_clear);
        }
    }
}

#[test]
fn a_last_shape_that_cannot_lie_flat_gets_the_least_support() {
    let board = compose("T4 X5", ComposeOptions::default()).unwrap();
    assert_eq!(board.pieces().count(), 4 + 5 + 2);
    assert_eq!(popped(board), (vec!["T4".into(), "X5".into()], false));
}

#[test]
fn a_seed_repeats_and_another_differs() {
    let seeded = |seed| compose(TETROMINOES, ComposeOptions { seed, ..ComposeOptions::default() });
    assert_eq!(seeded(1), seeded(1));
    assert_ne!(seeded(1), seeded(2));
}

#[test]
fn refusals_give_their_reason() {
    let code = |names: &str| compose(names, ComposeOptions::default()).unwrap_err().code();
    assert_eq!(code(""), "compose-no-shapes");
    assert_eq!(code("T4 Q9"), "compose-unknown-shape");
    assert_eq!(code("T4 L3"), "compose-too-small");
    assert_eq!(code(&"1".repeat(13)), "compose-too-large");
    assert_eq!(code(&"O4 ".repeat(40)), "compose-too-many-cells");
    let block = ["111111"; 6].join("_");
    assert_eq!(code(&[&block, " ", &block, " 111111"].concat()), "compose-gave-up");
}

#[test]
fn giving_up_names_the_shape_that_found_no_place() {
    // Pushing in the shape that is named does not break the next into parts too small to pop.
    for (names, unplaced) in [
        ("111_111 111_101_111 1111_1111", "shape 2, 111_101_111."),
        ("111_111 111_101_111", "shape 1, 111_111."),
    ] {
        let error = compose(names, ComposeOptions::default()).unwrap_err();
        assert!(error.to_string().contains(unplaced), "{error}");
    }
}

#[test]
fn a_shape_that_needs_much_support_is_composed_from_any_seed() {
    let frame = ["111111", &["100001"; 10].join("_"), "111111"].join("_");
    for seed in 0..20 {
        let board = compose(&frame, ComposeOptions { seed, ..ComposeOptions::default() });
        assert_eq!(popped(board.unwrap()).0, [Shape::from_name(&frame).unwrap().name()]);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn shapes_pop_in_the_order_given(
        names in prop::collection::vec(prop::sample::select(&["T4", "S4", "L4", "O4", "F5'", "U5", "W5", "X5", "11111_10000"][..]), 1..=7),
        seed: u64,
    ) {
        let options = ComposeOptions { any_order: false, no_flip: true, seed };
        prop_assert_eq!(popped(compose(&names.join(" "), options).unwrap()).0, names);
    }
}
