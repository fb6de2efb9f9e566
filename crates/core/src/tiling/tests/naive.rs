//! On small random problems, both solvers agree with a search that has no tricks.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{counts, ruled, rules};
use crate::internal::tiling::Listing;
use crate::shape::Shape;
use crate::tiling::{Document, Goal, Piece, Pose, Search, Supply, parse_pieces_for};
use crate::{Grid, Job, Point};

/// The cells of each piece.
pub(super) type Partition = BTreeSet<Vec<Point>>;

pub(super) fn partition(document: &Document) -> Partition {
    document.placements().map(|placement| placement.cells(&document.pieces)).collect()
}

/// A search with no tricks.
pub(super) struct Naive {
    /// For each piece, the different ways that it can lie, and the copies left.
    pieces: Vec<(Vec<Shape>, usize)>,
    /// For each piece, the most copies that a tiling may leave.
    spare: Vec<usize>,
    open: Grid<bool>,
    laid: Partition,
    found: BTreeSet<Partition>,
}

impl Naive {
    pub fn tilings(document: &Document) -> BTreeSet<Partition> {
        let stock = |Piece { shape, supply, .. }: &Piece| {
            let forms = document.forms_of(shape);
            (forms, supply.limit().unwrap_or(usize::MAX))
        };
        let spare = |piece: &Piece| match piece.supply.limit() {
            _ if matches!(document.goal(), Goal::Cover | Goal::Fit) => usize::MAX,
            Some(_) => 0,
            None => usize::MAX - 1,
        };
        let mut search = Self {
            spare: document.pieces.iter().map(spare).collect(),
            pieces: document.pieces.iter().map(stock).collect(),
            open: document.region.clone(),
            laid: partition(document),
            found: BTreeSet::new(),
        };
        document.clues.iter().for_each(|clue| search.pieces[clue.piece].1 -= 1);
        partition(document).iter().for_each(|cells| search.set_open(cells, false));
        search.extend(document.gap_count());
        search.found
    }

    /// Covers the first open cell with every piece in every way, or makes it a gap.
    fn extend(&mut self, gaps: usize) {
        let Some(cell) = self.open.points().find(|&cell| self.open[cell]) else {
            if self.pieces.iter().zip(&self.spare).all(|((_, left), spare)| left <= spare) {
                self.found.insert(self.laid.clone());
            }
            return;
        };
        if gaps > 0 {
            self.open[cell] = false;
            self.extend(gaps - 1);
            self.open[cell] = true;
        }
        for (piece, cells) in self.ways_to_cover(cell) {
            self.pieces[piece].1 -= 1;
            self.set_open(&cells, false);
            self.laid.insert(cells.clone());
            self.extend(gaps);
            self.laid.remove(&cells);
            self.set_open(&cells, true);
            self.pieces[piece].1 += 1;
        }
    }

    fn ways_to_cover(&self, cell: Point) -> Vec<(usize, Vec<Point>)> {
        let fitted = |form: &Shape| -> Option<Vec<Point>> {
            let left = cell.x.checked_sub(form.cells().next()?.x)?;
            let cells = form.cells().map(|own| Point::new(left + own.x, cell.y + own.y));
            cells.map(|at| self.open.get(at)?.then_some(at)).collect()
        };
        let left = self.pieces.iter().enumerate().filter(|(_, (_, copies))| *copies > 0);
        let forms = left.flat_map(|(piece, (forms, _))| forms.iter().map(move |it| (piece, it)));
        forms.filter_map(|(piece, form)| Some((piece, fitted(form)?))).collect()
    }

    fn set_open(&mut self, cells: &[Point], is_open: bool) {
        cells.iter().for_each(|&cell| self.open[cell] = is_open);
    }
}

/// Turns and flips a partition of the region, and moves it back to the corner with the region.
fn image(document: &Document, pieces: &Partition, symmetry: usize) -> Partition {
    let turn = |cell: Point| {
        let (x, y) = if symmetry & 4 == 0 { (cell.x, cell.y) } else { (cell.y, cell.x) };
        Point::new([x, 64 - x][symmetry & 1], [y, 64 - y][symmetry >> 1 & 1])
    };
    let region = Vec::from_iter(region_of(document).into_iter().map(turn));
    let (left, top) = (region.iter().map(|at| at.x).min(), region.iter().map(|at| at.y).min());
    let moved = |cell: Point| Point::new(cell.x - left.unwrap(), cell.y - top.unwrap());
    let sorted = |piece: &Vec<Point>| BTreeSet::from_iter(piece.iter().map(|&at| moved(turn(at))));
    pieces.iter().map(|piece| Vec::from_iter(sorted(piece))).collect()
}

fn region_of(document: &Document) -> Vec<Point> {
    document.region.points().filter(|&cell| document.region[cell]).collect()
}

/// The least image of each tiling, under the turns and mirrors of the region with its clues.
pub(super) fn classes(document: &Document, tilings: &BTreeSet<Partition>) -> BTreeSet<Partition> {
    let keeps = |symmetry, pieces| image(document, pieces, symmetry) == image(document, pieces, 0);
    let (region, clues) = (Partition::from([region_of(document)]), partition(document));
    let symmetries = Vec::from_iter((0..8).filter(|&s| keeps(s, &region) && keeps(s, &clues)));
    let least = |tiling| symmetries.iter().map(|&symmetry| image(document, tiling, symmetry)).min();
    tilings.iter().filter_map(least).collect()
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

pub(super) fn documents() -> impl Strategy<Value = Document> {
    let names = ["I2", "1_1", "I3", "L3", "O4", "T4", "S4", "Z4", "J4", "L4", "P5", "P5'", "U5"];
    let supplies = prop::sample::select(vec!["1", "1", "1", "2", "3", "any"]);
    let entry = (prop::sample::select(names.to_vec()), supplies);
    let entries = prop::collection::vec(entry.prop_map(|(name, n)| format!("{name}:{n}")), 1..5);
    (regions(), entries, 0..3_usize, rules(), 0..4).prop_map(
        |(region, mut entries, monominoes, rules, clue)| {
            entries.extend(vec!["I1".to_owned(); monominoes]);
            let mut document = ruled(Document::new(region).unwrap(), rules);
            document.pieces = parse_pieces_for(&entries.join(","), &document).unwrap();
            let first = Search::new(&document, 0..1).unwrap().run().tilings.concat();
            document.clues.extend(first.get(1).filter(|_| clue == 0));
            document
        },
    )
}

/// Small pieces in several of their poses, so that some images of a tiling can be laid and some not.
pub(super) fn lopsided_documents() -> impl Strategy<Value = Document> {
    let names = vec!["I1", "I2", "I2", "I3", "L3", "L3", "L3", "O4", "S4", "L4"];
    let supplies = vec![Supply::Count(1), Supply::Count(1), Supply::Count(2), Supply::Any];
    let piece = (prop::sample::select(names), 0..Pose::COUNT, prop::sample::select(supplies));
    let piece = piece.prop_map(|(name, pose, supply)| {
        Piece::new(Pose(pose).of(&Shape::from_name(name).unwrap()), supply)
    });
    let sizes = prop::sample::select(vec![(2, 2), (3, 2), (3, 3), (3, 3), (4, 2), (4, 3)]);
    (sizes, prop::collection::vec(piece, 2..9), rules(), 0..5).prop_map(
        |((width, height), pieces, rules, clue)| {
            let region = Grid::filled(width, height, true);
            let mut document = ruled(Document { region, pieces, ..Document::default() }, rules);
            let first = Search::new(&document, 0..1).unwrap().run().tilings.concat();
            document.clues.extend(first.get(1).filter(|_| clue == 0));
            document
        },
    )
}

pub(super) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(7);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn counts_and_tilings_are_those_of_a_naive_search(document in documents(), parts in 1..4_usize) {
        prop_assume!(document.area() > 0);
        let mut expected = Naive::tilings(&document);
        let numbers = [expected.len(), classes(&document, &expected).len()];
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

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn tilings_are_distinct_unless_a_symmetry_joins_them(document in lopsided_documents()) {
        let tilings = Naive::tilings(&document);
        let expected = classes(&document, &tilings);
        let numbers = [tilings.len(), expected.len()];
        prop_assert_eq!(counts(&document, 2), numbers.map(|number| number.to_string()));

        let listed = Listing::new(&document, true).unwrap().run().tilings;
        prop_assert_eq!(listed.len(), expected.len());
        let tiled = |placed| partition(&Document { placed, ..document.clone() });
        prop_assert_eq!(classes(&document, &listed.into_iter().map(tiled).collect()), expected);
    }
}
