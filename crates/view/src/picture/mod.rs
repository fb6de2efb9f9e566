//! Pictures of a link, for places that cannot run a widget.

pub(crate) mod film;
mod gif;
mod goal;
pub mod lesson;
mod palette;
mod poster;
pub(crate) mod wrap;

use std::fmt::Debug;

use popomino_core::lesson::Lesson;
use popomino_core::link::{self, LinkError, Tool};
use popomino_core::{Error, chain, shape, tiling};

pub use self::gif::GifWriter;
pub use film::Shot;
pub use poster::{Poster, Raster};

use crate::Scene;

popomino_core::messages! {
    /// Why a picture could not be made.
    pub enum PictureError {
        Failed = "picture-failed": "The picture could not be drawn, perhaps for lack of memory.",
    }
}

/// What a tool shows of a document, on a transparent ground with no margin. The headline, caption
/// and background are added around it, in the same way for every tool.
#[derive(Debug, Default)]
pub struct Picture {
    /// The answer in English, such as "12-chain". The page puts its own translation here.
    pub headline: String,
    /// About 300 to 700 units wide; a unit is a CSS pixel.
    pub still: Scene,
    /// The author's words on the still picture, which stand under it.
    pub note: String,
    /// What it shows in English, for those who cannot see it, if the headline leaves that out.
    pub alt: String,
    pub animation: Option<Box<dyn Animation>>,
}

impl Picture {
    /// The picture of any tool's CODE. A lesson's is that of its first page.
    pub fn of(code: &str) -> Result<Self, Error> {
        match link::tool_of(code)? {
            Tool::Chain => Ok(Self::of_chain(chain::Study::from_code(code)?)),
            Tool::Shapes => crate::shape::picture(&shape::Document::from_code(code)?),
            Tool::Tiling => crate::tiling::picture(&tiling::Document::from_code(code)?),
            Tool::Lesson => Self::of(&Lesson::from_code(code)?.pages[0]),
            _ => Err(LinkError::Unsupported.into()),
        }
    }

    /// The same without a board's empty rows, for where the picture is small.
    pub fn close_up(code: &str) -> Result<Self, Error> {
        let page = &Lesson::around(code)?.pages[0];
        let Ok(mut study) = chain::Study::from_code(page) else { return Self::of(page) };
        study.start.presentation.cropped = true;
        Ok(Self::of_chain(study))
    }

    fn of_chain(study: chain::Study) -> Self {
        let goal = study.start.goal;
        let picture = crate::chain::picture(study);
        Self { headline: goal.map_or(picture.headline, goal::headline), ..picture }
    }
}

/// Scenes of one size, made one at a time.
pub trait Animation: Debug {
    /// How long each frame is shown, in milliseconds.
    fn delays(&self) -> Vec<u32>;

    fn frame(&self, index: usize) -> Scene;

    /// The author's words on a frame.
    fn note(&self, _index: usize) -> &str {
        ""
    }
}
