//! A picture as it is shared: on a background, under its headline and caption, and over its note.

use super::Picture;
use super::film::{self, Shot};
use super::wrap::{Font, write};
use crate::{Ink, Paint, Position, Rect, Scene, Theme, svg};

const MARGIN: f32 = 16.0;
const GAP: f32 = 8.0;
const HEADLINE: Font = Font { size: 24.0, bold: true };
const CAPTION: Font = Font { size: 15.0, bold: false };
const NOTE: Font = Font { size: 16.0, bold: false };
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
    /// The headline and the caption.
    title: String,
    /// Those two as they are written, as wide as any words may be.
    heading: Scene,
    /// Empty scenes with room for the still picture and its note, and for any frame and note.
    still_blank: Scene,
    film_blank: Scene,
}

impl Poster {
    pub fn new(picture: Picture, caption: &str) -> Self {
        let mut notes = vec![picture.note.as_str()];
        if let Some(animation) = &picture.animation {
            notes.extend((0..animation.delays().len()).map(|index| animation.note(index)));
            notes.dedup();
        }
        let paragraphs = [&notes[..], &[caption]].concat();
        let frame = picture.animation.as_ref().map(|animation| animation.frame(0));
        let frame = frame.as_ref().unwrap_or(&picture.still);
        let narrower = frame.width.min(picture.still.width);
        let width = text_width(&picture.headline, &paragraphs, narrower).ceil();
        let mut heading = Scene::new(width, 0.0);
        write(&mut heading, &picture.headline, HEADLINE, Ink::Text);
        write(&mut heading, caption, CAPTION, Ink::Quiet);
        heading.height = heading.height.ceil();
        let blank = |subject: &Scene, notes: &[&str]| {
            let heights = notes.iter().map(|note| written_note(note, width).height);
            let height = MARGIN + heading.height + subject.height + heights.fold(0.0, f32::max);
            Scene::new(width.max(subject.width).ceil() + 2.0 * MARGIN, (height + MARGIN).ceil())
        };
        let (still_blank, film_blank) = (blank(&picture.still, &notes[..1]), blank(frame, &notes));
        let title = joined(&[&picture.headline, caption], ": ");
        Self { picture, title, heading, still_blank, film_blank }
    }

    /// Puts a translation in the place of the picture's English `alt`.
    pub fn set_alt(&mut self, alt: String) {
        self.picture.alt = alt;
    }

    /// All its words and what it shows, for those who cannot see the picture.
    pub fn description(&self) -> String {
        joined(&[&self.title, &self.details()], " — ")
    }

    /// The words that are written on it.
    pub fn words(&self) -> String {
        let ends_a_sentence = self.title.ends_with(['.', '!', '?', '。', '！', '？']);
        joined(&[&self.title, &self.picture.note], if ends_a_sentence { " " } else { ": " })
    }

    fn details(&self) -> String {
        joined(&[&self.picture.note, &self.picture.alt], " — ")
    }

    pub fn is_animated(&self) -> bool {
        self.picture.animation.is_some()
    }

    /// A frame of the animation, or with `None` the still picture. All frames have one size; the
    /// still picture has room only for its own note, and so may be shorter.
    pub fn scene(&self, frame: Option<usize>) -> Scene {
        let (subject, note) = match (&self.picture.animation, frame) {
            (Some(animation), Some(index)) => (animation.frame(index), animation.note(index)),
            _ => (self.picture.still.clone(), self.picture.note.as_str()),
        };
        let mut scene = if frame.is_some() { &self.film_blank } else { &self.still_blank }.clone();
        scene.rect(Rect::new(0.0, 0.0, scene.width, scene.height), 0.0, Paint::fill(Ink::Card));
        scene.place(self.heading.clone(), Position::new(MARGIN, MARGIN - GAP / 2.0));
        let top = MARGIN + self.heading.height;
        let under = Position::new(MARGIN, top + subject.height + GAP);
        let indent = ((scene.width - subject.width) / 2.0).floor();
        scene.place(subject, Position::new(indent, top));
        scene.place(written_note(note, self.heading.width), under);
        scene
    }

    pub fn svg(&self, frame: Option<usize>, theme: Theme) -> String {
        let (scene, details) = (self.scene(frame), self.details());
        if self.title.is_empty() {
            return svg::document(&scene, theme, &details);
        }
        svg::described(&scene, theme, &self.title, &details)
    }

    pub fn png_raster(&self) -> Raster {
        Raster::fitting(&self.still_blank, PNG_SCALE, LONGEST_SIDE)
    }

    pub fn gif_raster(&self) -> Raster {
        let blank = &self.film_blank;
        let area = blank.width * blank.height;
        Raster::fitting(blank, (MOST_GIF_PIXELS / area).sqrt().min(1.0), LONGEST_SIDE)
    }

    /// The frames that a GIF shows. A picture that does not move has one.
    pub fn shots(&self) -> Vec<Shot> {
        let delays = self.picture.animation.as_ref().map_or(vec![0], |moving| moving.delays());
        film::cut(&delays, MOST_SHOTS.min(MOST_FILM_PIXELS / self.gif_raster().pixels()))
    }
}

fn joined(parts: &[&str], separator: &str) -> String {
    let parts: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    parts.join(separator)
}

fn written_note(note: &str, width: f32) -> Scene {
    let mut scene = Scene::new(width, 0.0);
    write(&mut scene, note, NOTE, Ink::Text);
    scene
}

fn text_width(headline: &str, paragraphs: &[&str], least: f32) -> f32 {
    let widths = TEXT_WIDTHS.map(|width| width.max(least));
    let is_comfortable = |&width: &f32| {
        HEADLINE.wrap(headline, width).len() <= 2
            && paragraphs.iter().all(|text| CAPTION.wrap(text, width).len() <= COMFORTABLE_LINES)
    };
    widths.into_iter().find(is_comfortable).unwrap_or(widths[widths.len() - 1])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn poster(width: f32, height: f32, caption: &str) -> Poster {
        let still = Scene::new(width, height);
        Poster::new(Picture { headline: "3-chain".into(), still, ..Picture::default() }, caption)
    }

    #[test]
    fn a_long_caption_widens_a_narrow_picture() {
        assert_eq!(poster(240.0, 500.0, "Stairs").scene(None).width, 272.0);
        assert_eq!(poster(240.0, 500.0, &"連".repeat(500)).scene(None).width, 512.0);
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
