//! Resampling any rectangle of a picture, at a cost that does not grow with its size.

use super::frame::Frame;
use super::picture::Excerpt;
use super::tone::Tone;
use crate::{Grid, Point};

/// A summed-area table. All that is outside it is black.
pub(super) struct Sampler {
    sums: Vec<Tone>,
    stride: usize,
    shrink: f32,
    pub bounds: Frame,
}

impl Sampler {
    pub fn new(excerpt: &Excerpt, seen_as: impl Fn(Tone) -> Tone) -> Self {
        let (width, height) = (excerpt.tones.width(), excerpt.tones.height());
        // A spare row and column let the last ones be interpolated like the rest.
        let stride = width + 2;
        let mut sums = vec![Tone::default(); stride * (height + 2)];
        for y in 0..height {
            let mut in_row = Tone::default();
            for x in 0..width {
                in_row = in_row + seen_as(excerpt.tones[Point::new(x, y)]);
                sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + in_row;
            }
        }
        let &Excerpt { left: x, top: y, shrink, .. } = excerpt;
        let bounds = Frame { x, y, width: width as f32 * shrink, height: height as f32 * shrink };
        Self { sums, stride, shrink, bounds }
    }

    /// The mean tones of `area`, cut into `columns` × `rows` equal parts.
    pub fn sample(&self, area: Frame, columns: usize, rows: usize) -> Grid<Tone> {
        let across = self.cuts(area.x - self.bounds.x, area.width, columns, self.bounds.width);
        let down = self.cuts(area.y - self.bounds.y, area.height, rows, self.bounds.height);
        let mut corners = Vec::with_capacity(across.len() * down.len());
        for (y, lower_share) in down {
            let (upper, lower) = self.sums[y * self.stride..].split_at(self.stride);
            corners.extend(across.iter().map(|&(x, right_share)| {
                let left = upper[x] + (lower[x] - upper[x]) * lower_share;
                let right = upper[x + 1] + (lower[x + 1] - upper[x + 1]) * lower_share;
                left + (right - left) * right_share
            }));
        }
        let share =
            (columns * rows) as f32 * self.shrink * self.shrink / (area.width * area.height);
        Grid::from_fn(columns, rows, |point| {
            let upper = point.y * (columns + 1) + point.x;
            let lower = upper + columns + 1;
            (corners[lower + 1] - corners[lower] - (corners[upper + 1] - corners[upper])) * share
        })
    }

    /// Where the cuts fall in the table: an index, and how far on towards the next.
    fn cuts(&self, start: f32, length: f32, parts: usize, limit: f32) -> Vec<(usize, f32)> {
        let step = length / parts as f32;
        let place = |cut: usize| (start + cut as f32 * step).clamp(0.0, limit) / self.shrink;
        let split = |place: f32| (place as usize, place - place as usize as f32);
        (0..=parts).map(place).map(split).collect()
    }
}
