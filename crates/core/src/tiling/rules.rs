//! What the pieces may do, and what is asked of them.

use serde::{Deserialize, Serialize};

use super::{Document, TilingError};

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

/// The rules as links, source text and options spell them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Switches {
    pub flip: bool,
    pub turn: bool,
    pub gaps: bool,
    pub use_all: bool,
    pub fit: bool,
}

impl Document {
    /// How the pieces may lie.
    pub fn freedom(&self) -> Freedom {
        let by_flip = if self.flip { Freedom::TurnAndFlip } else { Freedom::TurnOnly };
        self.other_freedom.unwrap_or(by_flip)
    }

    /// What is asked of the pieces.
    pub fn goal(&self) -> Goal {
        match self.other_goal {
            Some(Goal::Fit) => Goal::Fit,
            _ if self.gaps => Goal::LeaveGaps,
            other => other.unwrap_or(Goal::Cover),
        }
    }

    /// Says how the pieces may lie, and sets [`flip`](Self::flip) to agree.
    pub fn set_freedom(&mut self, freedom: Freedom) {
        self.flip = freedom != Freedom::TurnOnly;
        self.other_freedom = (freedom == Freedom::AsGiven).then_some(freedom);
    }

    /// Says what is asked of the pieces, and sets [`gaps`](Self::gaps) to agree.
    pub fn set_goal(&mut self, goal: Goal) {
        self.gaps = goal == Goal::LeaveGaps;
        self.other_goal = matches!(goal, Goal::UseAll | Goal::Fit).then_some(goal);
    }

    pub(crate) fn with_goal(mut self, goal: Goal) -> Self {
        self.set_goal(goal);
        self
    }

    pub(crate) fn switches(&self) -> Switches {
        let (freedom, goal) = (self.freedom(), self.goal());
        Switches {
            flip: freedom != Freedom::TurnOnly,
            turn: freedom.turns(),
            gaps: goal == Goal::LeaveGaps,
            use_all: goal == Goal::UseAll,
            fit: goal == Goal::Fit,
        }
    }

    pub(crate) fn set_switches(&mut self, switches: Switches) -> Result<(), TilingError> {
        self.set_goal(match switches {
            Switches { fit: true, use_all: true, .. } => return Err(TilingError::FitAndUseAll),
            Switches { fit: true, .. } => Goal::Fit,
            Switches { gaps: true, .. } => Goal::LeaveGaps,
            Switches { use_all: true, .. } => Goal::UseAll,
            _ => Goal::Cover,
        });
        self.set_freedom(match switches {
            Switches { turn: false, .. } => Freedom::AsGiven,
            Switches { flip: false, .. } => Freedom::TurnOnly,
            _ => Freedom::TurnAndFlip,
        });
        Ok(())
    }
}
