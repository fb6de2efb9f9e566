//! The line of text that any link can carry.

use std::ops::Deref;

use super::{Envelope, LinkError};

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

/// The caption of any tool's CODE.
pub fn caption_of(code: &str) -> Result<Caption, LinkError> {
    Envelope::open_any(code)?.read_caption()
}

/// Any tool's CODE, with its caption replaced.
pub fn with_caption(code: &str, caption: &Caption) -> Result<String, LinkError> {
    let mut envelope = Envelope::open_any(code)?;
    envelope.read_caption()?;
    Ok(envelope.seal(caption))
}
