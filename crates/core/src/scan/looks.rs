//! What each cell of a framed field looks like.

use std::ops::Range;

use super::blob::{Patchwork, heights};
use super::frame::{COLUMNS, Frame, ROWS};
use super::numbers::{likeliest, ramp};
use super::picture::Excerpt;
use super::sampler::Sampler;
use super::tone::Tone;
use crate::{Grid, Point};

/// Samples along a cell's side.
const SIDE: usize = 10;
const DISC: Range<f32> = 0.0..0.4;

pub(super) struct Look {
    /// The samples in the cell's inner disc.
    patch: Vec<Tone>,
    pub blobness: f32,
    /// How far the cell is from the background.
    pub salience: f32,
    /// The same near its edge, which a mere dot does not reach.
    pub rim_salience: f32,
    /// How far it is from being of one tone.
    pub texture: f32,
    /// The mean tone of all in it that is not background.
    pub tone: Tone,
}

impl Look {
    /// The mean distance between the two cells' samples.
    pub fn distance(&self, other: &Self) -> f32 {
        let distances =
            self.patch.iter().zip(&other.patch).map(|(&own, &other)| own.distance(other));
        distances.sum::<f32>() / self.patch.len() as f32
    }
}

/// The rows above `top` are cropped away.
pub(super) fn looks(excerpt: &Excerpt, vivid: &Sampler, frame: Frame, top: usize) -> Grid<Look> {
    let blobs = Patchwork::new(vivid, frame).blobs();
    let plain = Sampler::new(excerpt, |tone| tone);
    let samples = plain.sample(frame, COLUMNS * SIDE, ROWS * SIDE);
    let background = background(&samples, &blobs, top);
    // Dark and grey pieces are blobs only in how they differ from the background.
    let dull_blobs = Patchwork::new(&plain, frame).against(background).blobs();
    Grid::from_fn(COLUMNS, ROWS, |cell| {
        let patch = ring(&samples, cell, DISC);
        let rim_salience = salience(&ring(&samples, cell, 0.3..0.45), background);
        let salience = salience(&patch, background);
        let texture = self::salience(&patch, Tone::median(&patch));
        let tone = body(&samples, cell, background, salience);
        let blobness = blobs[cell].max(dull_blobs[cell]);
        Look { blobness, salience, rim_salience, texture, tone, patch }
    })
}

/// The mean tone of what is in a cell. Eyes and highlights say little of a piece's colour, and nor
/// does its edge, where a banner may show.
fn body(samples: &Grid<Tone>, cell: Point, background: Tone, salience: f32) -> Tone {
    let tones = [DISC, 0.0..0.22].map(|radii| ring(samples, cell, radii)).concat();
    let weight = |tone: Tone| {
        ramp(tone.distance(background), 0.0, salience + 1.0).powi(2) * (tone.chroma() + 30.0)
    };
    let total: Tone = tones.iter().map(|&tone| tone * weight(tone)).sum();
    total * (1.0 / (tones.iter().map(|&tone| weight(tone)).sum::<f32>() + 0.001))
}

/// A cell's samples whose distance from its middle, in cells, is within `radii`.
fn ring(samples: &Grid<Tone>, cell: Point, radii: Range<f32>) -> Vec<Tone> {
    let from_middle = |index: usize| ((index as f32 + 0.5) / SIDE as f32 - 0.5).powi(2);
    let all = (0..SIDE * SIDE).map(|index| (index % SIDE, index / SIDE));
    all.filter(|&(x, y)| radii.contains(&(from_middle(x) + from_middle(y)).sqrt()))
        .map(|(x, y)| samples[Point::new(cell.x * SIDE + x, cell.y * SIDE + y)])
        .collect()
}

/// The tone that best fills the field from above. In a full field it shows only between pieces.
fn background(samples: &Grid<Tone>, blobs: &Grid<f32>, top: usize) -> Tone {
    let patches = Grid::from_fn(COLUMNS, ROWS, |cell| ring(samples, cell, DISC));
    let shown = || patches.points().skip(top * COLUMNS);
    let corner = |cell: Point| samples[Point::new(cell.x * SIDE, cell.y * SIDE)];
    let corners: Vec<Tone> = shown().map(corner).collect();
    let worth = |background: Tone| {
        let bareness = |distance| ramp(distance, 45.0, 15.0);
        let bare =
            Grid::from_fn(COLUMNS, ROWS, |cell| bareness(salience(&patches[cell], background)));
        let column = |x: usize| {
            // What lies under pieces is no background.
            let sums =
                heights(x, |cell| (1.0 - bare[cell]) * ramp(blobs[cell], 0.0, 0.3) - bare[cell]);
            let height = likeliest(&sums);
            let side = |y| if y < ROWS - height { 1.0 } else { -2.0 };
            (top..ROWS).map(|y| side(y) * bare[Point::new(x, y)]).sum::<f32>()
        };
        let between: f32 = corners.iter().map(|corner| bareness(corner.distance(background))).sum();
        // Of two that fill it as well, the darker is likelier.
        ((0..COLUMNS).map(column).sum::<f32>() + 0.2 * between) / (background.brightness() + 60.0)
    };
    let tones = shown().map(|cell| Tone::median(&patches[cell])).chain([Tone::median(&corners)]);
    let best =
        tones.map(|tone| (tone, worth(tone))).max_by(|first, second| first.1.total_cmp(&second.1));
    best.filter(|best| best.1 > 0.0).map(|best| best.0).unwrap_or_default()
}

fn salience(tones: &[Tone], background: Tone) -> f32 {
    tones.iter().map(|tone| tone.distance(background)).sum::<f32>() / tones.len() as f32
}
