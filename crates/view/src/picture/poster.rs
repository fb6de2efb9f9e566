//! A picture as it is shared: on a background, under its headline and caption.

use popomino_core::{Error, link};

use super::film::{self, Shot};
use super::wrap::Font;
use super::{GifWriter, Picture};
use crate::{Align, Figure, Ink, Paint, Position, Rect, Scene, Theme, svg};

const MARGIN: f32 = 16.0;
const GAP: f32 = 8.0;
const HEADLINE: Font = Font { size: 24.0, bold: true };
const CAPTION: Font = Font { size: 15.0, bold: false };
const LINE_HEIGHT: f32 = 1.35;
/// Text above a narrow picture gets at least this much room, and more while it is too tall.
const TEXT_WIDTHS: [f32; 3] = [200.0, 320.0, 480.0];
const COMFORTABLE_LINES: usize = 5;

/// Older iPhones refuse a canvas of more than this squared.
const LONGEST_SIDE: f32 = 4096.0;
const PNG_SCALE: f32 = 2.0;
const MOST_GIF_PIXELS: f32 = 800_000.0;
/// The pixels of all of a GIF's frames together, which is what the time to make it depends on.
const MOST_FILM_PIXELS: usize = 150_000_000;
const MOST_SHOTS: usize = 600;

/// The size of a bitmap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Raster {
    pub width: u16,
    pub height: u16,
    /// Pixels to a unit of the scene.
    pub scale: f32,
}

impl Raster {
    /// For `scene` at `scale`, or less if a side would be longer than `longest`.
    pub fn fitting(scene: &Scene, scale: f32, longest: f32) -> Self {
        let scale = scale.min(longest / scene.width.max(scene.height));
        // Rounding down leaves no edge that the background does not cover.
        let pixels = |length: f32| ((length * scale) as u16).max(1);
        Self { width: pixels(scene.width), height: pixels(scene.height), scale }
    }

    pub fn pixels(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }
}

#[derive(Debug)]
pub struct Poster {
    picture: Picture,
    description: String,
    /// The background and the words.
    backdrop: Scene,
    /// Where the picture goes on the backdrop.
    origin: Position,
}

impl Poster {
    /// The poster of any tool's CODE, with `headline` in place of the English one.
    pub fn of(code: &str, headline: Option<String>) -> Result<Self, Error> {
        let mut picture = Picture::of(code)?;
        picture.headline = headline.unwrap_or(picture.headline);
        Ok(Self::new(picture, &link::caption_of(code)?))
    }

    pub fn new(picture: Picture, caption: &str) -> Self {
        let Picture { headline, still, .. } = &picture;
        let width = text_width(headline, caption, still.width).ceil();
        let mut words = Scene::new(width, 0.0);
        write(&mut words, headline, HEADLINE, Ink::Text);
        write(&mut words, caption, CAPTION, Ink::Quiet);

        let indent = ((width - still.width) / 2.0).floor();
        let origin = Position::new(MARGIN + indent, MARGIN + words.height.ceil());
        let mut backdrop =
            Scene::new(width + 2.0 * MARGIN, (origin.y + still.height + MARGIN).ceil());
        let whole = Rect::new(0.0, 0.0, backdrop.width, backdrop.height);
        backdrop.rect(whole, 0.0, Paint::fill(Ink::Card));
        backdrop.place(words, Position::new(MARGIN, MARGIN - GAP / 2.0));

        let parts = [headline.as_str(), caption].into_iter().filter(|part| !part.is_empty());
        let description = parts.collect::<Vec<_>>().join(": ");
        Self { picture, description, backdrop, origin }
    }

    /// The headline and the caption, for those who cannot see the picture.
    pub fn description(&self) -> &str {
        &self.description
    }

    pub fn is_animated(&self) -> bool {
        self.picture.animation.is_some()
    }

    /// A frame of the animation, or with `None` the still picture.
    pub fn scene(&self, frame: Option<usize>) -> Scene {
        let subject = match (&self.picture.animation, frame) {
            (Some(animation), Some(index)) => animation.frame(index),
            _ => self.picture.still.clone(),
        };
        let mut scene = self.backdrop.clone();
        scene.place(subject, self.origin);
        scene
    }

    pub fn svg(&self, frame: Option<usize>, theme: Theme) -> String {
        svg::document(&self.scene(frame), theme, &self.description)
    }

    pub fn png_raster(&self) -> Raster {
        Raster::fitting(&self.backdrop, PNG_SCALE, LONGEST_SIDE)
    }

    pub fn gif_raster(&self) -> Raster {
        let area = self.backdrop.width * self.backdrop.height;
        Raster::fitting(&self.backdrop, (MOST_GIF_PIXELS / area).sqrt().min(1.0), LONGEST_SIDE)
    }

    /// The frames that a GIF shows. A picture that does not move has one.
    pub fn shots(&self) -> Vec<Shot> {
        let delays = self.picture.animation.as_ref().map_or(vec![0], |moving| moving.delays());
        film::cut(&delays, MOST_SHOTS.min(MOST_FILM_PIXELS / self.gif_raster().pixels()))
    }

    pub fn gif_writer(&self, theme: Theme) -> GifWriter {
        GifWriter::new(self.gif_raster(), theme)
    }
}

fn text_width(headline: &str, caption: &str, least: f32) -> f32 {
    let widths = TEXT_WIDTHS.map(|width| width.max(least));
    let is_comfortable = |&width: &f32| {
        HEADLINE.wrap(headline, width).len() <= 2
            && CAPTION.wrap(caption, width).len() <= COMFORTABLE_LINES
    };
    widths.into_iter().find(is_comfortable).unwrap_or(widths[widths.len() - 1])
}

/// Adds a paragraph at the bottom of `scene`, which grows to hold it.
fn write(scene: &mut Scene, paragraph: &str, font: Font, ink: Ink) {
    let Font { size, bold } = font;
    let lines = font.wrap(paragraph, scene.width);
    let gap = if lines.is_empty() { 0.0 } else { GAP / 2.0 };
    for text in lines {
        let at = Position::new(0.0, scene.height + size * LINE_HEIGHT / 2.0);
        scene.add(Figure::Text { at, text, size, align: Align::Left, bold }, Paint::fill(ink));
        scene.height += size * LINE_HEIGHT;
    }
    scene.height += gap;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn poster(width: f32, height: f32, caption: &str) -> Poster {
        let still = Scene::new(width, height);
        Poster::new(Picture { headline: "3-chain".into(), still, animation: None }, caption)
    }

    #[test]
    fn a_long_caption_widens_a_narrow_picture() {
        assert_eq!(poster(240.0, 500.0, "Stairs").backdrop.width, 272.0);
        assert_eq!(poster(240.0, 500.0, &"連".repeat(500)).backdrop.width, 512.0);
    }

    #[test]
    fn bitmaps_are_bounded() {
        let poster = poster(3000.0, 9000.0, &"a\n".repeat(250));
        assert!(poster.png_raster().height <= 4096);
        assert!(poster.gif_raster().pixels() <= 800_000);
    }

    #[test]
    fn a_still_picture_is_a_film_of_one_shot() {
        assert_eq!(poster(240.0, 500.0, "").shots().len(), 1);
    }
}
