//! What every skin's pieces share: one colour fills the cell, and stops at its corners.
//!
//! Round pieces leave their corners bare. Square ones meet another colour at each corner, since
//! four alike would have popped.

use super::frame::{COLUMNS, Frame, ROWS};
use super::sampler::Sampler;
use super::tone::Tone;
use crate::{Grid, Point};

/// Samples along a cell's side.
pub(super) const SIDE: usize = 4;

/// How much the cell whose first sample is at `corner` looks like a piece, from 0 to about 1. One
/// more sample is looked at all around.
pub(super) fn blobness(samples: &Grid<Tone>, corner: Point) -> f32 {
    // These keep the patterns of dark backgrounds from counting.
    const NOISE: f32 = 12.0;
    const DIM: f32 = 50.0;
    let at = |x: usize, y: usize| samples[Point::new(corner.x + x - 1, corner.y + y - 1)];
    let middle = (at(2, 2) + at(3, 2) + at(2, 3) + at(3, 3)) * 0.5;
    let arms = [at(2, 1) + at(3, 1), at(2, 4) + at(3, 4), at(1, 2) + at(1, 3), at(4, 2) + at(4, 3)];
    let body = (middle * 2.0 + arms.into_iter().sum()) * (1.0 / 12.0);

    let weakest = arms.iter().map(|arm| arm.dot(body) / 2.0).fold(f32::MAX, least);
    let filled = 0.3 * weakest + 0.7 * body.dot(body);
    // A wall also meets another colour at each corner, but it runs on at both ends.
    let beyond = |first: Tone, second: Tone| (first + second).dot(body) / 2.0;
    let upright = least(beyond(at(2, 0), at(3, 0)), beyond(at(2, 5), at(3, 5)));
    let level = least(beyond(at(0, 2), at(0, 3)), beyond(at(5, 2), at(5, 3)));
    let running_on = most(upright, level);
    let left_at = |(x, y): (usize, usize), (next_x, next_y): (usize, usize)| {
        let around = [at(next_x, y), at(x, next_y), at(next_x, next_y)];
        let met = around.iter().map(|tone| tone.dot(body)).fold(f32::MAX, least);
        most(least(at(x, y).dot(body), most(met, running_on)), 0.0)
    };
    let (mut fullest, mut total) = (0.0, 0.0);
    for (corner, next) in [((1, 1), (0, 0)), ((4, 4), (5, 5)), ((4, 1), (5, 0)), ((1, 4), (0, 5))] {
        let left = left_at(corner, next);
        if left >= filled * 1.3 {
            return 0.0;
        }
        fullest = most(fullest, left);
        total += left;
    }
    let length = body.length();
    let contrast = (filled - (0.3 * fullest + 0.7 * total / 4.0)) / length;
    most(contrast - NOISE, 0.0) / (0.8 * length + DIM)
}

/// Unlike `f32::min`, this is one instruction, as it need not mind NaN.
fn least(first: f32, second: f32) -> f32 {
    if first < second { first } else { second }
}

fn most(first: f32, second: f32) -> f32 {
    if first > second { first } else { second }
}

/// A field's samples, with a rim of two all around.
pub(super) struct Patchwork(pub Grid<Tone>);

impl Patchwork {
    pub const RIM: usize = 2;

    pub fn new(sampler: &Sampler, frame: Frame) -> Self {
        let area = frame.grown(Self::RIM as f32 / SIDE as f32);
        Self(sampler.sample(area, COLUMNS * SIDE + 2 * Self::RIM, ROWS * SIDE + 2 * Self::RIM))
    }

    fn corner(cell: Point) -> Point {
        Point::new(cell.x * SIDE + Self::RIM, cell.y * SIDE + Self::RIM)
    }

    /// The same samples, as they differ from `background`.
    pub fn against(mut self, background: Tone) -> Self {
        self.0.points().for_each(|point| self.0[point] = self.0[point] - background);
        self
    }

    pub fn blobs(&self) -> Grid<f32> {
        Grid::from_fn(COLUMNS, ROWS, |cell| blobness(&self.0, Self::corner(cell)))
    }

    pub fn tone(&self, cell: Point) -> Tone {
        self.quarters(cell).into_iter().sum::<Tone>() * 0.25
    }

    /// The mean tones of a cell's four quarters.
    pub fn quarters(&self, cell: Point) -> [Tone; 4] {
        let corner = Self::corner(cell);
        let at = |x, y| self.0[Point::new(corner.x + x, corner.y + y)];
        let quarter = |x, y| (at(x, y) + at(x + 1, y) + at(x, y + 1) + at(x + 1, y + 1)) * 0.25;
        [quarter(0, 0), quarter(2, 0), quarter(0, 2), quarter(2, 2)]
    }
}

/// How much evidence there is for each height of column `x`, from 0 to full: pieces rest on each
/// other, so it is the sum from the floor up.
pub(super) fn heights(x: usize, evidence: impl Fn(Point) -> f32) -> [f32; ROWS + 1] {
    let mut sums = [0.0; ROWS + 1];
    for height in 1..=ROWS {
        sums[height] = sums[height - 1] + evidence(Point::new(x, ROWS - height));
    }
    sums
}
