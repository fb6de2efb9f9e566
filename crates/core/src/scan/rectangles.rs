//! Frames suggested by long straight edges, which is all that a nearly empty field shows.

use itertools::Itertools;

use super::frame::{COLUMNS, Frame};
use super::numbers::{best_apart, ramp};
use super::picture::Excerpt;
use crate::{Grid, Point};

const NARROWEST: usize = 7 * COLUMNS;
const MOST_RECTANGLES: usize = 700;
const MOST_UPRIGHTS: usize = 160;
/// The least mean strength of a side.
const FAINT: f32 = 0.35;
/// The strength that a ceiling above the picture is taken to have.
const UNSEEN: f32 = 0.6;
/// A field's height as a multiple of its width.
const USUAL_HEIGHT: f32 = 1.92;

/// An upright edge.
struct Upright {
    x: usize,
    top: usize,
    bottom: usize,
}

/// Rectangles of a field's shape, those with the strongest edges first.
pub(super) fn rectangles(excerpt: &Excerpt) -> Vec<Frame> {
    let tones = &excerpt.tones;
    let (width, height) = (tones.width(), tones.height());
    if width.min(height) < NARROWEST {
        return Vec::new();
    }
    let step = |from, to| ramp(tones[from].distance(tones[to]), 8.0, 70.0);
    let upright = running_sums(width, height, |x, y| {
        step(Point::new(x.saturating_sub(1), y), Point::new((x + 1).min(width - 1), y))
    });
    let level = running_sums(height, width, |y, x| {
        step(Point::new(x, y.saturating_sub(1)), Point::new(x, (y + 1).min(height - 1)))
    });

    let uprights = uprights(&upright);
    let mut found = Vec::new();
    for (left, right) in uprights.iter().cartesian_product(&uprights) {
        let span = right.x.saturating_sub(left.x);
        let (top, bottom) = (left.top.max(right.top), left.bottom.min(right.bottom));
        let is_cut = top == 0;
        if span < NARROWEST || bottom < top + if is_cut { span / 2 } else { span } {
            continue;
        }
        let rows = top.saturating_sub(span)..(bottom + span).min(height);
        let levels = peaks(rows, |y| mean(&level, y, left.x, right.x));
        let mut suggest = |ceiling: f32, floor: usize, ceiling_strength: f32| {
            let frame = Frame {
                x: excerpt.left + (left.x as f32 + 0.5) * excerpt.shrink,
                y: excerpt.top + (ceiling + 0.5) * excerpt.shrink,
                width: span as f32 * excerpt.shrink,
                height: (floor as f32 - ceiling) * excerpt.shrink,
            };
            if frame.has_likely_shape() {
                let walls = [left.x, right.x].map(|x| mean(&upright, x, ceiling as usize, floor));
                let ends = ceiling_strength * mean(&level, floor, left.x, right.x);
                found.push((frame, walls[0] * walls[1] * ends));
            }
        };
        for &floor in &levels {
            for &ceiling in &levels {
                suggest(ceiling as f32, floor, mean(&level, ceiling, left.x, right.x));
            }
            // Walls that run off the picture may have their ceiling above it.
            let unseen_ceiling = floor as f32 - USUAL_HEIGHT * span as f32;
            if is_cut && unseen_ceiling < 0.0 && floor > span / 2 {
                suggest(unseen_ceiling, floor, UNSEEN);
            }
        }
    }
    best_apart(found, MOST_RECTANGLES, |_, _| false)
}

/// For each of `lines`, the sums of `strength` up to each place along it. The picture's own edges
/// count as full.
fn running_sums(lines: usize, length: usize, strength: impl Fn(usize, usize) -> f32) -> Grid<f32> {
    let mut sums = Grid::filled(lines, length + 1, 0.0);
    for along in 0..length {
        for line in 0..lines {
            let strength = if line == 0 || line == lines - 1 { 1.0 } else { strength(line, along) };
            sums[Point::new(line, along + 1)] = sums[Point::new(line, along)] + strength;
        }
    }
    sums
}

fn mean(sums: &Grid<f32>, line: usize, from: usize, to: usize) -> f32 {
    (sums[Point::new(line, to)] - sums[Point::new(line, from)]) / (to - from) as f32
}

/// The strongest few places in `range` that are stronger than their neighbours.
fn peaks(range: std::ops::Range<usize>, strength: impl Fn(usize) -> f32) -> Vec<usize> {
    const MOST: usize = 16;
    let strengths: Vec<f32> =
        [0.0].into_iter().chain(range.clone().map(strength)).chain([0.0]).collect();
    let is_peak = |near: &[f32]| near[1] > FAINT && near[1] > near[0] && near[1] >= near[2];
    let peaks = range.zip(strengths.windows(3)).filter(|(_, near)| is_peak(near));
    best_apart(peaks.map(|(place, near)| (place, near[1])), MOST, |_, _| false)
}

/// The longest upright edges, without those that only thicken a stronger one.
fn uprights(sums: &Grid<f32>) -> Vec<Upright> {
    const STRETCH: usize = 16;
    let stretches = (sums.height() - 1) / STRETCH;
    let mut all = Vec::new();
    for x in 0..sums.width() {
        let is_edge =
            |&index: &usize| mean(sums, x, index * STRETCH, (index + 1) * STRETCH) > FAINT;
        let edges: Vec<usize> = (0..stretches).filter(is_edge).collect();
        for run in edges.chunk_by(|first, second| second - first <= 2) {
            let (top, bottom) = (run[0] * STRETCH, (run[run.len() - 1] + 1) * STRETCH);
            if bottom - top > NARROWEST {
                let strength = mean(sums, x, top, bottom).powi(3) * (bottom - top) as f32;
                all.push((Upright { x, top, bottom }, strength));
            }
        }
    }
    best_apart(all, MOST_UPRIGHTS, |edge, other| {
        other.x.abs_diff(edge.x) <= 2 && other.top < edge.bottom && edge.top < other.bottom
    })
}
