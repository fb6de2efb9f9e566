//! Listing, numbering and each way to find a tiling, against the naive search.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;

use super::naive::{Naive, Partition, classes, documents, partition, seeded};
use super::{first_event, ruled, rules, with_pieces};
use crate::internal::tiling::{Catalog, Chart, Indexer, Listing, Tactic};
use crate::tiling::count::Symmetric;
use crate::tiling::forms::Forms;
use crate::tiling::method::{Event, MILLISECOND, Method};
use crate::tiling::problem::{Dealer, Problem};
use crate::tiling::search::Cutter;
use crate::tiling::{Document, Natural, Obstacle, Placement};
use crate::tiling::{Packer, Search};
use crate::{Grid, Job, Point};

fn checked(document: &Document, placed: Vec<Placement>) -> Partition {
    let tiled = Document { placed, ..document.clone() };
    assert!(tiled.validate().is_ok() && tiled.is_complete());
    partition(&tiled)
}

fn listed(document: &Document, distinct: bool) -> Vec<Partition> {
    let found = Listing::new(document, distinct).unwrap().run();
    assert_eq!(found.obstacle.is_some(), found.tilings.is_empty());
    let mut tilings = Vec::from_iter(found.tilings.into_iter().map(|it| checked(document, it)));
    tilings.sort();
    tilings
}

fn natural(number: usize) -> Natural {
    serde_json::from_value(number.to_string().into()).unwrap()
}

/// Checks the tiling that `method` finds, and says whether it found one.
fn finds_a_tiling(document: &Document, method: impl Method, forms: &Forms) -> bool {
    let Event::Tiling(tiling) = first_event(method, 20 * MILLISECOND) else { return false };
    checked(document, Dealer::new(document).deal(forms.pieces(&tiling)));
    true
}

/// Large enough to be cut, with a hole or a notch, and with pieces that may run out.
fn roomy_documents() -> impl Strategy<Value = Document> {
    let lists =
        ["L3:any", "L4:any", "I3:any,O4:any", "L3:30,I3:30", "I3:any,I1", "O4:20", "P5:any"];
    let hole = (0..12_usize, 0..12_usize, 0..4_usize, 0..4_usize);
    let choices = (prop::sample::select(lists.to_vec()), rules());
    (8..15_usize, 8..15_usize, hole, choices).prop_map(|(width, height, hole, (list, rules))| {
        let (left, top, across, down) = hole;
        let is_hole =
            |Point { x, y }| (left..left + across).contains(&x) && (top..top + down).contains(&y);
        let region = Grid::from_fn(width, height, |cell| !is_hole(cell));
        ruled(with_pieces(region, list), rules)
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_listing_has_each_tiling_or_class_once(document in documents()) {
        prop_assume!(document.area() > 0);
        let expected = Naive::tilings(&document);
        prop_assert_eq!(listed(&document, false), Vec::from_iter(expected.clone()));

        let distinct = listed(&document, true);
        let all_classes = classes(&document, &expected);
        prop_assert_eq!(distinct.len(), all_classes.len());
        prop_assert_eq!(classes(&document, &distinct.into_iter().collect()), all_classes);
    }

    #[test]
    fn a_catalog_numbers_each_tiling_once(document in documents()) {
        prop_assume!(document.area() > 0);
        let words = Indexer::new(&document).unwrap().run().unwrap().to_words();
        let catalog = Catalog::new(&document, Chart::from_words(&words)).unwrap();
        let expected = Naive::tilings(&document);
        let mut numbered = BTreeSet::new();
        for number in (0..expected.len()).map(natural) {
            let placed = catalog.tiling(number.clone()).unwrap();
            numbered.insert(checked(&document, placed.clone()));
            prop_assert_eq!(catalog.number_of(&Document { placed, ..document.clone() }), Some(number));
        }
        prop_assert_eq!(catalog.tiling(natural(expected.len())), None);
        prop_assert_eq!(numbered, expected);
    }
}

/// How many of some random documents `finds` a tiling for. It checks each that it finds.
fn successes(
    documents: impl Strategy<Value = Document>,
    finds: impl Fn(&Document, &Problem, &Arc<Forms>) -> bool,
) -> usize {
    let is_found = |document: &Document| {
        let problem = Problem::new(document);
        let forms = Arc::new(Forms::new(&problem));
        Obstacle::find(document, &problem).is_none() && finds(document, &problem, &forms)
    };
    super::samples(documents, 300).filter(is_found).count()
}

#[test]
fn no_method_is_needed_for_a_right_answer() {
    use Tactic::*;
    for document in super::samples(documents(), 40).filter(|it| it.area() > 0) {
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

#[test]
fn symmetric_tilings_are_tilings() {
    let found = successes(documents(), |document, problem, forms| {
        let methods = Symmetric::all_of(problem, forms, 1 << 20).into_iter();
        methods.filter_map(|(_, it)| finds_a_tiling(document, it, forms).then_some(())).count() > 0
    });
    assert!(found > 10, "{found}");
}

#[test]
fn tilings_made_by_cutting_are_tilings() {
    let found = successes(roomy_documents(), |document, problem, forms| {
        finds_a_tiling(document, Cutter::new(problem, forms), forms)
    });
    assert!(found > 40, "{found}");
}
