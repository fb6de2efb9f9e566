//! Why a shape tiles the plane or does not, as facts for a sentence and as a picture.

mod picture;

use popomino_core::Job;
use popomino_core::internal::plane::{Inquiry, Moves, Verdict};
use popomino_core::shape::Shape;
use serde::Serialize;
use ts_rs::TS;

use crate::{Theme, svg};

#[derive(Debug, Serialize, TS)]
pub struct Explanation {
    pub reason: Reason,
    /// A whole file with an empty title, unless the answer is not known.
    pub svg: Option<String>,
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

/// The job that explains one shape.
#[derive(Debug)]
pub struct Explaining {
    shape: Shape,
    inquiry: Inquiry,
}

impl Explaining {
    pub fn new(shape: Shape) -> Self {
        Self { inquiry: Inquiry::new(&shape), shape }
    }
}

impl Job for Explaining {
    type Output = Explanation;

    fn step(&mut self, budget: u64) -> bool {
        self.inquiry.step(budget)
    }

    fn progress(&self) -> f64 {
        self.inquiry.progress()
    }

    fn finish(self) -> Explanation {
        let (reason, scene) = match self.inquiry.finish() {
            Verdict::Tiles(pattern) => {
                let reason =
                    Reason::Pattern { moves: pattern.moves(), copies: pattern.tiles.len() };
                (reason, picture::pattern(&pattern))
            }
            Verdict::Hole(cells) => (Reason::Hole, picture::hole(&self.shape, &cells)),
            Verdict::Blocked { times, attempt } => {
                (Reason::Blocked { times }, picture::attempt(&attempt))
            }
            Verdict::Unknown => return Explanation { reason: Reason::Unknown, svg: None },
        };
        Explanation { reason, svg: Some(svg::document(&scene, Theme::Light, "")) }
    }
}
