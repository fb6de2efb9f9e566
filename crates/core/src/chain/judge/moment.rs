//! The points of a chain at which a program may print its board.

use serde::{Deserialize, Serialize};

use crate::chain::{Board, Trace};

/// A point in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgePhase"))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Before anything pops.
    Start,
    /// After the pop.
    Pop,
    /// After the fall.
    Fall,
}

impl Phase {
    /// Every phase, in order.
    pub const ALL: [Self; 3] = [Self::Start, Self::Pop, Self::Fall];

    /// Its name in JSON and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Pop => "pop",
            Self::Fall => "fall",
        }
    }
}

/// A point in a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeMoment"))]
pub struct Moment {
    /// Counted from 1. It is 0 for the input.
    pub step: usize,
    /// Where in that step.
    pub phase: Phase,
}

impl Moment {
    pub(super) const INPUT: Self = Self { step: 0, phase: Phase::Start };

    pub(super) fn new(step: usize, phase: Phase) -> Self {
        Self { step, phase }
    }

    /// Once `chain` is over, every moment has its last board.
    pub(super) fn board(self, chain: &Trace) -> &Board {
        let Some(index) = self.step.checked_sub(1) else { return &chain.start };
        match (chain.steps.get(index), self.phase) {
            (None, _) => chain.end(),
            (Some(_), Phase::Start) => chain.before(index),
            (Some(step), Phase::Pop) => &step.popped,
            (Some(step), Phase::Fall) => &step.fallen,
        }
    }

    /// How many pops have been tried by now.
    pub(super) fn pops(self) -> usize {
        if self.phase == Phase::Start { self.step.saturating_sub(1) } else { self.step }
    }

    /// The first pop or fall after this.
    fn next_action(self) -> Self {
        match self.phase {
            Phase::Pop => Self::new(self.step, Phase::Fall),
            Phase::Start | Phase::Fall => Self::new(self.pops() + 1, Phase::Pop),
        }
    }

    /// The pop or fall whose result is on the board.
    fn last_action(self) -> Self {
        match (self.phase, self.pops()) {
            (Phase::Start, 0) => Self::INPUT,
            (Phase::Start, step) => Self::new(step, Phase::Fall),
            _ => self,
        }
    }
}

/// Some pops and falls in a row, each named by the moment after it. It is a single moment of
/// [`Phase::Start`] where a board changed with neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeSpan"))]
pub struct Span {
    /// The earliest.
    pub first: Moment,
    /// The latest, which may be the same.
    pub last: Moment,
}

impl Span {
    /// What a program does between two moments.
    pub(super) fn between(earlier: Moment, later: Moment) -> Self {
        let (first, last) = (earlier.next_action(), later.last_action());
        if first <= last { Self { first, last } } else { Self { first: later, last: later } }
    }

    pub(super) fn joined(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }
}
