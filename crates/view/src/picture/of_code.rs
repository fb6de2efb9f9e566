//! Asks the tool of a CODE for its picture.

use popomino_core::lesson::Lesson;
use popomino_core::link::{self, LinkError, Tool};
use popomino_core::{Error, chain, shape, tiling};

use super::{Picture, Poster, goal, lesson};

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

impl Poster {
    /// The poster of any tool's CODE, with `headline` in place of the English one.
    pub fn of(code: &str, headline: Option<String>) -> Result<Self, Error> {
        if link::tool_of(code)? == Tool::Lesson {
            return lesson::poster(&Lesson::from_code(code)?, &[]);
        }
        let mut picture = Picture::of(code)?;
        picture.headline = headline.unwrap_or(picture.headline);
        Ok(Self::new(picture, &link::caption_of(code)?))
    }
}
