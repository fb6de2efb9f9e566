//! Random documents.

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{ruled, search, with_pieces};
use crate::shape::Shape;
use crate::tiling::{Document, Freedom, Goal, Packer, Piece, Pose, Supply};
use crate::{Grid, Job, Point};

/// The same ones every time.
pub(super) fn samples<S: Strategy>(strategy: S, count: usize) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

fn freedoms() -> impl Strategy<Value = Freedom> {
    select(&[Freedom::TurnAndFlip, Freedom::TurnOnly, Freedom::AsGiven])
}

/// Covering comes most often, since it most often has a tiling.
fn rules() -> impl Strategy<Value = (Freedom, Goal)> {
    use Goal::*;
    (freedoms(), select(&[Cover, Cover, Cover, UseAll, LeaveGaps, LeaveGaps, Fit]))
}

/// Rectangles of one of the `sizes`, less fewer than `holes` cells.
fn holed(
    sizes: impl Strategy<Value = (usize, usize)>,
    holes: usize,
) -> impl Strategy<Value = Grid<bool>> {
    (sizes, vec((0..7_usize, 0..6_usize), 0..holes)).prop_map(|((width, height), holes)| {
        Grid::from_fn(width, height, |at| !holes.contains(&(at.x, at.y)))
    })
}

/// Half of them are made symmetric, which a random region seldom is.
fn regions() -> impl Strategy<Value = Grid<bool>> {
    let sizes = select(&[(4, 4), (3, 3), (5, 3), (3, 4), (2, 6), (7, 2), (5, 1)]);
    (holed(sizes, 4), 0..6_usize).prop_map(|(region, symmetry)| {
        Grid::from_fn(region.width(), region.height(), |at @ Point { x, y }| {
            let (far_x, far_y) = (region.width() - 1 - x, region.height() - 1 - y);
            let twin = [(far_x, y), (far_x, far_y), (y, x)].get(symmetry).copied();
            region[at] && twin.is_none_or(|(x, y)| region.get(Point::new(x, y)) != Some(false))
        })
    })
}

/// One in `odds` has a piece of its first tiling as a clue.
fn clued(documents: impl Strategy<Value = Document>, odds: u32) -> impl Strategy<Value = Document> {
    (documents, 0..odds).prop_map(|(mut document, draw)| {
        let first = search(&document).tilings.concat();
        document.clues.extend(first.get(1).filter(|_| draw == 0));
        document
    })
}

pub(super) fn documents() -> impl Strategy<Value = Document> {
    let names =
        select(&["I2", "1_1", "I3", "L3", "O4", "T4", "S4", "Z4", "J4", "L4", "P5", "P5'", "U5"]);
    let entry = (names, select(&["1", "1", "1", "2", "3", "any"]));
    let entries = vec(entry.prop_map(|(name, count)| format!("{name}:{count}")), 1..5);
    let documents =
        (regions(), entries, 0..3_usize, rules()).prop_map(|(region, entries, ones, rules)| {
            ruled(with_pieces(region, &(entries.join(",") + &",I1".repeat(ones))), rules)
        });
    clued(documents, 4).prop_filter("it has no cell", |document| document.area() > 0)
}

/// Small pieces in several of their poses, so that some images of a tiling can be laid and some not.
pub(super) fn lopsided_documents() -> impl Strategy<Value = Document> {
    let names = select(&["I1", "I2", "I2", "I3", "L3", "L3", "L3", "O4", "S4", "L4"]);
    let supplies = select(&[Supply::Count(1), Supply::Count(1), Supply::Count(2), Supply::Any]);
    let piece = (names, 0..Pose::COUNT, supplies).prop_map(|(name, pose, supply)| {
        Piece::new(Pose(pose).of(&Shape::from_name(name).unwrap()), supply)
    });
    let regions = holed(select(&[(2, 2), (3, 2), (3, 3), (3, 3), (4, 2), (4, 3)]), 1);
    let documents = (regions, vec(piece, 2..9), rules()).prop_map(|(region, pieces, rules)| {
        ruled(Document { region, pieces, ..Document::default() }, rules)
    });
    clued(documents, 5)
}

/// Few kinds in a region of a few lines, which is where colourings have most to say.
pub(super) fn sparse_documents() -> impl Strategy<Value = Document> {
    let endless = "(I2|I3|L3|I4|L4|T4|O4:any,I3|S4:any,I4|J4:any,O4):any";
    let counted = "O4:4|I4:6|L4:5,O4|I3:8,I1|O4:3,I4:3|L4:4,I4";
    let (regions, lists) =
        (holed((3..8_usize, 3..7_usize), 4), prop_oneof![3 => endless, 2 => counted]);
    (regions, lists, freedoms(), any::<bool>()).prop_map(|(region, list, freedom, gaps)| {
        let is_small = region.width() * region.height() < 30;
        let goal = if gaps && is_small { Goal::LeaveGaps } else { Goal::Cover };
        ruled(with_pieces(region, &list), (freedom, goal))
    })
}

/// Large enough to be cut, with a hole or a notch, and with pieces that may run out.
pub(super) fn roomy_documents() -> impl Strategy<Value = Document> {
    let lists = "L3:any|L4:any|I3:any,O4:any|L3:30,I3:30|I3:any,I1|O4:20|P5:any";
    let stretch = || (0..12_usize, 0..4_usize).prop_map(|(start, length)| start..start + length);
    let regions =
        (8..15_usize, 8..15_usize, stretch(), stretch()).prop_map(|(width, height, xs, ys)| {
            Grid::from_fn(width, height, |at| !xs.contains(&at.x) || !ys.contains(&at.y))
        });
    (regions, lists, rules())
        .prop_map(|(region, list, rules)| ruled(with_pieces(region, &list), rules))
}

/// By area, by value, or by value with small pieces and two items of one shape.
pub(super) fn bags() -> impl Strategy<Value = Document> {
    let entry = "(3x1|1x3|1x4|O4|2x3|3x3|T4|S4|Z4|U5|X5|W5):(1|1|2|any)";
    let values = weighted(0.9, prop_oneof![0..4_u32, 0..100_u32, 999_999_990..=Piece::MAX_VALUE]);
    let valued = (entry, values).prop_map(|(entry, value)| match value {
        Some(value) => format!("{entry}={value}"),
        None => entry,
    });
    let small = vec("(I1|I2|L3|O4):[12]=[0-9],O4=[012]1", 1);
    let mixed =
        (vec(valued.clone(), 1..3), small).prop_map(|(large, small)| [large, small].concat());
    let entries = prop_oneof![vec(entry, 1..5), vec(valued, 1..5), mixed];
    let regions = holed(select(&[(4, 4), (5, 4), (3, 6), (7, 3), (5, 5)]), 6);
    (regions, entries, freedoms(), any::<bool>()).prop_map(
        |(region, entries, freedom, has_clue)| {
            let mut bag = ruled(with_pieces(region, &entries.join(",")), (freedom, Goal::Fit));
            let first_try = Packer::new(&bag).unwrap().finish().placed;
            bag.clues.extend(first_try.last().filter(|_| has_clue));
            bag
        },
    )
}
