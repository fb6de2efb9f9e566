use super::sweep::Strip;
use super::task::Task;
use super::turns::{Angle, Turn};
use super::*;
use crate::Message;
use crate::shape::{Symmetry, list};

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
        let counted = Kind::ALL.map(|kind| table.get(n, kind));
        assert_eq!(
            counted,
            published::BY_KIND.map(|counts| Some(counts[n - 1])),
            "{n} of {largest}"
        );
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

#[test]
fn each_strip_holds_the_listed_shapes_of_its_width() {
    for n in 2..=11 {
        let shapes = list(n, Kind::Fixed).unwrap();
        let sides: Vec<u32> =
            shapes.map(|shape| shape.width().min(shape.height()) as u32).collect();
        for width in 1..=6 {
            let listed = sides.iter().filter(|&&side| side == width).count();
            let swept = tally(n, [Task::Sweep(Strip::Whole { width })]).fixed[n];
            assert_eq!(swept, listed as u64, "{n} cells, {width} wide");
        }
    }
}

/// The published count of free shapes in each class, times the class's weight.
fn weighted(n: usize, classes: &[(u64, Symmetry)]) -> u64 {
    classes.iter().map(|&(weight, class)| weight * published::of_class(class, n)).sum()
}

fn turned(n: usize, angle: Angle) -> Tally {
    tally(n, Turn::ALL.into_iter().filter(|turn| turn.angle == angle).map(Task::Search))
}

#[test]
fn half_turns_match_the_published_classes() {
    use Symmetry::{Full, HalfTurn, QuarterTurn, TwoDiagonals, TwoMirrors};
    let classes = [(4, HalfTurn), (2, TwoMirrors), (2, TwoDiagonals), (2, QuarterTurn), (1, Full)];
    for n in 1..=24 {
        assert_eq!(turned(n, Angle::Half).turned[n], weighted(n, &classes), "{n}");
    }
}

#[test]
fn quarter_turns_match_the_published_classes() {
    let classes = [(2, Symmetry::QuarterTurn), (1, Symmetry::Full)];
    for n in 1..=MAX_CELLS {
        assert_eq!(turned(n, Angle::Quarter).turned[n], 2 * weighted(n, &classes), "{n}");
    }
}

#[test]
fn mirrors_match_the_published_classes() {
    use Symmetry::{Diagonal, Full, Mirror, TwoDiagonals, TwoMirrors};
    for n in 1..=26 {
        let [through_cells, diagonal] =
            Strip::all_mirrored(n).map(|strip| tally(n, [Task::Sweep(strip)]).mirrored[n] / 2);
        let on_grid_line = if n % 2 == 0 { published::FIXED[n / 2 - 1] } else { 0 };
        let upright = weighted(n, &[(2, Mirror), (2, TwoMirrors), (1, Full)]);
        assert_eq!(through_cells + on_grid_line, upright, "{n}");
        assert_eq!(diagonal, weighted(n, &[(2, Diagonal), (2, TwoDiagonals), (1, Full)]), "{n}");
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
