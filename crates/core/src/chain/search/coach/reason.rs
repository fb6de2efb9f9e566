//! What a board shows of why a move was poor.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::guide::Progress;
use super::situation::Situation;
use crate::chain::search::simd::Field;
use crate::chain::search::triggers::{Trigger, best_trigger, in_reach};
use crate::chain::{Board, Placement, Trace};

/// A shorter chain only tidies the board.
pub(super) const REAL_CHAIN: usize = 2;
/// Nobody makes a chain this long by accident.
const MEANT_CHAIN: usize = 3;
/// A form with no more cells missing than this share was plainly being built.
const UNDER_WAY: f64 = 0.3;

/// Why a move is a mistake. `Display` gives a sentence of English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MistakeReason"))]
#[non_exhaustive]
pub enum Reason {
    /// The move lost the game, or left no way to place the visible pairs.
    #[display("It loses the game.")]
    Fatal,
    /// It fired a chain that could have grown.
    #[display("It fires the chain early.")]
    FiredEarly,
    /// It spoilt a form that was nearly built.
    #[display("It spoils the form.")]
    SpoiltForm,
    /// It passed over a chain that was ready.
    #[display("It passes over a chain that was ready.")]
    NotFired,
    /// It put a wall in front of a column that had room.
    #[display("It closes off a column.")]
    ClosedColumn,
    /// It landed where the chain would have been set off.
    #[display("It covers the trigger.")]
    CoveredTrigger,
    /// The search finds less after it, and the board does not show why.
    #[display("It leaves a shorter chain to build.")]
    Weaker,
}

impl Reason {
    /// Why `played` is worse than `better`.
    pub(super) fn of(situation: &Situation, played: Placement, better: Placement) -> Self {
        if let Some(reason) = Self::evident(situation, played, better) {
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
        } else if best_trigger(&situation.board, rules).is_some_and(is_covered) {
            Self::CoveredTrigger
        } else {
            Self::Weaker
        }
    }

    /// What makes `played` a mistake whatever it costs: it loses the game, or gives up the form or
    /// the target that was asked for, and `better` does not.
    pub(super) fn evident(
        situation: &Situation,
        played: Placement,
        better: Placement,
    ) -> Option<Self> {
        if situation.is_fatal(played, better) {
            return Some(Self::Fatal);
        }
        let Situation { field, guide, .. } = situation;
        let [played, better] = [played, better].map(|placement| situation.turn(placement).trace);
        let meets_target = |trace: &Trace| guide.style.is_met_by(trace.steps.len());
        let is_under_way = |field: &Field| {
            let missing = |it: Progress| it.missing.len() as f64 / it.template.cells.len() as f64;
            guide.progress(field).is_some_and(|it| missing(it) <= UNDER_WAY)
        };
        let fault = |trace: &Trace| {
            if trace.steps.len() >= MEANT_CHAIN && meets_target(trace) == Some(false) {
                return Some(Self::FiredEarly);
            }
            let is_spoilt = is_under_way(field) && !is_under_way(&Field::of(trace.end()));
            let is_to_blame = trace.steps.is_empty() && guide.style == guide.asked;
            (is_spoilt && is_to_blame).then_some(Self::SpoiltForm)
        };
        let is_passed_over = [&better, &played].map(meets_target) == [Some(true), Some(false)];
        let passed_over = is_passed_over.then_some(Self::NotFired);
        fault(&played).filter(|_| fault(&better).is_none()).or(passed_over)
    }
}

/// Whether `played` fires a chain that no review may blame. Without a target, that is one which the
/// player had finished: it is about the longest in reach, and leaves no other one half built.
pub(super) fn is_well_fired(situation: &Situation, played: Placement) -> bool {
    let (trace, rules) = (situation.turn(played).trace, &situation.rules);
    let fired = trace.steps.len();
    let was_finished = || {
        fired >= MEANT_CHAIN
            && fired + 1 >= in_reach(&situation.board, rules)
            && in_reach(trace.end(), rules) < MEANT_CHAIN
    };
    situation.guide.style.is_met_by(fired).unwrap_or_else(was_finished)
        && !trace.end().is_dead(rules)
}

/// How many columns have room that no pair can be steered to.
fn shut_columns(board: &Board) -> usize {
    let (open, (width, visible, _)) = (board.open_columns(), board.size());
    (0..width).filter(|x| !open.contains(x) && board.column_height(*x) < visible).count()
}
