//! Colourings against the naive search, and each sentence against the numbers that it speaks of.

use std::collections::{BTreeMap, BTreeSet};

use super::naive::Naive;
use super::random::{documents, samples, sparse_documents};
use super::{first_event, rectangle, search};
use crate::tiling::coloring::Prover;
use crate::tiling::method::Event;
use crate::tiling::problem::Problem;
use crate::tiling::{Coloring, Document, Obstacle, Placement};
use crate::{Message, Point};

/// For each piece, the sums under it, from the document alone.
fn sums_under(document: &Document, numbers: &BTreeMap<Point, usize>) -> Vec<BTreeSet<usize>> {
    let of_piece = |piece: usize| {
        let mut sums = BTreeSet::new();
        for (pose, at) in
            document.poses().flat_map(|it| document.region.points().map(move |at| (it, at)))
        {
            let cells = Placement::new(piece, pose, at).cells(&document.pieces);
            sums.extend(cells.iter().map(|cell| numbers.get(cell)).sum::<Option<usize>>());
        }
        sums
    };
    (0..document.pieces.len()).map(of_piece).collect()
}

fn assert_is_true(document: &Document, obstacle: &Obstacle, coloring: &Coloring) {
    let numbers = BTreeMap::from_iter(coloring.numbers().map(|(cell, it)| (cell, it as usize)));
    let on_board: usize = numbers.values().sum();
    let sums = sums_under(document, &numbers);
    let all = |holds: &dyn Fn(usize) -> bool| sums.iter().flatten().all(|&sum| holds(sum));
    let (total, is_true) = match *obstacle {
        Obstacle::ColorsExactly { each, pieces, needed, total } => {
            (total, all(&|sum| sum == each) && pieces * each == needed && needed > total)
        }
        Obstacle::ColorsAtLeast { each, pieces, needed, total } => {
            (total, all(&|sum| sum >= each) && pieces * each == needed && needed > total)
        }
        Obstacle::ColorsTogether { needed, total } => (total, needed > total),
        Obstacle::ColorsMultiple { modulus, total } => {
            (total, all(&|sum| sum.is_multiple_of(modulus)) && !total.is_multiple_of(modulus))
        }
        Obstacle::ColorsOdd { pieces, total } => {
            (total, all(&|sum| sum % 2 == 1) && pieces % 2 != total % 2)
        }
        Obstacle::ColorsRemainders { modulus, left, total } => {
            let is_steady = |sums: &BTreeSet<usize>| {
                sums.iter().map(|it| it % modulus).is_sorted_by(PartialEq::eq)
            };
            (total, sums.iter().all(is_steady) && total % modulus != left)
        }
        _ => (on_board, false),
    };
    assert!(is_true && total == on_board, "{obstacle}\n{coloring:?}");
}

#[test]
fn each_kind_of_colouring_is_true_and_leaves_the_naive_search_nothing() {
    let mut codes = BTreeSet::new();
    for document in samples(sparse_documents(), 1500).chain(samples(documents(), 200)) {
        let problem = Problem::new(&document);
        let obstacle = Obstacle::find(&document, &problem);
        if obstacle.is_some_and(|it| !it.code().starts_with("tiling-checkerboard")) {
            continue;
        }
        let prover = Prover::new(&problem, document.region.width());
        let Event::Disproved(obstacle, coloring) = first_event(prover) else { continue };
        assert!(Naive::tilings(&document).is_empty(), "{obstacle}");
        if document.clues.is_empty() {
            assert_is_true(&document, &obstacle, &coloring);
        }
        codes.insert(obstacle.code());
    }
    assert_eq!(codes.len(), 6, "{codes:?}");
}

#[test]
fn large_regions_get_the_colourings_of_the_books() {
    let first_rows = |document: Document| {
        let found = search(&document);
        let (obstacle, coloring) = (found.obstacle.unwrap(), found.coloring.unwrap());
        let rows = Vec::from_iter(coloring.rows()[..2].iter().map(|row| &row[..6])).join(" ");
        assert_is_true(&document, &obstacle, &coloring);
        (obstacle.code(), rows)
    };
    let bars = first_rows(rectangle(26, 14, "I4:any"));
    assert_eq!(bars, ("tiling-colors-exactly", "000100 001000".into()));
    let stripes = first_rows(rectangle(30, 26, "L4:any"));
    assert_eq!(stripes, ("tiling-colors-odd", "101010 101010".into()));
    let squares = first_rows(Document { gaps: true, ..rectangle(21, 21, "O4:101") });
    assert_eq!(squares, ("tiling-colors-exactly", "000000 010101".into()));
}
