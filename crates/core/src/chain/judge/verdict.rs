//! What a program's output comes to.

use serde::Serialize;

use super::{Moment, Span};
use crate::chain::Board;
use crate::{Grid, Point};

/// Whether a program's boards are ours. Its count is a matter apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeVerdict"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Verdict {
    /// That depends on when the program prints, which nothing shows.
    AskWhen,
    /// The labels follow no one pattern, so the student must say when the program prints.
    OutOfTurn {
        /// Where the board starts whose label breaks the pattern.
        line: usize,
    },
    /// That depends on which colour each digit is.
    AskDigits,
    /// There are none.
    NoBoards,
    /// They are all right.
    Agree {
        /// What changes the board after the last that was printed, if anything does.
        unseen: Option<Span>,
    },
    /// One is wrong or missing.
    Astray(Box<Difference>),
}

/// How a program parts from us.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeProblem"))]
#[serde(rename_all = "camelCase")]
pub enum Problem {
    /// Its board is not ours.
    Differs,
    /// Its boards end, and our chain goes on.
    StopsEarly,
    /// Our chain is over, and its board is not our last.
    GoesOn,
    /// It prints no board and answers 0, though something pops.
    NoStep,
}

/// The first of a program's boards that is wrong, or its last if it stops early, beside ours.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeDifference"))]
pub struct Difference {
    /// What is wrong.
    pub problem: Problem,
    /// Where the mistake lies: all that the program did since its last right board.
    pub suspects: Span,
    /// When our chain has the board that is shown.
    pub moment: Moment,
    /// Where the program's board starts in its output. Without one, the input stands in for it.
    pub line: Option<usize>,
    /// Its rows, as letters.
    pub theirs: Vec<String>,
    /// Our rows.
    pub ours: Vec<String>,
    /// Where they differ, in reading order.
    pub cells: Vec<Point>,
}

impl Difference {
    pub(super) fn new(
        problem: Problem,
        suspects: Span,
        (line, theirs): (Option<usize>, &Grid<char>),
        (moment, ours): (Moment, &Board),
    ) -> Self {
        Self {
            problem,
            suspects,
            moment,
            line,
            theirs: theirs.rows().map(String::from_iter).collect(),
            ours: ours.rows(),
            cells: theirs.points().filter(|&point| theirs[point] != ours[point].letter()).collect(),
        }
    }
}

impl Verdict {
    /// Widens this until it holds under the reading that gave `other` too. It cannot, unless both
    /// send the student to the same step, or both to none.
    pub(super) fn merge(&mut self, other: &Self) -> bool {
        match (self, other) {
            (Self::Astray(mine), Self::Astray(theirs)) => {
                let steps = |span: Span| (span.first.step, span.last.step);
                let is_alike = steps(mine.suspects) == steps(theirs.suspects);
                mine.suspects = mine.suspects.joined(theirs.suspects);
                is_alike
            }
            (Self::Agree { unseen: mine }, Self::Agree { unseen: theirs }) => {
                *mine = mine.iter().chain(theirs).copied().reduce(Span::joined);
                true
            }
            _ => false,
        }
    }

    pub(super) fn suspects(&self) -> Option<Span> {
        match self {
            Self::Astray(difference) => Some(difference.suspects),
            _ => None,
        }
    }
}
