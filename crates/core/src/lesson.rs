//! Lessons: pages of any tool, in order, in one CODE.
//!
//! ```
//! use popomino_core::lesson::Lesson;
//! use popomino_core::link::Caption;
//! use popomino_core::{chain, tiling};
//!
//! let pages = vec![chain::Document::default().to_code(), tiling::Document::default().to_code()];
//! let lesson = Lesson::new(Caption::new("Two tools")?, pages);
//! lesson.validate()?;
//! assert_eq!(Lesson::from_code(&lesson.to_code())?, lesson);
//! # Ok::<(), popomino_core::Error>(())
//! ```

use crate::Error;
use crate::link::{self, Caption, Envelope, Tool};

crate::messages! {
    /// Why a lesson cannot be.
    enum LessonError {
        NoPages = "lesson-no-pages": "A lesson needs at least one page.",
        TooManyPages { limit: usize } = "lesson-too-many-pages": "A lesson holds at most {limit} pages.",
        TooLong { limit: usize } = "lesson-too-long": "A lesson's link holds at most {limit} characters. Split it into two lessons.",
        Nested = "lesson-nested": "A lesson cannot be a page of another.",
        NotOnePage { count: usize } = "lesson-not-one-page": "This is a lesson of {count} pages, where one page is needed.",
    }
}

/// Pages to be read in order, under a title.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// What it is called, which may be nothing.
    pub title: Caption,
    /// The CODE of each page.
    pub pages: Vec<String>,
}

impl Lesson {
    /// The most pages that a lesson may have.
    pub const MAX_PAGES: usize = 100;
    /// Firefox opens no address of more than twice this length.
    const MAX_LENGTH: usize = 500_000;

    /// Only one that is [valid](Self::validate) has a link that opens.
    pub fn new(title: Caption, pages: Vec<String>) -> Self {
        Self { title, pages }
    }

    /// Checks the limits, and that each page is a whole CODE. Its own tool checks the rest.
    pub fn validate(&self) -> Result<(), Error> {
        if self.pages.is_empty() {
            return Err(LessonError::NoPages.into());
        }
        if self.pages.len() > Self::MAX_PAGES {
            return Err(LessonError::TooManyPages { limit: Self::MAX_PAGES }.into());
        }
        if self.pages.iter().map(String::len).sum::<usize>() > Self::MAX_LENGTH {
            return Err(LessonError::TooLong { limit: Self::MAX_LENGTH }.into());
        }
        self.pages.iter().try_for_each(|page| match link::tool_of(page)? {
            Tool::Lesson => Err(LessonError::Nested.into()),
            _ => Ok(()),
        })
    }

    /// The lesson's CODE, which holds all its pages.
    pub fn to_code(&self) -> String {
        let write_pages = |writer: &mut link::Writer| {
            self.pages.iter().for_each(|page| writer.code(page));
        };
        Envelope::new(Tool::Lesson, write_pages).seal(&self.title)
    }

    /// The lesson that `code` holds. A cut or altered CODE is refused.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        let link = Envelope::open(code, Tool::Lesson)?;
        let pages =
            link.read_main(|reader| reader.list(Self::MAX_PAGES, |reader| reader.code()))?;
        let lesson = Self { pages, title: link.close()? };
        lesson.validate()?;
        Ok(lesson)
    }

    /// The lesson in `code`, or an untitled one whose only page is any other CODE.
    pub fn around(code: &str) -> Result<Self, Error> {
        if link::tool_of(code)? == Tool::Lesson {
            return Self::from_code(code);
        }
        Ok(Self { title: Caption::default(), pages: vec![code.to_owned()] })
    }
}

/// `code`, or the one page of a lesson, for a reader that takes one document. A lesson of several
/// pages is refused.
pub fn only_page(code: &str) -> Result<String, Error> {
    match <[String; 1]>::try_from(Lesson::around(code)?.pages) {
        Ok([page]) => Ok(page),
        Err(pages) => Err(LessonError::NotOnePage { count: pages.len() }.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Message;
    use crate::chain::Study;

    fn lesson_of(pages: Vec<String>) -> Lesson {
        Lesson { title: Caption::default(), pages }
    }

    #[test]
    fn a_frozen_link_opens() {
        let pages = vec!["1c0Q6Q0c4P8V712CG01K3AOYCN".into(), "1s2502MOFbh".into()];
        let lesson = Lesson { title: Caption::new("two pages").unwrap(), pages };
        assert_eq!(lesson.to_code(), "1lPJc0Q6Q0c4P8V712CG01K4s250c9KNF0G175J2Sn95A");
        assert_eq!(Lesson::from_code("1lPJc0Q6Q0c4P8V712CG01K4s250c9KNF0G175J2Sn95A"), Ok(lesson));
    }

    #[test]
    fn each_limit_is_named() {
        let page = Study::default().to_code();
        let inner = lesson_of(vec![page.clone()]).to_code();
        let cases = [
            (vec![], "lesson-no-pages"),
            (vec![page; 101], "lesson-too-many-pages"),
            (vec!["1".repeat(Lesson::MAX_LENGTH + 1)], "lesson-too-long"),
            (vec![inner], "lesson-nested"),
        ];
        for (pages, code) in cases {
            assert_eq!(lesson_of(pages).validate().unwrap_err().code(), code);
        }
    }
}
