//! Frames suggested by pieces that stand at even distances, whatever walls there are.

use super::blob::{SIDE, blobness};
use super::frame::{COLUMNS, Frame, ROWS};
use super::numbers::best_apart;
use super::sampler::Sampler;
use crate::{Grid, Point};

const MOST_SEEDS: usize = 12;
/// From one cell size that is tried to the next.
const SCALE_STEP: f32 = 1.13;

/// A likely piece among others.
struct Seed {
    x: f32,
    y: f32,
    side: f32,
}

/// For each cluster of pieces, a frame on its lattice, with the cluster in its middle.
pub(super) fn lattices(sampler: &Sampler, smallest_cell: f32) -> Vec<Frame> {
    let largest = (sampler.bounds.width / (COLUMNS as f32 - 0.5)).min(sampler.bounds.height / 3.0);
    let sides = std::iter::successors(Some(largest), |side| Some(side / SCALE_STEP));
    let all = sides.take_while(|&side| side >= smallest_cell).flat_map(|side| seeds(sampler, side));
    let is_near = |seed: &Seed, other: &Seed| {
        let distance = (seed.x - other.x).abs().max((seed.y - other.y).abs() / 2.0);
        (0.75..1.33).contains(&(seed.side / other.side)) && distance < 3.5 * other.side
    };
    best_apart(all, MOST_SEEDS, is_near).iter().map(|seed| lattice(sampler, seed)).collect()
}

/// Each with the evidence of the pieces around it.
fn seeds(sampler: &Sampler, side: f32) -> Vec<(Seed, f32)> {
    const PLAIN_BLOB: f32 = 0.3;
    let step = side / SIDE as f32;
    let Frame { x, y, width, height } = sampler.bounds;
    let (columns, rows) = ((width / step) as usize + 3, (height / step) as usize + 3);
    let (width, height) = (columns as f32 * step, rows as f32 * step);
    let area = Frame { x: x - step, y: y - step, width, height };
    let samples = sampler.sample(area, columns, rows);
    let blobs = Grid::from_fn(columns - SIDE - 1, rows - SIDE - 1, |point| {
        let at = |inward| Point::new(point.x + inward, point.y + inward);
        // Letters are blobs too, but seldom coloured ones.
        let is_grey = (samples[at(2)] + samples[at(3)]).chroma() < 60.0;
        if is_grey { 0.0 } else { blobness(&samples, at(1)) }
    });
    let seed = |point: Point| {
        let near = (0..9).filter_map(|index| {
            let [across, down] = [index % 3, index / 3].map(|cells| (cells - 1) * SIDE as isize);
            blobs.get(point.offset(across, down)?)
        });
        let (x, y) = (x + point.x as f32 * step, y + point.y as f32 * step);
        (Seed { x, y, side }, near.map(|blob| blob * blob).sum())
    };
    blobs.points().filter(|&point| blobs[point] > PLAIN_BLOB).map(seed).collect()
}

/// Fits the lattice to the seed's neighbours first, and then to pieces further off.
fn lattice(sampler: &Sampler, seed: &Seed) -> Frame {
    let side = seed.side;
    let cell =
        Frame { x: seed.x, y: seed.y, width: side * COLUMNS as f32, height: side * ROWS as f32 };
    let mut frame = cell.moved(-(COLUMNS as f32) / 2.0, -(ROWS as f32) / 2.0);
    for (reach, steps) in [(2, [0.25, 0.12]), (4, [0.12, 0.06])] {
        frame = frame.climbed(&steps, |frame| pieces_around(sampler, frame, reach));
    }
    frame
}

/// The evidence of pieces up to `reach` cells from the frame's middle one.
fn pieces_around(sampler: &Sampler, frame: Frame, reach: usize) -> f32 {
    let cells = 2 * reach + 1;
    let out = reach as f32 + 1.0 / SIDE as f32;
    let (across, down) = (COLUMNS as f32 / 2.0 - out, ROWS as f32 / 2.0 - out);
    let area = frame.nudged([across, down, 1.0 - across, 1.0 - down]);
    let samples = sampler.sample(area, cells * SIDE + 2, cells * SIDE + 2);
    let corner = |index: usize| Point::new(index % cells * SIDE + 1, index / cells * SIDE + 1);
    (0..cells * cells).map(|index| blobness(&samples, corner(index)).powi(2)).sum()
}
