//! Reading any text: our own links, other sites' links, source text and grids.
//!
//! [`read`] gives a CODE for each document, with nothing of it left out. [`tool_of`] says which type
//! opens that CODE: a [`Study`](crate::chain::Study), a [`shape::Document`](crate::shape::Document),
//! a [`tiling::Document`](crate::tiling::Document) or a [`Lesson`](crate::lesson::Lesson).
//!
//! ```
//! use popomino_core::chain::Study;
//! use popomino_core::{input, link::Tool};
//!
//! let code = input::read("RRRR..", Tool::Chain)?.only()?.code;
//! assert_eq!(Study::from_code(&code)?.start.board.pieces().count(), 4);
//!
//! for text in ["tool: chain\nRRRR..".to_owned(), format!("https://example.org/#{code}")] {
//!     assert_eq!(input::read(&text, Tool::Chain)?.only()?.code, code);
//! }
//! # Ok::<(), popomino_core::Error>(())
//! ```
//!
//! [`tool_of`]: crate::link::tool_of

pub(crate) mod dispatch;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod expected;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod fault;
mod grids;
mod links;
mod reading;
#[cfg(test)]
mod tests;
mod tiling;

use expected::{AllTools, Expected};
pub use reading::{Form, Found, Reading};

use crate::Error;
use crate::link::Tool;

/// The documents in `text`, which may be up to 1 MB long. A bare grid is read for `tool`. A link or
/// source text says its own tool, which may be another.
pub fn read(text: &str, tool: Tool) -> Result<Reading, Error> {
    dispatch::read::<AllTools>(text, &Expected::new(tool))
}
