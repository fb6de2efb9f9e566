use super::*;
use crate::shape::listing::Query;
use crate::shape::{Filter, Kind, list};
use crate::{Grid, Message};

/// The free shapes of 1 cell, 2 cells and so on that have each facet.
const PUBLISHED: [&[usize]; Facet::COUNT] = [
    // OEIS A359661
    &[1, 1, 2, 5, 11, 29, 72, 191, 478, 1211, 2973, 7274],
    // A131482
    &[1, 1, 2, 4, 11, 27, 83, 255, 847, 2829, 9734, 33724],
    &[0, 0, 0, 0, 0, 11, 0],
    // A075198
    &[1, 1, 2, 5, 9, 24, 41, 121, 213, 522, 783, 2712],
    // A054359
    &[1, 1, 2, 5, 12, 35, 104, 343],
];

fn query(n: usize, only: &str, not: &str) -> Result<Query, ShapeError> {
    let facets = Conditions::parse(only, not)?;
    Query::new(n, Kind::Free, Filter { facets, ..Filter::default() })
}

#[test]
fn each_facet_has_its_published_counts() {
    for (facet, counts) in Facet::ALL.into_iter().zip(PUBLISHED) {
        for (n, &count) in (1..).zip(counts) {
            let listed = query(n, facet.name(), "").unwrap().entries().count();
            assert_eq!(listed, count, "{facet:?} {n}");
        }
    }
}

#[test]
fn a_shape_answers_in_every_pose_as_it_does_in_the_list() {
    for entry in (5..=7).flat_map(|n| query(n, "", "").unwrap().entries()) {
        for facet in Facet::ALL {
            let answer = facet.of_listed(&entry);
            let poses = entry.shape().turns_and_flips();
            assert!(poses.iter().all(|pose| facet.of(pose) == answer), "{facet:?}\n{}", poses[0]);
        }
    }
}

#[test]
fn the_largest_drawing_has_its_quick_answers_and_is_refused_the_others() {
    let square = Shape::from_grid(&Grid::filled(64, 64, true)).unwrap();
    let answers = Facet::ALL.map(|facet| facet.check_limit(4096).ok().map(|()| facet.of(&square)));
    assert_eq!(answers, [Some(true), Some(false), Some(false), None, None]);
}

#[test]
fn bad_conditions_are_refused_by_name() {
    for (n, only, not, code, words) in [
        (5, "round", "", "shapes-facet", "cube-net"),
        (5, "tree, convex", "convex", "shapes-facet-both", "convex"),
        (11, "", "tiles-plane", "shapes-facet-limit", "10"),
        (13, "tiles-by-shifts", "", "shapes-facet-limit", "12"),
    ] {
        let error = query(n, only, not).unwrap_err();
        assert_eq!(error.code(), code);
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn faces_two_apart_in_a_line_add_up_to_seven_and_neighbours_never_do() {
    for shape in list(6, Kind::Fixed).unwrap().filter(|shape| Facet::Tree.of(shape)) {
        let faces = cube::fold(&shape).unwrap();
        for face in &faces {
            for (dx, dy) in [(1, 0), (0, 1)] {
                let along = |steps: isize| face.cell.offset(dx * steps, dy * steps);
                let at = |steps| faces.iter().find(|other| Some(other.cell) == along(steps));
                let Some(next) = at(1) else { continue };
                assert!(next.number != face.number && next.number + face.number != 7, "{shape}");
                assert!(at(2).is_none_or(|far| far.number + face.number == 7), "{shape}");
            }
        }
    }
}

#[test]
fn the_cells_that_land_on_one_face_are_marked() {
    let overlapping = |name| {
        let faces = cube::fold(&Shape::from_name(name).unwrap())?;
        let marked = faces.into_iter().filter(|face| face.overlaps);
        Some(marked.map(|face| (face.cell.x, face.cell.y)).collect::<Vec<_>>())
    };
    assert_eq!(overlapping("0100_1111_0100"), Some(vec![]));
    assert_eq!(overlapping("1111_1001"), Some(vec![(0, 1), (3, 1)]));
    assert_eq!(overlapping("111111"), Some(vec![(0, 0), (1, 0), (4, 0), (5, 0)]));
    assert_eq!(overlapping("X5"), None);
}
