//! What a frame of an animation changes, so that no more of it need be drawn.

use std::ops::Range;

use popomino_view::picture::Raster;
use popomino_view::{Rect, Scene};
use resvg::tiny_skia::Pixmap;

/// How many pixels beyond a figure its smoothing may reach.
const FRINGE: f32 = 1.0;

#[derive(Default)]
pub struct Patch {
    /// The frame, without the figures that lie wholly outside the patch.
    pub scene: Scene,
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Patch {
    pub fn between(before: &Scene, after: &Scene, Raster { width, height, scale }: Raster) -> Self {
        let mut scene = Scene::new(after.width, after.height);
        let Some(changed) = after.changed_since(before) else {
            return Self { scene, ..Self::default() };
        };
        let Rect { x, y, width: across, height: down } = changed.inset(-FRINGE / scale);
        let pixels = |start: f32, length: f32, side: u16| {
            let inside = |edge: f32| (edge as usize).min(side.into());
            inside(start * scale)..inside(((start + length) * scale).ceil())
        };
        // The patch is rounded outwards, and the figures around it have their own fringe.
        let reach = changed.inset(-(2.0 * FRINGE + 1.0) / scale);
        scene
            .items
            .extend(after.items.iter().filter(|item| item.bounds().overlaps(reach)).cloned());
        Self { scene, columns: pixels(x, across, width), rows: pixels(y, down, height) }
    }

    /// Turns the frame before into this one. `drawn` is the bitmap of the patch's scene.
    pub fn apply(&self, drawn: &Pixmap, screen: &mut Pixmap) {
        let width = screen.width() as usize;
        for y in self.rows.clone() {
            let span = y * width + self.columns.start..y * width + self.columns.end;
            screen.pixels_mut()[span.clone()].copy_from_slice(&drawn.pixels()[span]);
        }
    }
}
