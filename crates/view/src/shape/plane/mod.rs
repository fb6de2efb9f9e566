//! Why a shape tiles the plane or does not, as facts for a sentence and as a picture.

mod picture;

use popomino_core::internal::plane::{Moves, Verdict};
use serde::Serialize;
use ts_rs::TS;

use crate::Scene;

#[derive(Debug, Serialize, TS)]
pub struct Explanation {
    pub reason: Reason,
    /// Missing if the answer is not known.
    pub svg: Option<Scene>,
}

#[derive(Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "PlaneReason")]
pub enum Reason {
    /// A block of this many copies repeats.
    Pattern {
        moves: Moves,
        copies: usize,
    },
    Hole,
    /// It cannot be surrounded this many times.
    Blocked {
        times: usize,
    },
    Unknown,
}

impl Explanation {
    pub fn of(verdict: &Verdict) -> Self {
        let (reason, scene) = match verdict {
            Verdict::Tiles(pattern) => {
                let (moves, copies) = (pattern.moves(), pattern.tiles.len());
                (Reason::Pattern { moves, copies }, picture::pattern(pattern))
            }
            Verdict::Hole(alone) => (Reason::Hole, picture::attempt(alone)),
            Verdict::Blocked(attempt) => {
                (Reason::Blocked { times: attempt.times() }, picture::attempt(attempt))
            }
            Verdict::Unknown => return Self { reason: Reason::Unknown, svg: None },
        };
        Self { reason, svg: Some(scene) }
    }
}
