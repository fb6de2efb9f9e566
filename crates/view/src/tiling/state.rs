//! What the tiling editor holds beside its document.

use popomino_core::Point;
use popomino_core::internal::tiling::Coloring;
use popomino_core::tiling::{Date, Placement, Pose};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::marks::Mark;
use crate::editor;

pub type Editor = editor::Editor<Tilings>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "TilingMode")]
pub enum Mode {
    /// A press paints the region.
    Set,
    /// A tiling is shown, and a press makes a piece of it a clue or frees it.
    #[default]
    Solutions,
    /// A press lifts or lays a piece.
    Play,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TilingSettings")]
pub struct Settings {
    /// Whether the modes are offered. Somebody who was sent a puzzle has to ask.
    pub is_author: bool,
}

/// What Solutions shows. It is no part of the document.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "TilingPlace")]
pub struct Place {
    /// The tiling's place in the solver's order, in decimal digits, as it can be of any size. It
    /// has none if it came from a link or was kept around a clue.
    pub(super) index: Option<String>,
    /// The CODE that the solver gave, which brings the tiling back after a reload.
    pub(super) code: Option<String>,
    #[serde(skip)]
    pub(super) tiling: Option<Vec<Placement>>,
    /// What shows that there is no tiling.
    #[serde(skip)]
    pub(super) coloring: Option<Coloring>,
}

/// The piece that follows the cursor. Its pose is the one that it has in the tray.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    pub piece: usize,
    /// The cell of its bounding box that is under the cursor.
    pub grip: Point,
    /// Where it was lifted from. The document has it there until it is laid or put away.
    pub lifted: Option<Placement>,
    /// Whether the press that picked it up is still going on.
    pub is_fresh: bool,
}

#[derive(Debug, Default)]
pub struct Tilings {
    /// During a stroke, whether it paints cells in or out.
    pub(super) brush: bool,
    pub(super) hand: Option<Hand>,
    pub(super) mark: Option<Mark>,
    /// How each piece is turned in the tray.
    pub(super) poses: Vec<Pose>,
    pub(super) months: Vec<String>,
    clock: Option<fn() -> Date>,
}

impl Tilings {
    /// Without a clock, a daily calendar stays at the date that it has.
    pub fn with_clock(today: fn() -> Date) -> Self {
        Self { clock: Some(today), ..Self::default() }
    }

    pub(super) fn today(&self) -> Option<Date> {
        self.clock.map(|today| today())
    }
}
