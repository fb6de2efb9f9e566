//! What the pieces may do, and what is asked of them.

use serde::{Deserialize, Serialize};

/// How a piece may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TilingFreedom"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Freedom {
    /// In any pose.
    TurnAndFlip,
    /// On its given face.
    TurnOnly,
    /// In its given pose alone.
    AsGiven,
}

/// What is asked of the pieces.
///
/// ```
/// use popomino_core::tiling::{Document, Freedom, Goal};
///
/// let mut document = Document::default();
/// document.set_goal(Goal::LeaveGaps);
/// document.set_freedom(Freedom::TurnOnly);
/// assert!(document.gaps && !document.flip);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TilingGoal"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Goal {
    /// To cover the region, with any of the pieces.
    Cover,
    /// To cover it with every copy, and at least one of each piece that has no count.
    UseAll,
    /// To place all of those, and leave the other cells open.
    LeaveGaps,
    /// To place the pieces that are worth most together, as a [`Packer`](super::Packer) does.
    Fit,
}

impl Freedom {
    pub(crate) fn turns(self) -> bool {
        self != Self::AsGiven
    }
}

impl Goal {
    pub(super) fn needs_every_piece(self) -> bool {
        matches!(self, Self::UseAll | Self::LeaveGaps)
    }

    pub(super) fn allows_gaps(self) -> bool {
        matches!(self, Self::LeaveGaps | Self::Fit)
    }
}
