//! Packings are those of a naive search, and real bags are proved.

use std::collections::HashMap;

use proptest::prelude::*;

use super::naive::seeded;
use super::{drawn, freedoms, ruled};
use crate::internal::tiling::Tactic;
use crate::shape::Shape;
use crate::tiling::parse_pieces;
use crate::tiling::report::{Answer, FitAnswer};
use crate::tiling::{
    Document, Freedom, Goal, Packer, Piece, Placement, Pose, Search, parse_pieces_for,
};
use crate::{Grid, Job, Point, Random};

fn bag(region: Grid<bool>, pieces: &str, freedom: Freedom) -> Document {
    let mut document = ruled(Document::new(region).unwrap(), (freedom, Goal::Fit));
    document.pieces = parse_pieces_for(pieces, &document).unwrap();
    document
}

fn packed(document: &Document) -> FitAnswer {
    let packing = Packer::new(document).unwrap().run();
    let packed = Document { placed: packing.placed, ..document.clone() };
    assert_eq!(packed.validate(), Ok(()));
    FitAnswer::new(&packed, packing.is_best)
}

/// Leaves the first open cell empty, or covers it with every piece in every way.
/// `known` has the answers so far, by the open cells and the copies.
fn naive_most(
    open: &Grid<bool>,
    pieces: &mut [(Vec<Shape>, usize, u64)],
    known: &mut HashMap<(Vec<bool>, Vec<usize>), u64>,
) -> u64 {
    let key = (open.points().map(|at| open[at]).collect(), pieces.iter().map(|it| it.1).collect());
    if let Some(&most) = known.get(&key) {
        return most;
    }
    let Some(cell) = open.points().find(|&cell| open[cell]) else { return 0 };
    let without = |cells: &[Point]| {
        Grid::from_fn(open.width(), open.height(), |at| open[at] && !cells.contains(&at))
    };
    let fitted = |form: &Shape| -> Option<Vec<Point>> {
        let left = cell.x.checked_sub(form.cells().next()?.x)?;
        let cells = form.cells().map(|own| Point::new(left + own.x, cell.y + own.y));
        cells.map(|at| open.get(at)?.then_some(at)).collect()
    };
    let mut most = naive_most(&without(&[cell]), pieces, known);
    for piece in 0..pieces.len() {
        let (ref forms, copies, worth) = pieces[piece];
        for cells in Vec::from_iter(forms.iter().filter(|_| copies > 0).filter_map(fitted)) {
            pieces[piece].1 -= 1;
            most = most.max(worth + naive_most(&without(&cells), pieces, known));
            pieces[piece].1 += 1;
        }
    }
    known.insert(key, most);
    most
}

fn bags() -> impl Strategy<Value = Document> {
    let sizes = prop::sample::select(vec![(4, 4), (5, 4), (3, 6), (7, 3), (5, 5)]);
    let holes = prop::collection::vec((0..7_usize, 0..6_usize), 0..6);
    let names = vec!["3x1", "1x3", "1x4", "O4", "2x3", "3x3", "T4", "S4", "Z4", "U5", "X5", "W5"];
    let entry = (prop::sample::select(names), prop::sample::select(vec!["1", "1", "2", "any"]));
    let values = prop_oneof![0..4_u32, 0..100_u32, 999_999_990..=Piece::MAX_VALUE];
    let valued =
        (entry.clone(), prop::option::weighted(0.9, values)).prop_map(|((name, n), value)| {
            format!("{name}:{n}{}", value.map_or(String::new(), |value| format!("={value}")))
        });
    let small = ("(I1|I2|L3|O4):[12]=[0-9]", 0..3_usize);
    let entries = prop_oneof![
        prop::collection::vec(entry.prop_map(|(name, n)| format!("{name}:{n}")), 1..5),
        prop::collection::vec(valued.clone(), 1..5),
        (prop::collection::vec(valued, 1..3), small).prop_map(|(large, (small, twin))| [
            large,
            vec![small, format!("O4={twin}1")]
        ]
        .concat()),
    ];
    (sizes, holes, entries, freedoms(), any::<bool>()).prop_map(
        |((width, height), holes, entries, freedom, has_clue)| {
            let region = Grid::from_fn(width, height, |at| !holes.contains(&(at.x, at.y)));
            let mut document = bag(region, &entries.join(","), freedom);
            let first_try = Packer::new(&document).unwrap().finish().placed;
            document.clues.extend(first_try.last().filter(|_| has_clue));
            document
        },
    )
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_best_packing_is_that_of_a_naive_search(document in bags()) {
        let stock = document.pieces.iter().map(|piece| {
            let copies = piece.supply.limit().unwrap_or(usize::MAX);
            (document.forms_of(&piece.shape), copies, piece.worth())
        });
        let (mut stock, mut open) = (Vec::from_iter(stock), document.region.clone());
        for clue in &document.clues {
            stock[clue.piece].1 -= 1;
            clue.cells(&document.pieces).into_iter().for_each(|cell| open[cell] = false);
        }
        let most = document.value() + naive_most(&open, &mut stock, &mut HashMap::new());
        let answer = packed(&document);
        prop_assert_eq!((answer.value, answer.best), (most, true));
        let best = Packer::new(&document).unwrap().run().placed;
        crate::tiling::pack::assert_proof_finds(&document, &best);
    }
}

/// Bags on which the search takes many turns, in which it strikes out the images of what failed.
#[test]
fn a_symmetric_region_packs_as_well_as_it_does_beside_a_strip_that_spoils_the_symmetry() {
    let mut random = Random::new(1);
    let shapes = parse_pieces("free5,2x3,2x4,3x3,O4").unwrap();
    for freedom in [Freedom::TurnAndFlip, Freedom::TurnOnly].repeat(6) {
        let mut item = |_| {
            let shape = &shapes[random.below(shapes.len())].shape;
            format!("{}={}", shape.exact_name(), shape.size() * 20 + random.below(30))
        };
        let pieces = Vec::from_iter((0..8).map(&mut item)).join(",");
        let square = bag(Grid::filled(6, 6, true), &pieces, freedom);
        // Only the bar fits the strip, and it fits nowhere else.
        let region = Grid::from_fn(8, 7, |at| at.x == 7 || at.x.max(at.y) < 6);
        let beside = bag(region, &format!("{pieces},1x7=9000"), freedom);
        let best = Packer::without(Some(Tactic::Repacking), &square).unwrap().run().placed;
        assert_eq!(Document { placed: best, ..square }.value() + 9000, packed(&beside).value);
    }
}

#[test]
fn flat_and_upright_bars_differ_where_pieces_may_not_turn() {
    let answer = packed(&bag(Grid::filled(3, 2, true), "3x1,1x3", Freedom::AsGiven));
    assert_eq!((answer.covered, answer.left), (3, vec!["1_1_1".to_owned()]));
    assert_eq!(answer.too_large, ["1_1_1"]);
    assert_eq!(packed(&bag(Grid::filled(3, 2, true), "3x1,1x3", Freedom::TurnAndFlip)).covered, 6);
}

#[test]
fn a_piece_that_fits_nowhere_is_named_as_it_lies() {
    let document = bag(Grid::filled(3, 1, true), "1x3", Freedom::AsGiven).with_goal(Goal::Cover);
    let reason = Answer::new(&document, Search::new(&document, 0..1).unwrap().run()).reason;
    assert_eq!(reason.unwrap().message, "The piece 1_1_1 is needed, but fits nowhere.");
}

#[test]
fn prices_prove_a_region_that_is_too_large_to_search() {
    let answer = packed(&bag(Grid::filled(15, 15, true), "O4:any", Freedom::TurnAndFlip));
    assert_eq!((answer.covered, answer.best), (7 * 7 * 4, true));
}

#[test]
fn a_stopped_packer_has_a_packing_and_claims_no_proof() {
    let document = bag(Grid::filled(11, 11, true), "X5:any,T4:3,U5:4", Freedom::AsGiven);
    let mut packer = Packer::new(&document).unwrap();
    assert!(!packer.step(1));
    let packing = packer.finish();
    assert!(!packing.is_best && !packing.placed.is_empty());

    let resumed = Document { placed: packing.placed, ..document };
    assert!(resumed.area_of(&Packer::new(&resumed).unwrap().finish().placed) >= resumed.covered());
}

#[test]
fn with_gaps_every_piece_must_go_in() {
    let answer = |pieces| {
        let document = Document { gaps: true, ..drawn("## ##", pieces) };
        Answer::new(&document, Search::new(&document, 0..1).unwrap().run())
    };
    assert!(answer("L3").tiling.is_some());
    for pieces in ["L3:2", "O4,L3:2", "I2:any,L3"] {
        assert_eq!(answer(pieces).reason.unwrap().code, "tiling-excess");
    }
}

#[test]
fn of_items_of_one_shape_the_more_valuable_goes_in() {
    let pieces = r#"O4=40 "Armour", O4=500 "Ring", I1=0 "Pebble", I1:2=0"#;
    let mut document = bag(Grid::filled(3, 2, true), pieces, Freedom::TurnAndFlip);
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
    let answer =
        packed(&bag(Grid::filled(64, 64, true), "I1:any=1000000000,I2=7", Freedom::AsGiven));
    assert_eq!((answer.value, answer.best), (4_096_000_000_000, true));
}

#[test]
fn with_gaps_a_piece_in_any_number_is_given_as_the_reason() {
    for pieces in ["O4:any", "X5,T4:any", "S4:any,I1"] {
        let document =
            bag(Grid::filled(5, 5, true), pieces, Freedom::AsGiven).with_goal(Goal::LeaveGaps);
        let reason = Answer::new(&document, Search::new(&document, 0..1).unwrap().run()).reason;
        assert_eq!(reason.unwrap().code, "tiling-no-gaps", "{pieces}");
    }
}

#[test]
fn a_large_region_is_filled_with_the_items_that_its_area_would_choose() {
    let pieces = "free5:2=70,free4:3=50,2x3:4=90,3x3:5=20";
    let document = bag(Grid::filled(12, 12, true), pieces, Freedom::TurnAndFlip);
    let mut packer = Packer::without(Some(Tactic::Repacking), &document).unwrap();
    assert!(packer.step(1_000_000));
    assert_eq!(Document { placed: packer.finish().placed, ..document }.value(), 4 * 90 + 24 * 70);
}
