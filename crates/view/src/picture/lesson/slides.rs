//! A lesson as a film: each page plays, and its variations follow it.

use popomino_core::Error;
use popomino_core::lesson::Lesson;

use super::figures::{self, is_puzzle};
use crate::picture::film::{Shot, reading_time};
use crate::picture::{Animation, Poster};
use crate::{Position, Scene};

/// The time to take in a new picture, on top of that to read its words.
const LOOKING_TIME: u32 = 1500;

#[derive(Debug, Default)]
pub struct Slides {
    posters: Vec<Poster>,
    frames: Vec<Frame>,
    /// Room for the largest.
    size: Position,
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    poster: usize,
    /// Of that poster's own animation, or `None` for its still picture.
    index: Option<usize>,
    milliseconds: u32,
}

impl Slides {
    pub fn new(lesson: &Lesson, goals: &[String]) -> Result<Self, Error> {
        let mut slides = Self::default();
        for (index, page) in lesson.pages.iter().enumerate() {
            slides.add(figures::whole_page(lesson, index, goals)?.poster(), !is_puzzle(page));
            let Some(study) = figures::annotated_game(page) else { continue };
            let main_line = study.tree.line(None).len();
            for (at, each) in study.tree.moves().iter().enumerate().skip(main_line) {
                if !each.note.is_empty() {
                    slides.add(figures::of_move(index + 1, &study, at, "").poster(), false);
                }
            }
        }
        Ok(slides)
    }

    fn add(&mut self, shown: Poster, may_move: bool) {
        let poster = self.posters.len();
        let frame =
            |Shot { frame, milliseconds }| Frame { poster, index: Some(frame), milliseconds };
        let mut frames = if may_move && shown.is_animated() {
            shown.shots().into_iter().map(frame).collect()
        } else {
            vec![Frame { poster, index: None, milliseconds: 0 }]
        };
        frames[0].milliseconds = LOOKING_TIME + reading_time(&shown.words());
        let first = shown.scene(frames[0].index);
        self.size = Position::new(self.size.x.max(first.width), self.size.y.max(first.height));
        self.frames.append(&mut frames);
        self.posters.push(shown);
    }
}

impl Animation for Slides {
    fn delays(&self) -> Vec<u32> {
        self.frames.iter().map(|frame| frame.milliseconds).collect()
    }

    fn frame(&self, index: usize) -> Scene {
        let Frame { poster, index, .. } = self.frames[index];
        let shown = self.posters[poster].scene(index);
        let mut scene = Scene::new(self.size.x, self.size.y);
        let indent = ((scene.width - shown.width) / 2.0).floor();
        scene.place(shown, Position::new(indent, 0.0));
        scene
    }
}
