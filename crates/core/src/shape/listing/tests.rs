use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::Job;
use crate::chain::testing::seeded;
use crate::shape::{Holes, Symmetry};

/// A sequence of the OEIS, for 1 to 13 cells.
type Published = [usize; 13];

const BY_KIND: [(Kind, Published); 3] = [
    // A000988
    (Kind::OneSided, [1, 1, 2, 7, 18, 60, 196, 704, 2500, 9189, 33896, 126759, 476270]),
    // A000105
    (Kind::Free, [1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655, 17073, 63600, 238591]),
    // A001168
    (Kind::Fixed, [1, 2, 6, 19, 63, 216, 760, 2725, 9910, 36446, 135268, 505861, 1903890]),
];
const FREE_BY_SYMMETRY: [(Symmetry, Published); 8] = [
    // A006749
    (Symmetry::None, [0, 0, 0, 1, 5, 20, 84, 316, 1196, 4461, 16750, 62878, 237394]),
    // A006746
    (Symmetry::Mirror, [0, 0, 0, 1, 2, 6, 9, 23, 38, 90, 147, 341, 564]),
    // A006748
    (Symmetry::Diagonal, [0, 0, 1, 0, 2, 2, 7, 5, 26, 22, 91, 79, 326]),
    // A006747
    (Symmetry::HalfTurn, [0, 0, 0, 1, 1, 5, 4, 18, 19, 73, 73, 278, 283]),
    // A056877
    (Symmetry::TwoMirrors, [0, 1, 1, 1, 1, 2, 3, 4, 4, 8, 10, 15, 17]),
    // A056878
    (Symmetry::TwoDiagonals, [0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 2, 3, 3]),
    // A144553
    (Symmetry::QuarterTurn, [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 3, 2]),
    // A142886
    (Symmetry::Full, [1, 0, 0, 1, 1, 0, 0, 1, 2, 0, 0, 3, 2]),
];
/// A001419
const FREE_WITH_HOLES: Published = [0, 0, 0, 0, 0, 0, 1, 6, 37, 195, 979, 4663, 21474];

fn entries(n: usize, kind: Kind, filter: &Filter) -> Vec<Entry> {
    Query::new(n, kind, filter.clone()).unwrap().entries().collect()
}

fn filters() -> [Filter; 4] {
    [("", "", ""), ("half-turn,mirror", "", ""), ("", "some", ""), ("none", "0", "4x5")]
        .map(|(classes, holes, bounds)| Filter::parse(classes, holes, bounds).unwrap())
}

#[test]
fn kinds_classes_and_holes_have_their_published_counts() {
    for n in 1..=13 {
        let index = Index::complete(n).unwrap();
        for (kind, counts) in BY_KIND {
            assert_eq!(index.count(kind, &Filter::default()), counts[n - 1], "{kind:?} {n}");
        }
        for (class, counts) in FREE_BY_SYMMETRY {
            let filter = Filter { symmetries: vec![class], ..Filter::default() };
            assert_eq!(index.count(Kind::Free, &filter), counts[n - 1], "{class:?} {n}");
        }
        let holed = Filter { holes: Some(Holes::AtLeastOne), ..Filter::default() };
        assert_eq!(index.count(Kind::Free, &holed), FREE_WITH_HOLES[n - 1], "holes {n}");
    }
}

#[test]
fn graphs_know_about_how_many_fixed_shapes_they_hold() {
    let query = Query::new(13, Kind::Free, Filter::default()).unwrap();
    let estimate: u64 = query.graphs().map(|graph| graph.fixed_shapes()).sum();
    assert!(estimate.abs_diff(1_903_890) < 19_000);
}

#[test]
fn no_shape_is_listed_twice_in_any_pose() {
    for (kind, counts) in BY_KIND {
        for n in 1..=8 {
            let mut seen = HashSet::new();
            for shape in list(n, kind).unwrap() {
                let cells: Vec<_> = shape.cells().collect();
                assert_eq!((cells.len(), Shape::from_cells(&cells)), (n, Some(shape.clone())));
                assert!(kind == Kind::Fixed || shape.width() >= shape.height());
                assert!(shape.orientations(kind).into_iter().all(|pose| seen.insert(pose)));
            }
            assert_eq!(list(n, kind).unwrap().count(), counts[n - 1]);
        }
    }
}

#[test]
fn the_search_describes_a_shape_as_the_shape_itself_does() {
    for entry in entries(11, Kind::Free, &Filter::default()) {
        let shape = entry.shape();
        assert_eq!((entry.symmetry(), entry.holes()), (shape.symmetry(), shape.holes()), "{shape}");
    }
}

#[test]
fn a_fixed_list_gives_the_turns_of_a_shape_and_then_of_its_mirror_image() {
    let poses = list(7, Kind::Free).unwrap().flat_map(|shape| shape.turns_and_flips());
    assert!(list(7, Kind::Fixed).unwrap().eq(poses));
}

#[test]
fn the_free_pentominoes_have_their_plain_names() {
    let names: Vec<String> = list(5, Kind::Free).unwrap().map(|shape| shape.name()).collect();
    assert_eq!(names.join(" "), "I5 L5 Y5 N5 P5 U5 V5 T5 F5 W5 Z5 X5");
}

#[test]
fn a_filter_keeps_the_order_and_exactly_what_it_accepts() {
    for filter in filters() {
        let accepted = list(9, Kind::OneSided).unwrap().filter(|shape| {
            filter.accepts_bounds(Bounds::of(shape))
                && filter.accepts_class(shape.symmetry(), shape.holes())
        });
        assert!(entries(9, Kind::OneSided, &filter).iter().map(Entry::shape).eq(accepted));
    }
}

#[test]
fn number_to_shape_is_the_inverse_of_shape_to_number() {
    // Eleven cells are enough for boxes of several blocks.
    for n in [1, 5, 11] {
        let index = Index::complete(n).unwrap();
        for (kind, filter) in Kind::ALL.into_iter().flat_map(|kind| filters().map(|f| (kind, f))) {
            let all = entries(n, kind, &filter);
            assert_eq!(index.entries(kind, &filter, 0..usize::MAX), all);
            for (number, entry) in all.iter().enumerate().rev().step_by(1 + all.len() / 70) {
                assert_eq!(index.entries(kind, &filter, number..number + 1), [*entry]);
                for pose in entry.shape().orientations(kind) {
                    assert_eq!(index.number_of(kind, &filter, &pose), Some(number));
                }
            }
        }
    }
}

#[test]
fn a_shape_outside_the_list_has_no_number() {
    let index = Index::complete(5).unwrap();
    let mirrors = Filter::parse("mirror", "", "").unwrap();
    for name in ["T4", "F5", &"1".repeat(40)] {
        assert_eq!(index.number_of(Kind::Free, &mirrors, &Shape::from_name(name).unwrap()), None);
    }
}

#[test]
fn an_unfinished_index_answers_for_the_start_of_the_list() {
    let mut index = Index::new(6).unwrap();
    for part in [3, 1, 0] {
        index.take_census(part);
    }
    assert_eq!(index.missing(), [2, 4, 5]);
    let known = index.entries(Kind::Free, &Filter::default(), 0..35);
    assert_eq!(known, entries(6, Kind::Free, &Filter::default())[..6]);
}

#[test]
fn a_census_does_not_depend_on_its_steps() {
    let part = boxes(12).position(|bounds| bounds == Bounds::new(6, 5)).unwrap();
    let mut census = Census::new(12, part).unwrap();
    assert!(!census.step(0));
    while !census.step(0) {}
    assert_eq!(census.finish(), Census::new(12, part).unwrap().run());
}

#[test]
fn the_largest_lists_start_at_once_and_larger_ones_are_refused() {
    assert_eq!(list(20, Kind::Free).unwrap().next().unwrap().width(), 20);
    for n in [0, 21, usize::MAX] {
        assert!(list(n, Kind::Free).is_err_and(|error| error.to_string().contains("20")));
    }
}

fn with_facets(only: &str, not: &str, filter: Filter) -> Filter {
    Filter { facets: Conditions::parse(only, not).unwrap(), ..filter }
}

fn sort(index: &mut Index, n: usize, facet: Facet) {
    for part in index.unsorted(facet) {
        index.add_verdicts(part, facet, Sorting::new(n, part, facet).unwrap().run());
    }
}

#[test]
fn a_sorted_index_gives_the_list_that_judging_each_shape_does() {
    for n in [6, 11] {
        let mut index = Index::complete(n).unwrap();
        for facet in [Facet::Convex, Facet::Tree, Facet::CubeNet] {
            sort(&mut index, n, facet);
        }
        let conditions = [("convex", ""), ("tree", "convex,cube-net"), ("cube-net", "")];
        for ((only, not), kind) in conditions.into_iter().zip(Kind::ALL) {
            for filter in filters().map(|filter| with_facets(only, not, filter)) {
                let all = entries(n, kind, &filter);
                assert_eq!(index.count(kind, &filter), all.len());
                assert!(index.blocks(kind, &filter).flatten().eq(all.iter().copied()));
                for (number, entry) in all.iter().enumerate().step_by(1 + all.len() / 20) {
                    assert_eq!(index.entries(kind, &filter, number..number + 1), [*entry]);
                    assert_eq!(index.number_of(kind, &filter, &entry.shape()), Some(number));
                }
            }
        }
    }
}

#[test]
fn a_list_ends_at_the_first_part_that_is_unsorted() {
    let mut index = Index::complete(6).unwrap();
    let filter = with_facets("", "cube-net", Filter::default());
    assert_eq!(index.count(Kind::Free, &filter), 0);
    index.add_verdicts(0, Facet::CubeNet, Sorting::new(6, 0, Facet::CubeNet).unwrap().run());
    assert_eq!(index.count(Kind::Free, &filter), 1);
    sort(&mut index, 6, Facet::CubeNet);
    assert_eq!(index.count(Kind::Free, &filter), 24);
}

#[test]
fn a_sorting_does_not_depend_on_its_steps() {
    let part = boxes(12).position(|bounds| bounds == Bounds::new(6, 5)).unwrap();
    let start = || Sorting::new(12, part, Facet::Tree).unwrap();
    let mut sorting = start();
    while !sorting.step(0) {
        assert!((0.0..=1.0).contains(&sorting.progress()));
    }
    assert_eq!(sorting.finish(), start().run());
}

/// The list as a search of every shape gives it.
fn sifted(n: usize, kind: Kind, filter: &Filter) -> Vec<Entry> {
    let mut all = entries(n, kind, &Filter { symmetries: Vec::new(), ..filter.clone() });
    all.retain(|entry| filter.symmetries.contains(&entry.symmetry()));
    all
}

#[test]
fn each_symmetric_class_is_grown_as_a_search_of_every_shape_finds_it() {
    for n in 1..=13 {
        let all = entries(n, Kind::Free, &Filter::default());
        for &class in &Symmetry::ALL[1..] {
            let filter = Filter { symmetries: vec![class], ..Filter::default() };
            let found = all.iter().filter(|entry| entry.symmetry() == class);
            assert!(entries(n, Kind::Free, &filter).iter().eq(found), "{class:?} {n}");
        }
    }
}

#[test]
fn the_longest_symmetric_lists_agree_with_the_counts() {
    let filter = Filter { symmetries: Symmetry::ALL[1..].into(), ..Filter::default() };
    for n in [MAX_N - 1, MAX_N] {
        let grown = entries(n, Kind::Free, &filter);
        let count = |kind| crate::count::polyominoes(n, kind).unwrap() as usize;
        let asymmetric = count(Kind::Free) - grown.len();
        for kind in [Kind::OneSided, Kind::Fixed] {
            let symmetric: usize = grown.iter().map(|free| free.symmetry().copies(kind)).sum();
            assert_eq!(symmetric + asymmetric * Symmetry::None.copies(kind), count(kind));
        }
    }
}

#[test]
fn convex_and_holed_shapes_are_those_that_a_search_of_every_shape_finds() {
    for n in 1..=13 {
        let all = entries(n, Kind::Free, &Filter::default());
        let convex = entries(n, Kind::Free, &with_facets("convex", "", Filter::default()));
        assert!(convex.iter().eq(all.iter().filter(|free| Facet::Convex.of_listed(free))), "{n}");
        for holes in ["some", "0", "1", "2", "3", "64"] {
            let filter = Filter::parse("", holes, "").unwrap();
            let holed =
                all.iter().filter(|free| filter.accepts_class(free.symmetry(), free.holes()));
            assert!(entries(n, Kind::Free, &filter).iter().eq(holed), "{n} with {holes}");
        }
    }
}

#[test]
fn an_index_grows_only_what_takes_a_moment() {
    let mut index = Index::new(10).unwrap();
    let of_classes = |classes| Filter::parse(classes, "", "").unwrap();
    let searched = with_facets("tiles-plane", "", of_classes("mirror"));
    for filter in [Filter::default(), of_classes("none,full"), searched] {
        assert!(!index.grow(Kind::Free, &filter));
    }
    assert!(index.grow(Kind::Free, &of_classes("mirror")));
    assert_eq!(index.count(Kind::Free, &of_classes("mirror")), 90);
    assert_eq!(index.count(Kind::Fixed, &of_classes("mirror")), 0);
    assert_eq!(index.count(Kind::Free, &of_classes("diagonal")), 0);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_symmetric_list_is_that_of_the_plain_filter(
        n in 1..=11_usize,
        kind in prop::sample::select(&Kind::ALL[..]),
        symmetries in prop::sample::subsequence(&Symmetry::ALL[1..], 1..=7),
        holes in prop::option::of(prop::sample::select(&[Holes::Exactly(0), Holes::AtLeastOne][..])),
        bounds in prop::option::weighted(0.3, any::<prop::sample::Index>()),
        (only, not) in prop::sample::select(&[("", ""), ("tree", ""), ("", "convex")][..]),
    ) {
        let bounds = bounds.map(|index| *index.get(&boxes(n).collect::<Vec<_>>()));
        let filter = with_facets(only, not, Filter { symmetries, holes, bounds, ..Filter::default() });
        let expected = sifted(n, kind, &filter);
        prop_assert_eq!(&entries(n, kind, &filter), &expected);

        let mut index = Index::new(n).unwrap();
        prop_assert!(index.grow(kind, &filter));
        prop_assert_eq!(index.count(kind, &filter), expected.len());
        for (number, entry) in expected.iter().enumerate().step_by(1 + expected.len() / 10) {
            prop_assert_eq!(index.entries(kind, &filter, number..number + 1), [*entry]);
            prop_assert_eq!(index.number_of(kind, &filter, &entry.shape()), Some(number));
        }
    }
}
