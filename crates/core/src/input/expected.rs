//! What the caller knows of a text, and which readers it has.

use serde::Deserialize;

use crate::chain::text::Size;
use crate::link::Tool;

/// What is expected of a text. A link and source text say most of this themselves.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(rename_all = "camelCase")]
pub struct Expected {
    /// The tool that a bare grid is for.
    pub tool: Tool,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub entrance: Entrance,
    /// Whether it was decoded from bytes, so that a replacement character is a loss.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub is_file: bool,
    /// The CODE in view. A region or pieces go into its tiling, and a board keeps its size.
    pub onto: Option<String>,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub size: Size,
    /// In a board, digit k stands for the k-th of these letters.
    pub digits: Option<String>,
    /// The sign that marks the cells of a shape or a region.
    pub cells: Option<char>,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub tiling: TilingOptions,
}

impl Expected {
    pub fn new(tool: Tool) -> Self {
        Self {
            tool,
            entrance: Entrance::default(),
            is_file: false,
            onto: None,
            size: Size::default(),
            digits: None,
            cells: None,
            tiling: TilingOptions::default(),
        }
    }
}

/// Each that is given replaces what a link or source text says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct TilingOptions {
    pub pieces: Option<String>,
    pub flip: Option<bool>,
    pub turn: Option<bool>,
    pub gaps: Option<bool>,
    pub use_all: Option<bool>,
    pub fit: Option<bool>,
    /// Whether an answer is to be found afresh. A bare region then has no pieces unless given some.
    pub solves: Option<bool>,
}

/// Where a text came in, so far as that says what it means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Entrance {
    /// A command's input or a function's argument.
    #[default]
    Given,
    /// An element's content, where `#` is always the cell.
    Content,
    /// A fenced block or the Text card. There too `#` is the cell, and a bad key is no heading.
    Source,
    /// The playground, where a grid may be for another tool, or be several pieces.
    Paste,
    /// A box for pieces, where one drawing is no region.
    Pieces,
    /// The playground's address, where anything but a link is a damaged one.
    Address,
}

/// The tools whose text a program can read. It links only the readers of those.
pub trait Readers {
    const CHAINS: bool;
    const SHAPES: bool;
    const TILING: bool;
    /// Other sites' links, which only a program with every reader takes.
    const SITES: bool = Self::CHAINS && Self::SHAPES && Self::TILING;
}

#[derive(Debug)]
pub struct Tools<const CHAINS: bool, const SHAPES: bool, const TILING: bool>;

pub type AllTools = Tools<true, true, true>;
pub type OnlyChains = Tools<true, false, false>;
pub type OnlyShapes = Tools<false, true, false>;
pub type OnlyTiling = Tools<false, false, true>;

impl<const C: bool, const S: bool, const T: bool> Readers for Tools<C, S, T> {
    const CHAINS: bool = C;
    const SHAPES: bool = S;
    const TILING: bool = T;
}
