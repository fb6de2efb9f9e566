//! What the pieces may do, and what is asked of them.

use popomino_core::tiling::{Document, Placement, add_piece};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::edits::EditMessage;
use super::pen::shape_of;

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
            Some(clue) if clue.pose.is_flipped() => return Err(EditMessage::FlippedClues),
            Some(_) => return Err(EditMessage::TurnedClues),
            None => merge_alike(draft),
        }
        Ok(())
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

/// Makes one piece of those that can no longer be told apart. What lies in the region stays.
pub(super) fn merge_alike(draft: &mut Document) {
    let before = draft.clone();
    draft.pieces.clear();
    before.pieces.iter().for_each(|piece| add_piece(&mut draft.pieces, piece.clone(), draft.turn));
    if draft.pieces.len() == before.pieces.len() {
        return;
    }
    let moved = |old: &Placement| {
        let shape = shape_of(&before, old);
        before.poses().find_map(|pose| {
            let piece = draft.pieces.iter().position(|piece| pose.of(&piece.shape) == shape)?;
            Some(Placement::new(piece, pose, old.at))
        })
    };
    let [clues, placed] =
        [&before.clues, &before.placed].map(|old| old.iter().filter_map(moved).collect());
    (draft.clues, draft.placed) = (clues, placed);
}
