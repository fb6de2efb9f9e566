//! Pictures of a link, for places that cannot run a widget.

mod film;
mod gif;
mod goal;
mod palette;
mod poster;
mod wrap;

use std::fmt;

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
#[derive(Debug)]
pub struct Picture {
    /// The answer in English, such as "12-chain". The page puts its own translation here.
    pub headline: String,
    /// About 300 to 700 units wide; a unit is a CSS pixel.
    pub still: Scene,
    pub animation: Option<Box<dyn Animation>>,
}

impl Picture {
    /// The picture of any tool's CODE.
    pub fn of(code: &str) -> Result<Self, Error> {
        match link::tool_of(code)? {
            Tool::Chain => Self::of_chain(&chain::Document::from_code(code)?),
            Tool::Shapes => crate::shape::picture(&shape::Document::from_code(code)?),
            Tool::Tiling => crate::tiling::picture(&tiling::Document::from_code(code)?),
            _ => Err(LinkError::Unsupported.into()),
        }
    }

    /// The same without a board's empty rows, for where the picture is small.
    pub fn close_up(code: &str) -> Result<Self, Error> {
        let Ok(mut document) = chain::Document::from_code(code) else { return Self::of(code) };
        document.presentation.cropped = true;
        Self::of_chain(&document)
    }

    fn of_chain(document: &chain::Document) -> Result<Self, Error> {
        let picture = crate::chain::picture(document)?;
        Ok(Self { headline: document.goal.map_or(picture.headline, goal::headline), ..picture })
    }
}

/// Scenes of the same size as the still one, made one at a time.
pub trait Animation {
    /// How long each frame is shown, in milliseconds.
    fn delays(&self) -> Vec<u32>;

    fn frame(&self, index: usize) -> Scene;
}

// As a supertrait, `Debug` would put the printing of every document into the wasm module.
impl fmt::Debug for dyn Animation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Animation").finish_non_exhaustive()
    }
}
