//! `popomino compose`

use crate::{answer, json, notes, run, text};

#[test]
fn the_board_pops_the_shapes_in_order() {
    let chain = json("chain --json", answer(r"compose S4 F5\' Z4 11_11 --no-flip", ""));
    let shapes = chain["steps"].as_array().unwrap().iter().map(|step| &step["groups"][0]["shape"]);
    assert_eq!(Vec::from_iter(shapes), ["S4", "F5'", "Z4", "O4"]);
    assert_eq!(chain["allClear"], true);
}

#[test]
fn a_seed_repeats() {
    let seeded = |seed| answer(&format!("compose T4 L4 I4 --any-order --seed {seed}"), "");
    assert_eq!(seeded(5), seeded(5));
    assert_ne!(seeded(5), seeded(6));
}

#[test]
fn leftovers_are_noted() {
    assert!(notes("compose X5", "").contains("hold shapes up: 2"));
}

#[test]
fn giving_up_is_not_bad_input() {
    let block = ["111111"; 6].join("_");
    for order in ["", "--any-order"] {
        let message = text(&run(1, &format!("compose {block} {block} 111111 {order}"), "").stderr);
        assert!(message.contains("no place in the chain") && message.contains("may still exist"));
        assert_eq!(message.contains("--any-order"), order.is_empty());
    }
}
