use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;
use crate::Job;
use crate::chain::testing::seeded;
use crate::count::published;
use crate::shape::facet::{Conditions, Facet};
use crate::shape::{Bounds, Filter, Holes, Kind, Shape, Symmetry};

/// The free shapes with holes, for 1 to 13 cells: A001419 of the OEIS.
const HOLED: [u64; 13] = [0, 0, 0, 0, 0, 0, 1, 6, 37, 195, 979, 4663, 21474];
/// Classes, holes and a box.
const FILTERS: [[&str; 3]; 4] =
    [["", "", ""], ["half-turn,mirror", "", ""], ["", "some", ""], ["none", "0", "4x5"]];

fn query(n: usize, kind: Kind, [classes, holes, bounds]: [&str; 3]) -> Query {
    Query::new(n, kind, Filter::parse(classes, holes, bounds).unwrap()).unwrap()
}

fn free(n: usize, classes: &str) -> Query {
    query(n, Kind::Free, [classes, "", ""])
}

fn with_facets(only: &str, not: &str, mut query: Query) -> Query {
    query.filter.facets = Conditions::parse(only, not).unwrap();
    query
}

fn entries(query: &Query) -> Vec<Entry> {
    query.clone().entries().collect()
}

/// The list of `query` is what judging each shape of `all`, its unfiltered list, leaves.
fn assert_sifts(query: &Query, all: &[Entry]) {
    let filter = &query.filter;
    let accepted = all.iter().filter(|entry| {
        filter.accepts_bounds(Bounds::new(entry.width(), entry.height()))
            && filter.accepts_class(entry.symmetry(), entry.holes())
            && filter.facets.iter().all(|(facet, wanted)| facet.of_listed(entry) == wanted)
    });
    assert!(entries(query).iter().eq(accepted), "{query:?}");
}

/// `index` has the list of `query`, and for some shapes goes from number to shape and back.
fn assert_indexes(index: &Index, query: &Query, samples: usize) {
    let all = entries(query);
    assert_eq!(index.count(query), all.len());
    assert_eq!(index.entries(query, 0..usize::MAX), all);
    for (number, entry) in all.iter().enumerate().rev().step_by(1 + all.len() / samples) {
        assert_eq!(index.entries(query, number..number + 1), [*entry]);
        for pose in entry.shape().orientations(query.kind) {
            assert_eq!(index.number_of(query, &pose), Some(number));
        }
    }
}

#[test]
fn kinds_classes_and_holes_have_their_published_counts() {
    for n in 1..=13 {
        let index = Index::complete(n, &[]).unwrap();
        let count = |kind, words| index.count(&query(n, kind, words)) as u64;
        for (kind, counts) in Kind::ALL.into_iter().zip(published::BY_KIND) {
            assert_eq!(count(kind, [""; 3]), counts[n - 1], "{kind:?} {n}");
        }
        for class in Symmetry::ALL {
            let counted = count(Kind::Free, [class.name(), "", ""]);
            assert_eq!(counted, published::of_class(class, n), "{class:?} {n}");
        }
        assert_eq!(count(Kind::Free, ["", "some", ""]), HOLED[n - 1], "holes {n}");
    }
}

#[test]
fn graphs_know_about_how_many_fixed_shapes_they_hold() {
    let estimate: u64 = free(13, "").graphs().map(|graph| graph.fixed_shapes()).sum();
    assert!(estimate.abs_diff(1_903_890) < 19_000);
}

#[test]
fn no_shape_is_listed_twice_in_any_pose() {
    for (kind, counts) in Kind::ALL.into_iter().zip(published::BY_KIND) {
        for n in 1..=8 {
            let mut seen = HashSet::new();
            for shape in list(n, kind).unwrap() {
                let cells: Vec<_> = shape.cells().collect();
                assert_eq!((cells.len(), Shape::from_cells(&cells)), (n, Some(shape.clone())));
                assert!(kind == Kind::Fixed || shape.width() >= shape.height());
                assert!(shape.orientations(kind).into_iter().all(|pose| seen.insert(pose)));
            }
            assert_eq!(list(n, kind).unwrap().count() as u64, counts[n - 1]);
        }
    }
}

#[test]
fn the_search_describes_a_shape_as_the_shape_itself_does() {
    for entry in free(11, "").entries() {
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
    let all = entries(&query(9, Kind::OneSided, [""; 3]));
    assert!(all.iter().map(Entry::shape).eq(list(9, Kind::OneSided).unwrap()));
    for words in FILTERS {
        assert_sifts(&query(9, Kind::OneSided, words), &all);
    }
}

#[test]
fn symmetric_convex_and_holed_shapes_are_those_that_a_search_of_every_shape_finds() {
    for n in 1..=13 {
        let all = entries(&free(n, ""));
        for class in &Symmetry::ALL[1..] {
            assert_sifts(&free(n, class.name()), &all);
        }
        assert_sifts(&with_facets("convex", "", free(n, "")), &all);
        for holes in ["some", "0", "1", "2", "3", "64"] {
            assert_sifts(&query(n, Kind::Free, ["", holes, ""]), &all);
        }
    }
}

#[test]
fn the_longest_symmetric_lists_have_their_published_counts() {
    for n in [MAX_N - 1, MAX_N] {
        let filter = Filter { symmetries: Symmetry::ALL[1..].into(), ..Filter::default() };
        let grown = entries(&free(n, "").with(filter));
        for &class in &Symmetry::ALL[1..] {
            let count = grown.iter().filter(|free| free.symmetry() == class).count();
            assert_eq!(count as u64, published::of_class(class, n), "{class:?} {n}");
        }
    }
}

#[test]
fn number_to_shape_is_the_inverse_of_shape_to_number() {
    // Eleven cells are enough for boxes of several blocks.
    for n in [1, 5, 11] {
        let index = Index::complete(n, &[]).unwrap();
        for kind in Kind::ALL {
            for words in FILTERS {
                assert_indexes(&index, &query(n, kind, words), 70);
            }
        }
    }
}

#[test]
fn a_sorted_index_gives_the_list_that_judging_each_shape_does() {
    for n in [6, 11] {
        let index = Index::complete(n, &[Facet::Convex, Facet::Tree, Facet::CubeNet]).unwrap();
        let conditions = [("convex", ""), ("tree", "convex,cube-net"), ("cube-net", "")];
        for ((only, not), kind) in conditions.into_iter().zip(Kind::ALL) {
            for query in FILTERS.map(|words| with_facets(only, not, query(n, kind, words))) {
                assert_indexes(&index, &query, 20);
                assert!(index.blocks(query.clone()).flatten().eq(query.entries()));
            }
        }
    }
}

#[test]
fn a_shape_outside_the_list_has_no_number() {
    let index = Index::complete(5, &[]).unwrap();
    for name in ["T4", "F5", &"1".repeat(40)] {
        assert_eq!(index.number_of(&free(5, "mirror"), &Shape::from_name(name).unwrap()), None);
    }
}

#[test]
fn an_unfinished_index_answers_for_the_start_of_the_list() {
    let mut index = Index::new(6).unwrap();
    for part in [3, 1, 0] {
        index.take_census(part);
    }
    assert_eq!(index.missing(), [2, 4, 5]);
    assert_eq!(index.entries(&free(6, ""), 0..35), entries(&free(6, ""))[..6]);
}

#[test]
fn a_list_ends_at_the_first_part_that_is_unsorted() {
    let mut index = Index::complete(6, &[]).unwrap();
    let query = with_facets("", "cube-net", free(6, ""));
    assert_eq!(index.count(&query), 0);
    index.add_verdicts(0, Facet::CubeNet, Sorting::new(6, 0, Facet::CubeNet).unwrap().run());
    assert_eq!(index.count(&query), 1);
    assert_eq!(Index::complete(6, &[Facet::CubeNet]).unwrap().count(&query), 24);
}

#[test]
fn a_census_and_a_sorting_do_not_depend_on_their_steps() {
    fn in_small_steps<J: Job>(mut job: J) -> J::Output {
        assert!(!job.step(0));
        while !job.step(0) {
            assert!((0.0..=1.0).contains(&job.progress()));
        }
        job.finish()
    }
    let part = boxes(12).position(|bounds| bounds == Bounds::new(6, 5)).unwrap();
    let census = || Census::new(12, part).unwrap();
    assert_eq!(in_small_steps(census()), census().run());
    let sorting = || Sorting::new(12, part, Facet::Tree).unwrap();
    assert_eq!(in_small_steps(sorting()), sorting().run());
}

#[test]
fn the_largest_lists_start_at_once_and_larger_ones_are_refused() {
    assert_eq!(list(20, Kind::Free).unwrap().next().unwrap().width(), 20);
    for n in [0, 21, usize::MAX] {
        assert!(list(n, Kind::Free).is_err_and(|error| error.to_string().contains("20")));
    }
}

#[test]
fn an_index_grows_only_what_takes_a_moment() {
    let (mut index, mirrors) = (Index::new(10).unwrap(), free(10, "mirror"));
    let searched = with_facets("tiles-plane", "", mirrors.clone());
    for query in [free(10, ""), free(10, "none,full"), searched] {
        assert!(!index.grow(&query));
    }
    assert!(index.grow(&mirrors));
    assert_eq!(index.count(&mirrors), 90);
    assert_eq!(index.count(&Query { kind: Kind::Fixed, ..mirrors }), 0);
    assert_eq!(index.count(&free(10, "diagonal")), 0);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_symmetric_list_is_that_of_the_plain_filter(
        n in 1..=11_usize,
        kind in select(&Kind::ALL[..]),
        symmetries in subsequence(&Symmetry::ALL[1..], 1..=7),
        holes in prop::option::of(select(&[Holes::Exactly(0), Holes::AtLeastOne][..])),
        bounds in prop::option::weighted(0.3, any::<prop::sample::Index>()),
        (only, not) in select(&[("", ""), ("tree", ""), ("", "convex")][..]),
    ) {
        let bounds = bounds.map(|index| *index.get(&boxes(n).collect::<Vec<_>>()));
        let facets = Conditions::parse(only, not).unwrap();
        let query = Query { n, kind, filter: Filter { symmetries, holes, bounds, facets } };
        assert_sifts(&query, &entries(&query.with(Filter::default())));

        let mut index = Index::new(n).unwrap();
        prop_assert!(index.grow(&query));
        assert_indexes(&index, &query, 10);
    }
}
