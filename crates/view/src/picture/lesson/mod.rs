//! Pictures of a lesson: all its pages at once, one after another, or on paper.

mod answers;
mod figures;
mod handout;
mod rows;
mod slides;
#[cfg(test)]
mod tests;

use popomino_core::Error;
use popomino_core::lesson::Lesson;

use self::figures::Numbered;
pub use self::handout::{Handout, HandoutOptions};
use self::rows::sheets;
use super::{Picture, Poster};
use crate::Scene;

/// Three standard games side by side, rulers and all.
const LEAST_WIDTH: f32 = 1040.0;

/// One picture of every page, whose animation shows them in turn. `goals` has each puzzle's goal in
/// the reader's language, by page, and may be empty for English.
pub fn poster(lesson: &Lesson, goals: &[String]) -> Result<Poster, Error> {
    let mut figures = Vec::new();
    for index in 0..lesson.pages.len() {
        figures.extend(figures::of_page(lesson, index, goals)?.into_iter().map(Numbered::poster));
    }
    let scenes: Vec<Scene> = figures.iter().map(|figure| figure.scene(None)).collect();
    let area: f32 = scenes.iter().map(|scene| scene.width * scene.height).sum();
    let words: Vec<String> = figures.iter().map(Poster::words).collect();
    let picture = Picture {
        headline: lesson.title.to_string(),
        still: sheets(scenes, area.sqrt().max(LEAST_WIDTH), f32::MAX).remove(0),
        alt: words.join(" — "),
        animation: Some(Box::new(slides::Slides::new(lesson, goals)?)),
        ..Picture::default()
    };
    Ok(Poster::new(picture, ""))
}
