//! The line of text that any link can carry.

use std::ops::Deref;

use super::LinkError;

/// A caption of at most [`Caption::LIMIT`] characters. It is plain text, never markup.
///
/// ```
/// use popomino_core::chain::Document;
/// use popomino_core::link::Caption;
///
/// let mut document = Document::default();
/// document.caption = Caption::new("階段積み")?;
/// assert_eq!(&*Document::from_code(&document.to_code())?.caption, "階段積み");
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption(String);

impl Caption {
    /// The most characters that a caption may have.
    pub const LIMIT: usize = 500;

    /// Takes `text` as it is, unless it is too long.
    pub fn new(text: &str) -> Result<Self, LinkError> {
        let length = text.chars().count();
        if length > Self::LIMIT {
            return Err(LinkError::CaptionTooLong { length, limit: Self::LIMIT });
        }
        Ok(Self(text.to_owned()))
    }
}

impl Deref for Caption {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}
