//! Posters as pixels, by way of their SVG.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::mem;
use std::sync::{Mutex, OnceLock, PoisonError};

use popomino_view::picture::{GifWriter, PictureError, Poster, Raster, Shot};
use popomino_view::{Scene, Theme, svg};
use rayon::ThreadPool;
use rayon::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{GlyphId, Group, Node, Options, Resolvers, Tree};

use super::fonts::Fonts;
use super::patch::Patch;
use crate::failure::{Failure, Outcome};
use crate::output;
use crate::progress::ProgressBar;

/// The most frames that are drawn side by side, and so held in memory.
const LARGEST_BATCH: usize = 16;
/// The usual 6 takes a third longer for a picture, to save a thirtieth of its bytes.
const PNG_EFFORT: u8 = 3;
const MISSING_GLYPH: GlyphId = GlyphId(0);

/// Draws any number of pictures with one reading of the system's fonts.
#[derive(Default)]
pub struct Painter {
    fonts: OnceLock<Option<Fonts>>,
    /// The characters so far that no font has.
    missing: Mutex<BTreeSet<char>>,
}

impl Painter {
    pub fn png(&self, poster: &Poster, theme: Theme) -> Outcome<Vec<u8>> {
        encode_png(&self.paint(&poster.svg(None, theme), poster.png_raster())?).map_err(failed)
    }

    pub fn gif(&self, poster: &Poster, theme: Theme, pool: &ThreadPool) -> Outcome<Vec<u8>> {
        let mut writer = GifWriter::new(poster.gif_raster(), theme);
        self.film(poster, theme, pool, |screen, shot| {
            writer.add(screen.data(), shot.milliseconds).map_err(failed)
        })?;
        writer.finish().map_err(failed)
    }

    /// Hands `show` the bitmap of each shot, in order.
    fn film(
        &self,
        poster: &Poster,
        theme: Theme,
        pool: &ThreadPool,
        mut show: impl FnMut(&Pixmap, &Shot) -> Outcome,
    ) -> Outcome {
        let (shots, raster) = (poster.shots(), poster.gif_raster());
        let (mut screen, mut last) = (blank(raster)?, Scene::default());
        let mut patch_for = |shot: &Shot| {
            let before = mem::replace(&mut last, poster.scene(Some(shot.frame)));
            Patch::between(&before, &last, raster)
        };
        let paint = |patch: &Patch| self.paint(&svg::document(&patch.scene, theme, ""), raster);
        let bar = ProgressBar::new();
        let batch_size = pool.current_num_threads().min(LARGEST_BATCH);
        for (number, batch) in shots.chunks(batch_size).enumerate() {
            let patches: Vec<_> = batch.iter().map(&mut patch_for).collect();
            let bitmaps: Vec<_> = pool.install(|| patches.par_iter().map(paint).collect());
            for ((patch, bitmap), shot) in patches.iter().zip(bitmaps).zip(batch) {
                patch.apply(&bitmap?, &mut screen);
                show(&screen, shot)?;
            }
            bar.show((number * batch_size) as f64 / shots.len() as f64);
        }
        Ok(())
    }

    /// Says which of the words this system could not draw.
    pub fn finish(self) {
        let advice = "Install one, or write SVG, which takes the reader's fonts.";
        let missing = self.missing.into_inner().unwrap_or_else(PoisonError::into_inner);
        if self.fonts.get().is_some_and(Option::is_none) {
            output::note(format_args!("No font was found, so the picture has no text. {advice}"));
        } else if !missing.is_empty() {
            let missing = String::from_iter(missing);
            output::note(format_args!("No font was found for “{missing}”. {advice}"));
        }
    }

    fn paint(&self, svg: &str, raster: Raster) -> Outcome<Pixmap> {
        let mut resolvers = Resolvers::default();
        if let Some(fonts) = self.fonts.get_or_init(Fonts::load) {
            resolvers.font = fonts;
        }
        let tree = Tree::from_str(svg, &Options::default(), &resolvers).map_err(failed)?;
        let mut bitmap = blank(raster)?;
        let scaled = Transform::from_scale(raster.scale, raster.scale);
        resvg::render(&tree, scaled, &mut bitmap.as_mut());
        let mut missing = self.missing.lock().unwrap_or_else(PoisonError::into_inner);
        collect_missing(tree.root(), &mut missing);
        Ok(bitmap)
    }
}

fn blank(Raster { width, height, .. }: Raster) -> Outcome<Pixmap> {
    Pixmap::new(width.into(), height.into()).ok_or_else(|| failed(PictureError::Failed))
}

/// A poster is opaque, and most of its rows are much like the one above.
fn encode_png(bitmap: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let (pixels, _) = bitmap.data().as_chunks();
    let colors: Vec<[u8; 3]> =
        pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, bitmap.width(), bitmap.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(PNG_EFFORT));
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(colors.as_flattened())?;
    writer.finish()?;
    Ok(file)
}

fn collect_missing(group: &Group, missing: &mut BTreeSet<char>) {
    for node in group.children() {
        match node {
            Node::Group(inner) => collect_missing(inner, missing),
            Node::Text(text) => {
                let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                let boxes = glyphs.filter(|glyph| glyph.id == MISSING_GLYPH);
                missing.extend(boxes.flat_map(|glyph| glyph.text.chars()));
            }
            _ => {}
        }
    }
}

/// Nothing that goes wrong here is the input's fault.
fn failed(error: impl Display) -> Failure {
    Failure::Other(error.to_string())
}

#[cfg(test)]
mod tests {
    use popomino_core::internal::input::Expected;
    use popomino_core::link::Tool;
    use rayon::ThreadPoolBuilder;

    use super::*;
    use crate::input::code_of;

    #[test]
    fn a_film_of_patches_has_the_pixels_of_whole_frames() {
        let game = "crop: yes\nqueue: RG\nmoves: 1N {A note}\nR.....\nRRGGG.";
        let scaled_down = "size: 32x32\nqueue: RG\nmoves: 9N";
        let tiling = "tool: tiling\npieces: T4:4\nsize: 4x4";
        let (painter, pool) = (Painter::default(), ThreadPoolBuilder::new().build().unwrap());
        for source in [game, scaled_down, tiling] {
            let code = code_of(source, &Expected::new(Tool::Chain)).unwrap();
            let poster = Poster::of(&code, None).unwrap();
            let (shots, raster) = (poster.shots(), poster.gif_raster());
            assert!(shots.len() > 1 && (raster.scale < 1.0) == (source == scaled_down), "{source}");
            let some = shots.iter().rev().step_by(shots.len().div_ceil(4));
            let compared: Vec<_> = some.map(|shot| shot.frame).collect();
            let compare = |screen: &Pixmap, &Shot { frame, .. }: &Shot| {
                if compared.contains(&frame) {
                    let whole = painter.paint(&poster.svg(Some(frame), Theme::Dark), raster)?;
                    assert!(*screen == whole, "frame {frame} of {source}");
                }
                Ok(())
            };
            painter.film(&poster, Theme::Dark, &pool, compare).unwrap();
        }
    }
}
