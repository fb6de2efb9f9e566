//! Packings are those of a naive search, and real bags are proved.

use super::naive::Naive;
use super::random::{bags, samples};
use super::{rectangle, ruled, search};
use crate::internal::tiling::Tactic;
use crate::tiling::Freedom::{self, AsGiven, TurnAndFlip, TurnOnly};
use crate::tiling::pack::assert_proof_finds;
use crate::tiling::report::{Answer, FitAnswer};
use crate::tiling::{Document, Goal, Packer, Placement, Pose, parse_pieces};
use crate::{Grid, Job, Message, Point, Random};

fn bag(width: usize, height: usize, pieces: &str, freedom: Freedom) -> Document {
    ruled(rectangle(width, height, pieces), (freedom, Goal::Fit))
}

fn packed(document: &Document) -> FitAnswer {
    let packing = Packer::new(document).unwrap().run();
    let packed = Document { placed: packing.placed, ..document.clone() };
    assert_eq!(packed.validate(), Ok(()));
    FitAnswer::new(&packed, packing.is_best)
}

#[test]
fn the_best_packing_is_that_of_a_naive_search() {
    for bag in samples(bags(), 600) {
        let answer = packed(&bag);
        assert_eq!((answer.value, answer.best), (Naive::most(&bag), true), "{}", bag.to_code());
        assert_proof_finds(&bag, &Packer::new(&bag).unwrap().run().placed);
    }
}

/// Bags on which the search takes many turns, in which it strikes out the images of what failed.
#[test]
fn a_symmetric_region_packs_as_well_as_it_does_beside_a_strip_that_spoils_the_symmetry() {
    let mut random = Random::new(1);
    let shapes = parse_pieces("free5,2x3,2x4,3x3,O4").unwrap();
    for freedom in [TurnAndFlip, TurnOnly].repeat(6) {
        let mut item = |_| {
            let shape = &shapes[random.below(shapes.len())].shape;
            format!("{}={}", shape.exact_name(), shape.size() * 20 + random.below(30))
        };
        let pieces = Vec::from_iter((0..8).map(&mut item)).join(",");
        let square = bag(6, 6, &pieces, freedom);
        // Only the bar fits the strip, and it fits nowhere else.
        let region = Grid::from_fn(8, 7, |at| at.x == 7 || at.x.max(at.y) < 6);
        let beside = Document { region, ..bag(8, 7, &format!("{pieces},1x7=9000"), freedom) };
        let best = Packer::without(Some(Tactic::Repacking), &square).unwrap().run().placed;
        assert_eq!(Document { placed: best, ..square }.value() + 9000, packed(&beside).value);
    }
}

#[test]
fn flat_and_upright_bars_differ_where_pieces_may_not_turn() {
    let answer = packed(&bag(3, 2, "3x1,1x3", AsGiven));
    assert_eq!((answer.covered, answer.left), (3, vec!["1_1_1".to_owned()]));
    assert_eq!(answer.too_large, ["1_1_1"]);
    assert_eq!(packed(&bag(3, 2, "3x1,1x3", TurnAndFlip)).covered, 6);
}

#[test]
fn a_piece_that_fits_nowhere_is_named_as_it_lies() {
    let document = bag(3, 1, "1x3", AsGiven).with_goal(Goal::Cover);
    let reason = Answer::new(&document, search(&document)).reason;
    assert_eq!(reason.unwrap().message, "The piece 1_1_1 is needed, but fits nowhere.");
}

#[test]
fn prices_prove_a_region_that_is_too_large_to_search() {
    let answer = packed(&bag(15, 15, "O4:any", TurnAndFlip));
    assert_eq!((answer.covered, answer.best), (7 * 7 * 4, true));
}

#[test]
fn a_stopped_packer_has_a_packing_and_claims_no_proof() {
    let document = bag(11, 11, "X5:any,T4:3,U5:4", AsGiven);
    let mut packer = Packer::new(&document).unwrap();
    assert!(!packer.step(1));
    let packing = packer.finish();
    assert!(!packing.is_best && !packing.placed.is_empty());

    let resumed = Document { placed: packing.placed, ..document };
    assert!(resumed.area_of(&Packer::new(&resumed).unwrap().finish().placed) >= resumed.covered());
}

#[test]
fn with_gaps_every_piece_must_go_in() {
    let found = |pieces| search(&rectangle(2, 2, pieces).with_goal(Goal::LeaveGaps));
    assert_eq!(found("L3").tilings.len(), 1);
    for pieces in ["L3:2", "O4,L3:2", "I2:any,L3"] {
        assert_eq!(found(pieces).obstacle.unwrap().code(), "tiling-excess");
    }
}

#[test]
fn of_items_of_one_shape_the_more_valuable_goes_in() {
    let pieces = r#"O4=40 "Armour", O4=500 "Ring", I1=0 "Pebble", I1:2=0"#;
    let mut document = bag(3, 2, pieces, TurnAndFlip);
    // A packing that came with the link has the lesser one.
    document.placed = vec![Placement::new(0, Pose::default(), Point::new(0, 0))];
    let answer = packed(&document);
    assert_eq!((answer.value, answer.covered, answer.best), (500, 6, true));
    assert_eq!(answer.left, ["Armour", "I1"]);
    let ring = &answer.tiling.pieces[0];
    assert_eq!((&*ring.name, ring.shape.as_deref(), ring.value), ("Ring", Some("O4"), Some(500)));
}

#[test]
fn the_greatest_values_add_up_exactly() {
    let answer = packed(&bag(64, 64, "I1:any=1000000000,I2=7", AsGiven));
    assert_eq!((answer.value, answer.best), (4_096_000_000_000, true));
}

#[test]
fn with_gaps_a_piece_in_any_number_is_given_as_the_reason() {
    for pieces in ["O4:any", "X5,T4:any", "S4:any,I1"] {
        let document = bag(5, 5, pieces, AsGiven).with_goal(Goal::LeaveGaps);
        assert_eq!(search(&document).obstacle.unwrap().code(), "tiling-no-gaps", "{pieces}");
    }
}

#[test]
fn a_large_region_is_filled_with_the_items_that_its_area_would_choose() {
    let pieces = "free5:2=70,free4:3=50,2x3:4=90,3x3:5=20";
    let document = bag(12, 12, pieces, TurnAndFlip);
    let mut packer = Packer::without(Some(Tactic::Repacking), &document).unwrap();
    assert!(packer.step(1_000_000));
    assert_eq!(Document { placed: packer.finish().placed, ..document }.value(), 4 * 90 + 24 * 70);
}
