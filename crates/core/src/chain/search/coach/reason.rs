//! What is in reach on a board, and what a board shows of why a move was poor.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::guide::Progress;
use super::situation::Situation;
use crate::chain::search::simd::Field;
use crate::chain::search::triggers::{Trigger, triggers};
use crate::chain::{Board, Placement, Rules};

/// A shorter chain only tidies the board.
pub(super) const REAL_CHAIN: usize = 2;
/// Nobody makes a chain this long by accident.
const MEANT_CHAIN: usize = 3;
/// A form with no more cells missing than this share was plainly being built.
const UNDER_WAY: f64 = 0.3;

/// Why a move is a mistake. `Display` gives a sentence of English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MistakeReason"))]
#[non_exhaustive]
pub enum Reason {
    /// The move lost the game, or left no way to place the visible pairs.
    Fatal,
    /// It fired a chain that could have grown.
    FiredEarly,
    /// It spoilt a form that was nearly built.
    SpoiltForm,
    /// It passed over a chain that was ready.
    NotFired,
    /// It put a wall in front of a column that had room.
    ClosedColumn,
    /// It landed where the chain would have been set off.
    CoveredTrigger,
    /// The search finds less after it, and the board does not show why.
    Weaker,
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Fatal => "It loses the game.",
            Self::FiredEarly => "It fires the chain early.",
            Self::SpoiltForm => "It spoils the form.",
            Self::NotFired => "It passes over a chain that was ready.",
            Self::ClosedColumn => "It closes off a column.",
            Self::CoveredTrigger => "It covers the trigger.",
            Self::Weaker => "It leaves a shorter chain to build.",
        })
    }
}

impl Reason {
    /// Why `played` is worse than `better`.
    pub(super) fn of(situation: &Situation, played: Placement, better: Placement) -> Self {
        if situation.is_fatal(played, better) {
            return Self::Fatal;
        }
        if let Some(reason) = Self::against_style(situation, played, better) {
            return reason;
        }
        let rules = &situation.rules;
        let [turn, better_turn] = [played, better].map(|placement| situation.turn(placement));
        let [fired, better_fired] = [&turn, &better_turn].map(|turn| turn.trace.steps.len());
        let (after, better_after) = (turn.trace.end(), better_turn.trace.end());
        let is_covered = |trigger: Trigger| {
            let is_taken = |x| turn.landed.iter().any(|landed| landed.x == x);
            trigger.chains >= REAL_CHAIN.max(in_reach(after, rules) + 1)
                && trigger.pieces.iter().any(|(place, _)| is_taken(place.x))
        };
        if fired >= REAL_CHAIN && fired > better_fired {
            Self::FiredEarly
        } else if better_fired >= REAL_CHAIN && better_fired > fired + 1 {
            Self::NotFired
        } else if shut_columns(after) > shut_columns(better_after) {
            Self::ClosedColumn
        } else if best_trigger(&situation.field.to_board(), rules).is_some_and(is_covered) {
            Self::CoveredTrigger
        } else {
            Self::Weaker
        }
    }

    /// How `played` gives up the form or the target that was asked for, if `better` does not.
    pub(super) fn against_style(
        situation: &Situation,
        played: Placement,
        better: Placement,
    ) -> Option<Self> {
        let Situation { field, rules, guide, .. } = situation;
        let is_under_way = |field: &Field| {
            let missing = |it: Progress| it.missing.len() as f64 / it.template.cells.len() as f64;
            guide.progress(field).is_some_and(|it| missing(it) <= UNDER_WAY)
        };
        let fault = |placement| {
            let trace = situation.turn(placement).trace;
            let fired = trace.steps.len();
            let after = Field::new(trace.end(), rules)?;
            if fired >= MEANT_CHAIN && guide.style.target.is_some_and(|target| fired < target) {
                return Some(Self::FiredEarly);
            }
            let is_spoilt = fired == 0 && is_under_way(field) && !is_under_way(&after);
            (is_spoilt && guide.style == guide.asked).then_some(Self::SpoiltForm)
        };
        let meets_target = |placement| {
            let fired = situation.turn(placement).trace.steps.len();
            guide.style.target.is_some_and(|target| fired >= target)
        };
        let passed_over = (meets_target(better) && !meets_target(played)).then_some(Self::NotFired);
        fault(played).filter(|_| fault(better).is_none()).or(passed_over)
    }
}

/// Whether `played` fires a chain that no review may blame. Without a target, that is one which the
/// player had finished: it is about the longest in reach, and leaves no other one half built.
pub(super) fn is_well_fired(situation: &Situation, played: Placement) -> bool {
    let (trace, rules) = (situation.turn(played).trace, &situation.rules);
    let fired = trace.steps.len();
    let was_finished = || {
        fired >= MEANT_CHAIN
            && fired + 1 >= in_reach(&situation.field.to_board(), rules)
            && in_reach(trace.end(), rules) < MEANT_CHAIN
    };
    let is_enough =
        situation.guide.style.target.map_or_else(was_finished, |target| fired >= target);
    is_enough && !trace.end().is_dead(rules)
}

/// The length of the longest chain that one pair, of any colours, could fire on `board`.
pub fn in_reach(board: &Board, rules: &Rules) -> usize {
    best_trigger(board, rules).map_or(0, |trigger| trigger.chains)
}

pub(super) fn best_trigger(board: &Board, rules: &Rules) -> Option<Trigger> {
    triggers(board, rules).into_iter().find(|trigger| trigger.reachable)
}

/// How many columns have room that no pair can be steered to.
fn shut_columns(board: &Board) -> usize {
    let (open, (width, visible, _)) = (board.open_columns(), board.size());
    (0..width).filter(|x| !open.contains(x) && board.column_height(*x) < visible).count()
}
