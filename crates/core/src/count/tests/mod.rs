mod published;

use rustc_hash::FxHashSet;

use super::sweep::Strip;
use super::task::Task;
use super::turns::{Angle, Turn};
use super::*;
use crate::Message;

fn table(n: usize, kind: Kind) -> Table {
    let plan = Plan::new(n, kind).unwrap();
    plan.merge(plan.parts().into_iter().map(Job::run))
}

fn tally(n: usize, tasks: impl IntoIterator<Item = Task>) -> Tally {
    Part::new(n, tasks.into_iter().collect()).run()
}

fn assert_published(largest: usize) {
    let table = table(largest, Kind::Free);
    for n in 1..=largest {
        let published = [published::ONE_SIDED, published::FREE, published::FIXED];
        let counted = Kind::ALL.map(|kind| table.get(n, kind));
        assert_eq!(counted, published.map(|counts| Some(counts[n - 1])), "{n} of {largest}");
    }
}

/// Pruning depends on the largest size, so each size is also counted as the largest.
#[test]
fn totals_are_the_published_ones() {
    (1..=22).for_each(assert_published);
}

#[test]
#[ignore = "takes a few minutes; run it with --release"]
fn totals_are_the_published_ones_up_to_the_limit() {
    (23..=MAX_CELLS).for_each(assert_published);
}

/// Every fixed shape of one more cell, by trying each cell next to each shape.
fn grown(shapes: &FxHashSet<Vec<(i8, i8)>>) -> FxHashSet<Vec<(i8, i8)>> {
    let mut larger = FxHashSet::default();
    for shape in shapes {
        let around =
            shape.iter().flat_map(|&(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        for new in around.filter(|cell| !shape.contains(cell)) {
            let (left, top) = (new.0.min(0), new.1.min(0));
            let mut cells: Vec<_> =
                shape.iter().chain([&new]).map(|&(x, y)| (x - left, y - top)).collect();
            cells.sort_unstable();
            larger.insert(cells);
        }
    }
    larger
}

#[test]
fn each_strip_holds_the_shapes_that_plain_search_finds() {
    let shorter_side = |shape: &Vec<(i8, i8)>| {
        let (right, bottom) = shape.iter().fold((0, 0), |(r, b), &(x, y)| (x.max(r), y.max(b)));
        right.min(bottom) as u32 + 1
    };
    let mut shapes = FxHashSet::from_iter([vec![(0, 0)]]);
    for n in 2..=11 {
        shapes = grown(&shapes);
        let sides: Vec<u32> = shapes.iter().map(shorter_side).collect();
        for width in 1..=6 {
            let searched = sides.iter().filter(|&&side| side == width).count();
            let swept = tally(n, [Task::Sweep(Strip::Whole { width })]).fixed[n];
            assert_eq!(swept, searched as u64, "{n} cells, {width} wide");
        }
    }
}

/// The published count of free shapes in each class, times the class's weight.
fn weighted(n: usize, classes: &[(u64, [u64; MAX_CELLS])]) -> u64 {
    classes.iter().map(|(weight, counts)| weight * counts[n - 1]).sum()
}

fn turned(n: usize, angle: Angle) -> Tally {
    tally(n, Turn::ALL.into_iter().filter(|turn| turn.angle == angle).map(Task::Search))
}

#[test]
fn half_turns_match_the_published_classes() {
    use published::{ALL, HALF_TURN, QUARTER_TURN, TWO_DIAGONALS, TWO_MIRRORS};
    let classes =
        [(4, HALF_TURN), (2, TWO_MIRRORS), (2, TWO_DIAGONALS), (2, QUARTER_TURN), (1, ALL)];
    for n in 1..=24 {
        assert_eq!(turned(n, Angle::Half).turned[n], weighted(n, &classes), "{n}");
    }
}

#[test]
fn quarter_turns_match_the_published_classes() {
    let classes = [(2, published::QUARTER_TURN), (1, published::ALL)];
    for n in 1..=MAX_CELLS {
        assert_eq!(turned(n, Angle::Quarter).turned[n], 2 * weighted(n, &classes), "{n}");
    }
}

#[test]
fn mirrors_match_the_published_classes() {
    use published::{ALL, DIAGONAL, FIXED, MIRROR, TWO_DIAGONALS, TWO_MIRRORS};
    for n in 1..=26 {
        let [through_cells, diagonal] =
            Strip::all_mirrored(n).map(|strip| tally(n, [Task::Sweep(strip)]).mirrored[n] / 2);
        let on_grid_line = if n % 2 == 0 { FIXED[n / 2 - 1] } else { 0 };
        let upright = weighted(n, &[(2, MIRROR), (2, TWO_MIRRORS), (1, ALL)]);
        assert_eq!(through_cells + on_grid_line, upright, "{n}");
        assert_eq!(diagonal, weighted(n, &[(2, DIAGONAL), (2, TWO_DIAGONALS), (1, ALL)]), "{n}");
    }
}

#[test]
fn pauses_and_the_order_of_parts_change_nothing() {
    let plan = Plan::new(20, Kind::Free).unwrap();
    let in_small_steps = |mut part: Part| {
        let mut shown = 0.0;
        while !part.step(0) {
            assert!((shown..1.0).contains(&part.progress()));
            shown = part.progress();
        }
        assert_eq!(part.progress(), 1.0);
        part.finish().to_numbers()
    };
    let numbers: Vec<_> = plan.parts().into_iter().rev().flat_map(in_small_steps).collect();
    assert_eq!(plan.merge(Tally::from_numbers(&numbers)), table(20, Kind::Free));
}

#[test]
fn the_largest_count_pauses_when_told() {
    for mut part in Plan::new(MAX_CELLS, Kind::Free).unwrap().parts() {
        assert!(!part.step(100));
    }
}

#[test]
fn a_table_gives_only_what_was_counted() {
    let fixed = table(5, Kind::Fixed);
    assert_eq!(Kind::ALL.map(|kind| fixed.get(4, kind)), [None, None, Some(19)]);
    assert_eq!([0, 6].map(|n| fixed.get(n, Kind::Fixed)), [None, None]);
    let one_sided = table(5, Kind::OneSided);
    assert_eq!(Kind::ALL.map(|kind| one_sided.get(4, kind)), [Some(7), None, Some(19)]);
}

#[test]
fn sizes_out_of_range_are_refused() {
    for n in [0, MAX_CELLS + 1, usize::MAX] {
        assert_eq!(polyominoes(n, Kind::Fixed).unwrap_err().code(), "count-size");
    }
}
