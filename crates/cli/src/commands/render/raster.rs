//! Posters as pixels, by way of their SVG.

use std::collections::BTreeSet;
use std::fmt::Display;

use popomino_view::Theme;
use popomino_view::picture::{PictureError, Poster, Raster};
use rayon::ThreadPool;
use rayon::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{GlyphId, Group, Node, Options, Resolvers, Tree};

use super::fonts::Fonts;
use crate::failure::{Failure, Outcome};
use crate::output;
use crate::progress::ProgressBar;

/// How many frames are drawn side by side, and so held in memory.
const BATCH: usize = 16;
const MISSING_GLYPH: GlyphId = GlyphId(0);

pub fn png(poster: &Poster, theme: Theme) -> Outcome<Vec<u8>> {
    let painter = Painter::for_poster(poster)?;
    painter.paint(&poster.svg(None, theme), poster.png_raster())?.encode_png().map_err(failed)
}

pub fn gif(poster: &Poster, theme: Theme, pool: &ThreadPool) -> Outcome<Vec<u8>> {
    let painter = Painter::for_poster(poster)?;
    let (shots, raster) = (poster.shots(), poster.gif_raster());
    let mut writer = poster.gif_writer(theme);
    let bar = ProgressBar::single();
    for (number, batch) in shots.chunks(BATCH).enumerate() {
        let svgs: Vec<_> = batch.iter().map(|shot| poster.svg(Some(shot.frame), theme)).collect();
        let paint_all = || svgs.par_iter().map(|svg| painter.paint(svg, raster)).collect();
        let bitmaps: Vec<_> = pool.install(paint_all);
        for (bitmap, shot) in bitmaps.into_iter().zip(batch) {
            writer.add(bitmap?.data(), shot.milliseconds).map_err(failed)?;
        }
        bar.show(0, (number * BATCH) as f64 / shots.len() as f64);
    }
    writer.finish().map_err(failed)
}

struct Painter {
    fonts: Option<Fonts>,
}

impl Painter {
    /// Says which of the poster's words this system cannot draw.
    fn for_poster(poster: &Poster) -> Outcome<Self> {
        let painter = Self { fonts: Fonts::load() };
        let mut missing = BTreeSet::new();
        collect_missing(painter.parse(&poster.svg(None, Theme::Light))?.root(), &mut missing);
        let advice = "Install one, or write SVG, which takes the reader's fonts.";
        if painter.fonts.is_none() {
            output::note(format_args!("No font was found, so the picture has no text. {advice}"));
        } else if !missing.is_empty() {
            let missing = String::from_iter(missing);
            output::note(format_args!("No font was found for “{missing}”. {advice}"));
        }
        Ok(painter)
    }

    fn parse(&self, svg: &str) -> Outcome<Tree> {
        let mut resolvers = Resolvers::default();
        if let Some(fonts) = &self.fonts {
            resolvers.font = fonts;
        }
        Tree::from_str(svg, &Options::default(), &resolvers).map_err(failed)
    }

    fn paint(&self, svg: &str, Raster { width, height, scale }: Raster) -> Outcome<Pixmap> {
        let bitmap = Pixmap::new(width.into(), height.into());
        let mut bitmap = bitmap.ok_or_else(|| failed(PictureError::Failed))?;
        resvg::render(&self.parse(svg)?, Transform::from_scale(scale, scale), &mut bitmap.as_mut());
        Ok(bitmap)
    }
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
