//! Pictures of a link, for places that cannot run a widget.

pub(crate) mod film;
mod gif;
mod goal;
pub mod lesson;
mod of_code;
mod palette;
mod poster;
pub(crate) mod wrap;

use std::fmt::Debug;

pub use self::gif::{GifWriter, PictureError};
pub use film::Shot;
pub use poster::{Poster, Raster};

use crate::Scene;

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
