//! Packings are those of a naive search, and real bags are proved.

use proptest::prelude::*;

use super::naive::seeded;
use super::{drawn, freedoms, ruled};
use crate::shape::Shape;
use crate::tiling::report::{Answer, FitAnswer};
use crate::tiling::{Document, Freedom, Goal, Packer, Search, parse_pieces_for};
use crate::{Grid, Job, Point};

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
fn naive_most(open: &Grid<bool>, pieces: &mut [(Vec<Shape>, usize)]) -> usize {
    let Some(cell) = open.points().find(|&cell| open[cell]) else { return 0 };
    let without = |cells: &[Point]| {
        Grid::from_fn(open.width(), open.height(), |at| open[at] && !cells.contains(&at))
    };
    let fitted = |form: &Shape| -> Option<Vec<Point>> {
        let left = cell.x.checked_sub(form.cells().next()?.x)?;
        let cells = form.cells().map(|own| Point::new(left + own.x, cell.y + own.y));
        cells.map(|at| open.get(at)?.then_some(at)).collect()
    };
    let mut most = naive_most(&without(&[cell]), pieces);
    for piece in 0..pieces.len() {
        let (forms, copies) = &pieces[piece];
        for cells in Vec::from_iter(forms.iter().filter(|_| *copies > 0).filter_map(fitted)) {
            pieces[piece].1 -= 1;
            most = most.max(cells.len() + naive_most(&without(&cells), pieces));
            pieces[piece].1 += 1;
        }
    }
    most
}

fn bags() -> impl Strategy<Value = Document> {
    let sizes = prop::sample::select(vec![(4, 4), (5, 4), (3, 6), (7, 3), (5, 5)]);
    let holes = prop::collection::vec((0..7_usize, 0..6_usize), 0..6);
    let names = vec!["3x1", "1x3", "1x4", "O4", "2x3", "3x3", "T4", "S4", "Z4", "U5", "X5", "W5"];
    let entry = (prop::sample::select(names), prop::sample::select(vec!["1", "1", "2", "any"]));
    let entries = prop::collection::vec(entry.prop_map(|(name, n)| format!("{name}:{n}")), 1..5);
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
    #![proptest_config(seeded(250))]

    #[test]
    fn the_best_packing_is_that_of_a_naive_search(document in bags()) {
        let stock = document.pieces.iter().map(|piece| {
            (document.forms_of(&piece.shape), piece.supply.limit().unwrap_or(usize::MAX))
        });
        let (mut stock, mut open) = (Vec::from_iter(stock), document.region.clone());
        for clue in &document.clues {
            stock[clue.piece].1 -= 1;
            clue.cells(&document.pieces).into_iter().for_each(|cell| open[cell] = false);
        }
        let most = document.covered() + naive_most(&open, &mut stock);
        let answer = packed(&document);
        prop_assert_eq!((answer.covered, answer.best), (most, true));
        crate::tiling::pack::assert_proof_finds(&document, most - document.covered());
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
    assert!(Packer::new(&resumed).unwrap().covered() >= resumed.covered());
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
