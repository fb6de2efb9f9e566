//! Counting, listing, numbering and each way to find a tiling, against the naive search.

use std::collections::BTreeSet;

use super::naive::{Naive, Partition, classes, partition};
use super::random::{documents, lopsided_documents, roomy_documents, samples};
use super::{counts, first_event, tiled};
use crate::Job;
use crate::internal::tiling::{Catalog, Chart, Indexer, Listing, Tactic};
use crate::tiling::count::Symmetric;
use crate::tiling::dealer::Dealer;
use crate::tiling::method::{Event, Method};
use crate::tiling::problem::Problem;
use crate::tiling::search::Cutter;
use crate::tiling::{Document, Found, Natural, Obstacle, Packer, Search};

/// The tilings of a search that has run to its end. None may come twice.
fn all_in(document: &Document, found: Found) -> BTreeSet<Partition> {
    let count = found.tilings.len();
    assert!(found.exhausted && found.obstacle.is_some() == (count == 0));
    let tilings = found.tilings.into_iter().map(|placed| partition(&tiled(document, placed)));
    let tilings = BTreeSet::from_iter(tilings);
    assert_eq!(tilings.len(), count, "{}", document.to_code());
    tilings
}

/// The first `count` tilings of the catalog, which must have no more.
fn numbered(document: &Document, count: usize) -> BTreeSet<Partition> {
    let natural = |it: usize| serde_json::from_value::<Natural>(it.to_string().into()).unwrap();
    let words = Indexer::new(document).unwrap().run().unwrap().to_words();
    let catalog = Catalog::new(document, Chart::from_words(&words)).unwrap();
    assert_eq!(catalog.tiling(natural(count)), None);
    let tiling = |number: Natural| {
        let tiled = tiled(document, catalog.tiling(number.clone()).unwrap());
        assert_eq!(catalog.number_of(&tiled), Some(number));
        partition(&tiled)
    };
    (0..count).map(natural).map(tiling).collect()
}

/// Checks the two counts, and that a listing of distinct tilings has one of each class.
fn assert_has_classes(document: &Document, tilings: &BTreeSet<Partition>, parts: usize) {
    let (code, expected) = (document.to_code(), classes(document, tilings));
    let numbers = [tilings.len(), expected.len()];
    assert_eq!(counts(document, parts), numbers.map(|number| number.to_string()), "{code}");
    let distinct = all_in(document, Listing::new(document, true).unwrap().run());
    assert_eq!((distinct.len(), classes(document, &distinct)), (numbers[1], expected), "{code}");
}

#[test]
fn each_tiling_is_counted_found_listed_and_numbered_once() {
    for (document, parts) in samples(documents(), 400).zip((1..4).cycle()) {
        let (code, tilings) = (document.to_code(), Naive::tilings(&document));
        assert_has_classes(&document, &tilings, parts);
        let found = Search::new(&document, 0..usize::MAX).unwrap().run();
        assert_eq!(all_in(&document, found), tilings, "{code}");
        let listed = Listing::new(&document, false).unwrap().run();
        assert_eq!(all_in(&document, listed), tilings, "{code}");
        assert_eq!(numbered(&document, tilings.len()), tilings, "{code}");
    }
}

#[test]
fn tilings_are_distinct_unless_a_symmetry_joins_them() {
    for document in samples(lopsided_documents(), 1500) {
        assert_has_classes(&document, &Naive::tilings(&document), 2);
    }
}

#[test]
fn no_method_is_needed_for_a_right_answer() {
    use Tactic::*;
    for document in samples(documents(), 40) {
        let exists = !Naive::tilings(&document).is_empty();
        for barred in [Walk, Descent, FoldedDescent, Cutting, Coloring] {
            let found = Search::without(Some(barred), &document, 0..1).unwrap().run();
            assert_eq!((found.tilings.len(), found.obstacle.is_none()), (exists.into(), exists));
        }
        let covered = |barred| {
            let packing = Packer::without(barred, &document).unwrap().run();
            (document.area_of(&packing.placed), packing.is_best)
        };
        assert_eq!([Some(Repacking), Some(Prices)].map(covered), [covered(None); 2]);
    }
}

/// For how many of `documents` one of the `methods` finds a tiling. It checks each that is found.
fn successes<M: Method>(
    documents: impl Iterator<Item = Document>,
    methods: fn(&Problem) -> Vec<M>,
) -> usize {
    let is_found = |document: &Document| {
        let problem = Problem::new(document);
        let finds = |method| {
            let Event::Tiling(tiling) = first_event(method) else { return None };
            Some(tiled(document, Dealer::new(document, &problem).deal(&tiling)))
        };
        Obstacle::find(document, &problem).is_none()
            && methods(&problem).into_iter().filter_map(finds).count() > 0
    };
    documents.filter(is_found).count()
}

#[test]
fn symmetric_tilings_are_tilings() {
    let methods = |it: &Problem| Symmetric::all_of(it, 1 << 20).map(|(_, method)| method).collect();
    assert!(successes(samples(documents(), 300), methods) > 10);
}

#[test]
fn tilings_made_by_cutting_are_tilings() {
    assert!(successes(samples(roomy_documents(), 300), |it| vec![Cutter::new(it)]) > 40);
}
