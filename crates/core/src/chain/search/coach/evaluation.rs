//! How promising a board is: a weighted sum of what can be counted on it.

use std::ops::Range;

use super::fuse::{Fuse, each_fuse};
use super::guide::Guide;
use super::weights::{Feature, Scale};
use crate::chain::search::simd::{Bits, Field, HEIGHT, Shot, Volley, WIDTH};
use crate::chain::{Color, Pieces};

/// This much nuisance costs a step of a chain. The tuner's games have none, so it is not tuned.
const NUISANCE_A_STEP: i32 = 3;

type Heights = [i16; WIDTH];

/// Weighs boards a batch at a time, so that all their fuses are fired in one volley.
#[derive(Debug)]
pub struct Evaluator {
    colors: Vec<Color>,
    boards: Vec<Waiting>,
    fuses: Vec<Fuse>,
    /// A shot for each of the fuses.
    volley: Volley,
}

#[derive(Debug)]
struct Waiting {
    field: Field,
    open: u32,
    fuses: Range<usize>,
}

impl Evaluator {
    /// For a game that is dealt from `colors`.
    pub fn new(colors: &[Color]) -> Self {
        let (boards, fuses, volley) = Default::default();
        Self { colors: colors.to_vec(), boards, fuses, volley }
    }

    /// `open` has a bit for each column that a pair can be steered to.
    #[inline]
    pub fn add(&mut self, field: Field, open: u32) {
        let first = self.fuses.len();
        each_fuse(&field, &self.colors, open, |fuse, lit| {
            self.fuses.push(fuse);
            self.volley.push(lit);
        });
        self.boards.push(Waiting { field, open, fuses: first..self.fuses.len() });
    }

    /// Ends the batch, and shows `weighed` the worth of each board in turn.
    pub fn weigh(&mut self, guide: &Guide, scale: &Scale, mut weighed: impl FnMut(i32)) {
        let shots = self.volley.fire();
        for Waiting { field, open, fuses } in self.boards.drain(..) {
            let heights = field.occupied().heights();
            let fired = self.fuses[fuses.clone()].iter().zip(&shots[fuses]);
            let target = guide.style.target.unwrap_or(usize::MAX);
            let (promise, rest) = promise(&field, &heights, fired, target, scale);
            let base = base(&field, rest, guide, scale);
            weighed(outline(&heights, open, scale) + kinship(&field, scale) + promise + base);
        }
        self.fuses.clear();
        self.volley.clear();
    }
}

/// How far the form has come, and whether the chain that leaves `rest` goes through it.
#[inline]
fn base(field: &Field, rest: &Field, guide: &Guide, scale: &Scale) -> i32 {
    let Some(progress) = guide.progress(field) else {
        let worth = |cells| scale.of(Feature::FormAlive, 1) + scale.of(Feature::FormCells, cells);
        return guide.makeshift(field).map_or(0, |it| worth(it.filled() as i16));
    };
    let is_bypassed = || guide.progress(rest).is_some_and(|it| it.stands());
    scale.of(Feature::FormAlive, 1)
        + scale.of(Feature::FormCells, progress.filled() as i16)
        + scale.of(Feature::FormStands, progress.stands().into())
        + scale.of(Feature::FormBypassed, (progress.stands() && is_bypassed()).into())
}

/// The shape of the surface.
#[inline]
fn outline(heights: &Heights, open: u32, scale: &Scale) -> i32 {
    let pieces: i16 = heights.iter().sum();
    let mut sum = scale.of(Feature::Pieces, pieces);
    let leans = &Feature::ALL[Feature::Column1 as usize..][..WIDTH];
    let [mut spread, mut wells, mut deep_wells, mut peaks, mut steps, mut cliffs, mut shut] =
        [0; 7];
    for (x, &height) in heights.iter().enumerate() {
        // At a wall, the one neighbour stands for both.
        let left = heights[if x == 0 { 1 } else { x - 1 }];
        let right = heights[if x == WIDTH - 1 { x - 1 } else { x + 1 }];
        let above_mean = WIDTH as i16 * height - pieces;
        sum += scale.of(leans[x], above_mean) / WIDTH as i32;
        spread += above_mean * above_mean / 64;
        wells += (left.min(right) - height).max(0);
        deep_wells += (left.min(right) - height - 2).max(0);
        peaks += (height - left.max(right)).max(0);
        steps += if x > 0 { (height - left).abs() } else { 0 };
        cliffs += if x > 0 { ((height - left).abs() - 2).max(0) } else { 0 };
        shut += if open >> x & 1 == 0 { (HEIGHT as i16 - 1 - height).max(0) } else { 0 };
    }
    sum + scale.of(Feature::Spread, spread)
        + scale.of(Feature::Wells, wells)
        + scale.of(Feature::DeepWells, deep_wells)
        + scale.of(Feature::Peaks, peaks)
        + scale.of(Feature::Steps, steps)
        + scale.of(Feature::Cliffs, cliffs)
        + scale.of(Feature::ShutCells, shut)
        + scale.of(Feature::Danger, (heights[2] - 9).max(0))
}

/// Pieces of one colour that touch, or that a short fall would bring together.
#[inline]
fn kinship(field: &Field, scale: &Scale) -> i32 {
    let weigh = |feature, cells: Bits| scale.of(feature, cells.len() as i16);
    let [_, bends, _] = field.joins().degrees();
    let knight = field.alike(|it| it.left().up().up()) | field.alike(|it| it.right().up().up());
    let nuisance = field.pieces(Pieces::Nuisance);
    let clutter = if nuisance.is_empty() { 0 } else { weigh(Feature::Links, nuisance) };
    weigh(Feature::Upright, field.alike(Bits::up))
        + weigh(Feature::Flat, field.alike(Bits::left))
        + weigh(Feature::Threes, bends)
        + weigh(Feature::Diagonal, diagonal(field))
        + weigh(Feature::Knight, knight)
        + weigh(Feature::OneApart, field.alike(|it| it.up().up()))
        - clutter / NUISANCE_A_STEP
}

/// The pieces with their own colour a column across and a row down.
#[inline]
fn diagonal(field: &Field) -> Bits {
    field.alike(|it| it.left().up()) | field.alike(|it| it.right().up())
}

/// The worth of the best chain that a few more pieces would fire, and what it would leave to build
/// on. Steps past the `target` count for nothing.
#[inline]
fn promise<'a>(
    field: &'a Field,
    heights: &Heights,
    fired: impl Iterator<Item = (&'a Fuse, &'a Shot)>,
    target: usize,
    scale: &Scale,
) -> (i32, &'a Field) {
    let mut best = (i32::MIN, field);
    let mut runner_up = 0;
    let mut longest = 0;
    for (fuse, shot) in fired {
        let links = shot.steps.min(target) as i16;
        let worth = scale.of(Feature::Links, links) + fuse_worth(fuse, heights, scale);
        if worth > best.0 {
            best = (worth, &shot.field);
        }
        runner_up = runner_up.max(longest.min(shot.steps));
        longest = longest.max(shot.steps);
    }
    let (worth, rest) = best;
    let [joined, bends, _] = rest.joins().degrees();
    let weigh = |feature, cells: Bits| scale.of(feature, cells.len() as i16);
    let sum = worth.max(0)
        + scale.of(Feature::RunnerUp, runner_up as i16)
        + weigh(Feature::Rest, rest.occupied())
        + weigh(Feature::RestJoined, joined)
        + weigh(Feature::RestThrees, bends)
        + weigh(Feature::RestNear, diagonal(rest) | rest.alike(|it| it.up().up()));
    (sum, rest)
}

/// What a fuse is worth for its size and its place.
#[inline]
fn fuse_worth(fuse: &Fuse, heights: &Heights, scale: &Scale) -> i32 {
    let x = fuse.column;
    let height = heights[x];
    let is_lower = |x: usize| heights.get(x).is_some_and(|&beside| beside <= height);
    let room = i16::from(is_lower(x.wrapping_sub(1))) + i16::from(is_lower(x + 1));
    scale.of(Feature::SecondKey, i16::from(fuse.keys > 1))
        + scale.of(Feature::ThirdKey, i16::from(fuse.keys > 2))
        + scale.of(Feature::FuseHeight, height)
        + scale.of(Feature::FuseAtTop, (height + fuse.keys as i16 - 10).max(0))
        + scale.of(Feature::FuseRoom, room)
        + scale.of(Feature::FuseOffEntry, (x as i16 - 2).abs())
}
