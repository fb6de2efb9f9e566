//! How well a frame fits a field: pieces stacked from its floor, calm above them, and walls around.

use super::blob::{Patchwork, heights};
use super::frame::{COLUMNS, Frame, ROWS};
use super::numbers::{likeliest, mean, ramp};
use super::sampler::Sampler;
use super::tone::Tone;
use super::walls::Walls;
use crate::{Grid, Point};

/// Less blobness than this speaks against a piece.
const FAINT_BLOB: f32 = 0.105;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fit {
    /// The evidence of the stacked pieces, about 0.4 for each.
    pub pieces: f32,
    /// The share of cells that are either a stacked piece or background.
    pub explained: f32,
    /// How plain the walls, the floor and the ceiling are, from 0 to 1.
    pub walls: f32,
    /// The first row that is shown.
    pub top: usize,
    /// How many rows are above the picture. Nothing is known of them.
    pub unseen: usize,
}

impl Fit {
    pub fn of(sampler: &Sampler, frame: Frame) -> Self {
        let room = frame.grown(-0.4);
        let bounds = sampler.bounds;
        let is_inside = room.x >= bounds.x && room.right() <= bounds.right();
        let unseen = frame.rows_above(bounds);
        let is_shown = is_inside && room.bottom() <= bounds.bottom() && unseen < ROWS - 1;
        if !is_shown || !frame.has_likely_shape() {
            return Self::default();
        }
        let patchwork = Patchwork::new(sampler, frame);
        let blobs = patchwork.blobs();
        let columns: [_; COLUMNS] = std::array::from_fn(|x| stack(&blobs, x));
        let pieces = columns.iter().map(|column| column.1).sum();
        let free = columns.map(|(height, _)| ROWS - height);
        let explained = explained_rows(&patchwork, &blobs, free, unseen);
        let walls = Walls::new(&patchwork, frame, bounds);

        // A diagram may leave out the empty rows.
        let highest = free.into_iter().fold(ROWS - 2, usize::min);
        let from_row = |top: usize| Self {
            pieces,
            explained: mean(&explained[top..]),
            walls: walls.under(top),
            top,
            unseen,
        };
        let fits = [highest, highest.saturating_sub(1)].map(|top| from_row(top.max(unseen)));
        let better = |best: Self, fit: Self| if fit.worth() > best.worth() { fit } else { best };
        fits.into_iter().fold(from_row(unseen), better)
    }

    /// Whether it ends below both its twelfth row and the picture's edge, as only a diagram does.
    fn is_trimmed(self) -> bool {
        self.top > self.unseen
    }

    pub fn is_field(self) -> bool {
        // The fewer the pieces, the plainer the rest must be.
        let doubt = ramp(self.pieces, 4.0, 0.5);
        let cropping = if self.is_trimmed() { 0.1 } else { 0.01 * self.unseen as f32 };
        self.pieces > 0.4 + 10.0 * cropping
            && self.explained > 0.62 + 0.15 * doubt + cropping
            && self.walls > 0.22 + 0.13 * doubt
    }

    /// Two players' fields are built alike, so the second needs no pieces to be known.
    pub fn is_twin_of(self, first: Self) -> bool {
        !self.is_trimmed()
            && !first.is_trimmed()
            && self.explained > 0.6
            && self.walls > 0.7 * first.walls
    }

    /// For the last fraction of a cell, which pieces tell better than walls.
    pub fn alignment(self) -> f32 {
        self.worth() * self.fullness()
    }

    fn fullness(self) -> f32 {
        (self.pieces + 0.2).powf(0.4)
    }

    /// Whether it holds more of the same pieces than `other`, and nothing foreign.
    pub fn completes(self, other: Self) -> bool {
        self.pieces > other.pieces + 0.4 && self.explained > other.explained && self.is_field()
    }

    pub fn worth(self) -> f32 {
        let top = self.top as f32;
        let wholeness = if self.is_trimmed() { 0.8 - 0.02 * top } else { 1.0 - 0.01 * top };
        self.fullness() * self.explained * (self.walls + 0.15) * wholeness
    }
}

/// The height of column `x`, and the evidence for it.
fn stack(blobs: &Grid<f32>, x: usize) -> (usize, f32) {
    let sums = heights(x, |cell| blobs[cell] - FAINT_BLOB);
    let height = likeliest(&sums);
    (height, sums[height])
}

/// Whether the pieces go on past a wall, as in a wider grid of icons or tiles.
pub(super) fn runs_on(sampler: &Sampler, frame: Frame) -> bool {
    let shown = 1.0 - frame.rows_above(sampler.bounds) as f32 / ROWS as f32;
    [(-1.0, 0, 1), (1.0, COLUMNS - 1, COLUMNS - 2)].into_iter().any(|(shift, outer, inner)| {
        let patchwork = Patchwork::new(sampler, frame.moved(shift, 0.0));
        let blobs = patchwork.blobs();
        let ((height, outside), (_, inside)) = (stack(&blobs, outer), stack(&blobs, inner));
        // A thin wall looks like a stack too, but of one colour.
        let tone = |level: usize| patchwork.tone(Point::new(outer, ROWS - 1 - level));
        let changes =
            (1..height).filter(|&level| tone(level).distance(tone(level - 1)) > 60.0).count();
        outside > (0.6 * inside).max(1.2 * shown) && changes >= (height / 3).max(2)
    })
}

/// For each row, the share of cells that are a stacked piece or look like one background. `free`
/// has the number of cells above each stack.
fn explained_rows(
    patchwork: &Patchwork,
    blobs: &Grid<f32>,
    free: [usize; COLUMNS],
    unseen: usize,
) -> [f32; ROWS] {
    let just_above = (0..COLUMNS).flat_map(|x| {
        (free[x].saturating_sub(3).max(unseen)..free[x]).map(move |y| Point::new(x, y))
    });
    let tones: Vec<Tone> = just_above.map(|cell| patchwork.tone(cell)).collect();
    let background = Tone::median(&tones);
    let explained = |cell: Point| {
        if cell.y >= free[cell.x] {
            return ramp(blobs[cell], -0.1, 0.3);
        }
        let squares =
            patchwork.quarters(cell).map(|tone| (tone - background).dot(tone - background));
        ramp(mean(&squares).sqrt(), 100.0, 15.0).max(0.5 * ramp(blobs[cell], 0.0, 0.3))
    };
    std::array::from_fn(|y| {
        (0..COLUMNS).map(|x| explained(Point::new(x, y))).sum::<f32>() / COLUMNS as f32
    })
}
