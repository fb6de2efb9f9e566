use std::collections::{HashMap, HashSet};

use super::corona::Corona;
use super::motion::{Motion, cells_of};
use super::tile::Tile;
use super::*;
use crate::shape::{Kind, Shape, list};
use crate::{Grid, Job, Point};

fn free(n: usize) -> impl Iterator<Item = Shape> {
    list(n, Kind::Free).unwrap()
}

fn verdict(name: &str) -> Verdict {
    Inquiry::new(&Shape::from_name(name).unwrap()).run()
}

fn shape_of(cells: &[Vector]) -> Shape {
    let (low, _) = Vector::bounds(cells.iter().copied());
    let points: Vec<Point> = cells.iter().map(|cell| cell.seen_from(low)).collect();
    Shape::from_cells(&points).unwrap()
}

fn touching(cell: Vector) -> impl Iterator<Item = Vector> {
    (0..9).map(move |index| cell + Vector::new(index % 3 - 1, index / 3 - 1))
}

/// Two cells are one cell of the torus if they differ by whole periods, which Cramer's rule tells.
fn check_pattern(shape: &Shape, pattern: &Pattern) {
    let images = shape.turns_and_flips();
    assert_eq!(pattern.tiles[0], cells_of(shape));
    assert!(pattern.tiles.iter().all(|tile| images.contains(&shape_of(tile))), "{shape}");

    let cross = |a: Vector, b: Vector| a.x * b.y - a.y * b.x;
    let [first, second] = pattern.lattice.periods();
    let area = cross(first, second).abs();
    let on_torus =
        |&cell: &Vector| [first, second].map(|period| cross(cell, period).rem_euclid(area));
    let cells = pattern.tiles.concat();
    assert_eq!(cells.len(), area as usize, "{shape}");
    assert_eq!(cells.iter().map(on_torus).collect::<HashSet<_>>().len(), cells.len(), "{shape}");
    assert_eq!(pattern.moves() == Moves::Shifts, tiles_by_shifts(shape), "{shape}");
}

/// The inner rings are closed, the last lacks just its gaps, and no copy could cover one of those.
fn check_attempt(shape: &Shape, attempt: &Attempt) {
    let (images, times) = (shape.turns_and_flips(), attempt.times());
    assert_eq!(attempt.rings[0], [cells_of(shape)]);
    let mut ring_of = HashMap::new();
    for (ring, copies) in attempt.rings.iter().enumerate() {
        assert!(copies.iter().all(|copy| images.contains(&shape_of(copy))), "{shape}");
        for &cell in copies.iter().flatten() {
            assert_eq!(ring_of.insert(cell, ring), None, "{shape}");
        }
    }
    let mut gaps = HashSet::new();
    for (&cell, &ring) in ring_of.iter().filter(|&(_, &ring)| ring < times) {
        for bare in touching(cell).filter(|next| !ring_of.contains_key(next)) {
            assert_eq!(ring, times - 1, "{shape}");
            gaps.insert(bare);
        }
    }
    assert!(!gaps.is_empty(), "{shape}");
    assert_eq!(gaps, attempt.gaps.iter().copied().collect(), "{shape}");
    for image in images.iter().map(cells_of) {
        for shift in gaps.iter().flat_map(|&gap| image.iter().map(move |&anchor| gap - anchor)) {
            assert!(image.iter().any(|&cell| ring_of.contains_key(&(cell + shift))), "{shape}");
        }
    }
}

/// Checks the evidence, and says whether the shape tiles.
fn checked(shape: &Shape) -> bool {
    let verdict = Inquiry::new(shape).run();
    match &verdict {
        Verdict::Tiles(pattern) => check_pattern(shape, pattern),
        Verdict::Blocked(attempt) => check_attempt(shape, attempt),
        Verdict::Hole(attempt) => assert!(shape.holes() > 0 && !attempt.gaps.is_empty()),
        Verdict::Unknown => panic!("not settled:\n{shape}"),
    }
    matches!(verdict, Verdict::Tiles(_))
}

#[test]
fn the_counts_of_tilers_are_those_of_oeis_a054359_and_all_evidence_holds() {
    let counts: Vec<usize> = (1..=9).map(|n| free(n).filter(checked).count()).collect();
    assert_eq!(counts, [1, 1, 2, 5, 12, 35, 104, 343, 1050]);
}

#[test]
fn every_decomino_is_settled_and_3070_have_a_true_pattern() {
    let tilers = free(10).filter(|shape| tiles_plane(shape).expect("not settled"));
    assert_eq!(tilers.filter(checked).count(), 3070);
}

#[test]
fn the_answer_is_the_same_however_the_shape_lies() {
    for shape in free(8).chain(Shape::from_name("110000_010111_011100")) {
        let answers = |shape: &Shape| (tiles_by_shifts(shape), tiles_plane(shape));
        let expected = answers(&shape);
        assert!(shape.turns_and_flips().iter().all(|image| answers(image) == expected), "{shape}");
    }
}

/// Tries every copy on the first of `needed` that is bare.
fn can_surround(images: &[Vec<Vector>], laid: &mut Vec<Vector>, needed: &[Vector]) -> bool {
    let Some(&bare) = needed.iter().find(|cell| !laid.contains(cell)) else { return true };
    let before = laid.len();
    images.iter().any(|image| {
        image.iter().any(|&anchor| {
            laid.truncate(before);
            let copy = image.iter().map(|&cell| cell - anchor + bare);
            copy.clone().all(|cell| !laid.contains(&cell)) && {
                laid.extend(copy);
                can_surround(images, laid, needed)
            }
        })
    })
}

#[test]
fn a_plain_search_agrees_on_which_nonominoes_have_no_ring() {
    let mut ringless = 0;
    for shape in free(9) {
        let tile = Tile::new(&cells_of(&shape));
        let mut corona = Corona::new(&tile, &[Motion::default()], 1, 0);
        if corona.search(&tile, &mut 0, u64::MAX) == Some(true) {
            continue;
        }
        let images: Vec<_> = shape.turns_and_flips().iter().map(cells_of).collect();
        let mut laid = cells_of(&shape);
        let mut needed: Vec<Vector> = laid.iter().copied().flat_map(touching).collect();
        // Starting in the deepest bay keeps the plain search short.
        needed.sort_by_key(|&cell| touching(cell).filter(|next| !laid.contains(next)).count());
        assert!(!can_surround(&images, &mut laid, &needed), "{shape}");
        ringless += 1;
    }
    assert!(ringless > 0);
}

#[test]
fn a_hole_is_given_even_if_it_is_sealed_only_at_a_corner() {
    assert!(matches!(verdict("111_101_110"), Verdict::Hole(it) if it.gaps == [Vector::new(1, 1)]));
}

#[test]
fn a_pattern_says_what_it_does_with_the_shape() {
    let moves = |name| match verdict(name) {
        Verdict::Tiles(pattern) => pattern.moves(),
        other => panic!("{other:?}"),
    };
    assert_eq!(["X5", "F5", "U5"].map(moves), [Moves::Shifts, Moves::Turns, Moves::Turns]);
}

#[test]
fn the_largest_drawings_are_settled_or_left_open_without_a_search() {
    let drawn =
        |is_set: fn(Point) -> bool| Shape::from_grid(&Grid::from_fn(64, 64, is_set)).unwrap();
    assert!(checked(&drawn(|_| true)));
    assert!(checked(&drawn(|at| at.x < 20 || at.y < 9)));
    let mut notched = Inquiry::new(&drawn(|at| at.y > 0 || ![5, 9].contains(&at.x)));
    assert!(notched.step(1));
    assert_eq!(notched.finish(), Verdict::Unknown);
}

#[test]
fn a_large_shape_that_does_not_tile_gets_an_attempt() {
    let is_set = |at: Point| at.y > 0 || ![5, 9].contains(&at.x);
    assert!(!checked(&Shape::from_grid(&Grid::from_fn(14, 14, is_set)).unwrap()));
}

#[test]
fn an_inquiry_that_is_cut_short_does_not_guess() {
    let mut inquiry = Inquiry::new(&Shape::from_name("110000_010111_011100").unwrap());
    assert!(!inquiry.step(1));
    assert_eq!(inquiry.finish(), Verdict::Unknown);
}
