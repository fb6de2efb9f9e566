//! `popomino compose`

use serde_json::{Value, json};

use crate::{answer, popomino, refusal};

#[test]
fn the_board_pops_the_shapes_in_order() {
    let board = answer(&["compose", "S4", "F5'", "Z4", "11_11", "--no-flip"], "");
    let chain: Value = serde_json::from_str(&answer(&["chain", "--json"], board)).unwrap();
    let steps = chain["steps"].as_array().unwrap();
    let shapes: Value = steps.iter().map(|step| step["groups"][0]["shape"].clone()).collect();
    assert_eq!(shapes, json!(["S4", "F5'", "Z4", "O4"]));
    assert_eq!(chain["allClear"], true);
}

#[test]
fn a_seed_repeats() {
    let seeded = |seed| answer(&["compose", "T4", "L4", "I4", "--any-order", "--seed", seed], "");
    assert_eq!(seeded("5"), seeded("5"));
    assert_ne!(seeded("5"), seeded("6"));
}

#[test]
fn leftovers_are_noted() {
    let notes = popomino(&["compose", "X5"], "").stderr;
    assert!(String::from_utf8_lossy(&notes).contains("hold shapes up: 2"));
}

#[test]
fn a_shape_that_cannot_pop_or_fit_is_refused() {
    assert!(refusal(&["compose", "T4", "I3"], "").contains("I3 cannot pop"));
    assert!(refusal(&["compose", &"1".repeat(13)], "").contains("does not fit"));
    assert!(refusal(&["compose", "K9"], "").contains("“K9” is not a shape"));
}

#[test]
fn giving_up_is_not_bad_input() {
    let block = ["111111"; 6].join("_");
    for order in [&[][..], &["--any-order"]] {
        let output = popomino(&[&["compose", &block, &block, "111111"], order].concat(), "");
        assert_eq!(output.status.code(), Some(1));
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains("no place in the chain") && message.contains("may still exist"));
        assert_eq!(message.contains("--any-order"), order.is_empty());
    }
}
