//! What the pieces may do, and what is asked of them.

use popomino_core::tiling::{Document, Placement};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::edits::EditMessage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TilingFreedom")]
pub enum Freedom {
    TurnAndFlip,
    TurnOnly,
    AsGiven,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TilingGoal")]
pub enum Goal {
    Cover,
    UseAll,
    LeaveGaps,
    Fit,
}

impl Freedom {
    pub(super) fn of(document: &Document) -> Self {
        match (document.turn, document.flip) {
            (false, _) => Self::AsGiven,
            (true, false) => Self::TurnOnly,
            (true, true) => Self::TurnAndFlip,
        }
    }

    pub(super) fn apply(self, draft: &mut Document) -> Result<(), EditMessage> {
        (draft.turn, draft.flip) = (self != Self::AsGiven, self != Self::TurnOnly);
        let is_allowed = |clue: &&Placement| draft.poses().any(|pose| pose == clue.pose);
        match draft.clues.iter().find(|clue| !is_allowed(clue)) {
            Some(clue) if clue.pose.is_flipped() => Err(EditMessage::FlippedClues),
            Some(_) => Err(EditMessage::TurnedClues),
            None => Ok(()),
        }
    }
}

impl Goal {
    pub(super) fn of(document: &Document) -> Self {
        match (document.fit, document.gaps, document.use_all) {
            (true, ..) => Self::Fit,
            (_, true, _) => Self::LeaveGaps,
            (.., true) => Self::UseAll,
            _ => Self::Cover,
        }
    }

    pub(super) fn apply(self, draft: &mut Document) {
        draft.fit = self == Self::Fit;
        draft.gaps = self == Self::LeaveGaps;
        draft.use_all = self == Self::UseAll;
    }
}
