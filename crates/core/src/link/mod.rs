//! Links: a whole document as letters and digits, called its CODE.
//!
//! Each tool's `Document` has `to_code` and `from_code`. This module holds what they share.
//!
//! ```
//! use popomino_core::chain::Document;
//! use popomino_core::link::{self, Input, Tool};
//!
//! let code = Document::default().to_code();
//! let pasted = format!("Look: https://example.org/index.html#{code}!");
//! assert_eq!(Input::classify(&pasted), Input::Code(code.clone()));
//! assert_eq!(link::tool_of(&code), Ok(Tool::Chain));
//! ```

mod caption;
pub(crate) mod digits;
pub(crate) mod envelope;
mod input;
mod several;

pub use caption::Caption;
pub(crate) use digits::{Reader, Writer};
pub(crate) use envelope::Envelope;
pub use envelope::{Tool, caption_of, tool_of, with_caption};
pub use input::Input;
pub(crate) use input::WIKI_TAG;
pub(crate) use several::links_in;

crate::messages! {
    /// Why one of our own links was refused.
    ///
    /// ```
    /// use popomino_core::Message;
    /// use popomino_core::link::{LinkError, tool_of};
    ///
    /// let error: LinkError = tool_of("2cFromTheFuture").unwrap_err();
    /// assert_eq!(error.code(), "link-version");
    /// ```
    pub enum LinkError {
        Damaged = "link-damaged": "This link is damaged: it was cut short or changed on the way. Copy the whole link again.",
        NewerVersion { version: usize } = "link-version": "This link is in format {version}, which is newer than this Popomino. Reload or update, then open it again.",
        Unsupported = "link-unsupported": "This link holds something that only a newer Popomino can show. Reload or update, then open it again.",
        WrongTool = "link-wrong-tool": "This link belongs to another of Popomino's tools.",
        CaptionTooLong { length: usize, limit: usize } = "caption-too-long": "The caption has {length} characters; the limit is {limit}.",
        Several { count: usize } = "link-several": "The text holds {count} links; give one at a time.",
    }
}
