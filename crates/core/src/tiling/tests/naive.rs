//! On small random problems, both solvers agree with a search that has no tricks.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{counts, with_pieces};
use crate::tiling::{Document, Placement, Pose, Search};
use crate::{Grid, Job, Point};

/// The cells of each piece.
type Partition = BTreeSet<Vec<Point>>;

fn partition(document: &Document) -> Partition {
    document.placements().map(|placement| placement.cells(&document.pieces)).collect()
}

/// Covers the first open cell from `skip` on with every piece in every pose, or leaves it open.
fn extend(document: &mut Document, skip: usize, gaps: usize, found: &mut BTreeSet<Partition>) {
    let covered: Vec<Point> = partition(document).into_iter().flatten().collect();
    let is_open = |&(_, cell): &(usize, Point)| document.region[cell] && !covered.contains(&cell);
    let Some((index, cell)) = document.region.points().enumerate().skip(skip).find(is_open) else {
        found.insert(partition(document));
        return;
    };
    if gaps > 0 {
        extend(document, index + 1, gaps - 1, found);
    }
    for piece in 0..document.pieces.len() {
        let mut tried = Vec::new();
        for pose in Pose::all(document.flip) {
            let shape = pose.of(&document.pieces[piece].shape);
            let Some(x) = cell.x.checked_sub(shape.cells().next().unwrap().x) else { continue };
            document.placed.push(Placement { piece, pose, at: Point::new(x, cell.y) });
            if !tried.contains(&shape) && document.validate().is_ok() {
                extend(document, index + 1, gaps, found);
            }
            document.placed.pop();
            tried.push(shape);
        }
    }
}

/// Turns and flips a partition of the region, and moves it back to the corner with the region.
fn image(document: &Document, pieces: &Partition, symmetry: usize) -> Partition {
    let turn = |cell: Point| {
        let (x, y) = if symmetry & 4 == 0 { (cell.x, cell.y) } else { (cell.y, cell.x) };
        Point::new([x, 64 - x][symmetry & 1], [y, 64 - y][symmetry >> 1 & 1])
    };
    let region = || region_of(document).into_iter().map(turn);
    let (left, top) = (region().map(|at| at.x).min(), region().map(|at| at.y).min());
    let moved = |cell: Point| Point::new(cell.x - left.unwrap(), cell.y - top.unwrap());
    let sorted = |piece: &Vec<Point>| BTreeSet::from_iter(piece.iter().map(|&at| moved(turn(at))));
    pieces.iter().map(|piece| Vec::from_iter(sorted(piece))).collect()
}

fn region_of(document: &Document) -> Vec<Point> {
    document.region.points().filter(|&cell| document.region[cell]).collect()
}

fn distinct(document: &Document, tilings: &BTreeSet<Partition>) -> usize {
    let keeps = |symmetry, pieces| image(document, pieces, symmetry) == image(document, pieces, 0);
    let (region, clues) = (Partition::from([region_of(document)]), partition(document));
    let symmetries = Vec::from_iter((0..8).filter(|&s| keeps(s, &region) && keeps(s, &clues)));
    let least = |tiling| symmetries.iter().map(|&symmetry| image(document, tiling, symmetry)).min();
    tilings.iter().map(least).collect::<BTreeSet<_>>().len()
}

/// Half of them are made symmetric, which a random region seldom is.
fn regions() -> impl Strategy<Value = Grid<bool>> {
    let sizes = prop::sample::select(vec![(4, 4), (3, 3), (5, 3), (3, 4), (2, 6), (7, 2), (5, 1)]);
    let holes = prop::collection::vec((0..7_usize, 0..6_usize), 0..4);
    (sizes, holes, 0..6_usize).prop_map(|((width, height), holes, symmetry)| {
        Grid::from_fn(width, height, |Point { x, y }| {
            let (far_x, far_y) = (width - 1 - x, height - 1 - y);
            let twin = [(far_x, y), (far_x, far_y), (y, x)].get(symmetry).copied();
            !holes.iter().any(|&hole| hole == (x, y) || Some(hole) == twin)
        })
    })
}

fn documents() -> impl Strategy<Value = Document> {
    let names = ["I2", "I3", "L3", "O4", "T4", "S4", "Z4", "J4", "L4", "P5", "P5'", "U5"];
    let supplies = prop::sample::select(vec!["1", "1", "1", "2", "3", "any"]);
    let entry = (prop::sample::select(names.to_vec()), supplies);
    let entries = prop::collection::vec(entry.prop_map(|(name, n)| format!("{name}:{n}")), 1..5);
    (regions(), entries, 0..3_usize, any::<[bool; 2]>(), 0..4).prop_map(
        |(region, mut entries, monominoes, [flip, gaps], clue)| {
            entries.extend(vec!["I1".to_owned(); monominoes]);
            let mut document = Document { flip, gaps, ..with_pieces(region, &entries.join(",")) };
            let first = Search::new(&document, 0..1).unwrap().run().tilings.concat();
            document.clues.extend(first.get(1).filter(|_| clue == 0));
            document
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn counts_and_tilings_are_those_of_a_naive_search(document in documents(), parts in 1..4_usize) {
        prop_assume!(document.area() > 0);
        let mut expected = BTreeSet::new();
        extend(&mut document.clone(), 0, document.gap_count(), &mut expected);
        let numbers = [expected.len(), distinct(&document, &expected)];
        prop_assert_eq!(counts(&document, parts), numbers.map(|number| number.to_string()));

        let found = Search::new(&document, 0..usize::MAX).unwrap().run();
        prop_assert!(found.exhausted);
        prop_assert_eq!(found.obstacle.is_some(), expected.is_empty());
        for placed in found.tilings {
            let tiled = Document { placed, ..document.clone() };
            prop_assert!(tiled.validate().is_ok() && tiled.is_complete());
            prop_assert!(expected.remove(&partition(&tiled)));
        }
        prop_assert!(expected.is_empty());
    }
}
