//! What a move does, as the board before and after it shows.

use derive_more::Display;
use serde::Serialize;

use super::reason::REAL_CHAIN;
use super::situation::Situation;
use crate::chain::search::simd::Field;
use crate::chain::search::triggers::best_trigger;
use crate::chain::{Board, Cell, Rules, Trace, Turn};
use crate::{Grid, Point};

/// What a move does: the first of these that is true. “The chain” is the one in reach. `Display`
/// gives a few words of English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MoveWhy"))]
#[non_exhaustive]
pub enum Why {
    /// It fires two steps or more, or the target.
    #[display("fires")]
    Fires,
    /// It pops one step.
    #[display("pops without a chain")]
    Clears,
    /// The form stands, and did not before.
    #[display("completes the base")]
    CompletesBase,
    /// The form lacks more cells than before, or can no longer be built.
    #[display("sets the base back")]
    SpoilsBase,
    /// The form lacks fewer cells.
    #[display("builds the base")]
    BuildsBase,
    /// The chain is longer, and what popped first now pops later.
    #[display("adds to the head")]
    AddsHead,
    /// The chain is longer, begins as before, and goes on after what popped last.
    #[display("adds to the tail")]
    AddsTail,
    /// The chain is longer in some other way, or is new.
    #[display("makes a longer chain")]
    Lengthens,
    /// The chain is shorter.
    #[display("shortens the chain for now")]
    Shortens,
    /// Neither piece touches its own colour or pops in the chain.
    #[display("parks colours for later")]
    Parks,
    /// The chain is as long as before.
    #[display("keeps the trigger open")]
    KeepsTrigger,
    /// There is no chain yet, and a piece touches its own colour.
    #[display("joins its own colour")]
    Joins,
}

/// The chain in reach on a board.
#[derive(Debug)]
struct Reach {
    steps: usize,
    /// The step in which each of the board's own pieces pops, or 0.
    numbers: Grid<u16>,
}

impl Reach {
    fn new(board: &Board, rules: &Rules) -> Option<Self> {
        let trigger = best_trigger(board, rules).filter(|it| it.chains >= REAL_CHAIN)?;
        let mut lit = board.clone();
        for &(point, color) in &trigger.pieces {
            lit[point] = Cell::Color(color);
        }
        let mut numbers = Trace::new(lit.clone(), rules).pop_numbers(&lit, 0);
        for &(point, _) in &trigger.pieces {
            numbers[point] = 0;
        }
        Some(Self { steps: trigger.chains, numbers })
    }

    /// The steps in which the pieces of `earlier`'s step `number` now pop.
    fn steps_of(&self, earlier: &Self, number: usize) -> impl Iterator<Item = usize> {
        let was_in_it = move |&point: &Point| usize::from(earlier.numbers[point]) == number;
        earlier.numbers.points().filter(was_in_it).map(|point| self.numbers[point].into())
    }

    /// How this chain has grown from a shorter one.
    fn growth_from(&self, earlier: &Self) -> Why {
        let is_first = |step| step == 1;
        let is_before_the_end = |step| (1..self.steps).contains(&step);
        if self.steps_of(earlier, 1).all(|step| step > 1) {
            Why::AddsHead
        } else if self.steps_of(earlier, 1).all(is_first)
            && self.steps_of(earlier, earlier.steps).all(is_before_the_end)
        {
            Why::AddsTail
        } else {
            Why::Lengthens
        }
    }
}

/// Gives the reasons for the moves of one situation.
#[derive(Debug)]
pub struct Explainer<'a> {
    situation: &'a Situation,
    before: Option<Reach>,
}

impl<'a> Explainer<'a> {
    pub fn new(situation: &'a Situation) -> Self {
        Self { situation, before: Reach::new(&situation.board, &situation.rules) }
    }

    pub fn why(&self, turn: &Turn) -> Why {
        match turn.trace.steps.len() {
            0 => self.for_the_form(turn).unwrap_or_else(|| self.for_the_chain(turn)),
            1 if self.situation.guide.style.target != Some(1) => Why::Clears,
            _ => Why::Fires,
        }
    }

    fn for_the_form(&self, turn: &Turn) -> Option<Why> {
        let Situation { field, guide, .. } = self.situation;
        let before = guide.progress(field).filter(|it| !it.stands())?;
        let after = guide.progress(&Field::of(&turn.trace.start));
        match after.map_or(usize::MAX, |it| it.missing.len()) {
            0 => Some(Why::CompletesBase),
            missing if missing < before.missing.len() => Some(Why::BuildsBase),
            missing if missing > before.missing.len() => Some(Why::SpoilsBase),
            _ => None,
        }
    }

    fn for_the_chain(&self, turn: &Turn) -> Why {
        let board = &turn.trace.start;
        let after = Reach::new(board, &self.situation.rules);
        let [was, is] = [&self.before, &after].map(|it| it.as_ref().map_or(0, |it| it.steps));
        let is_used = |&point: &Point| {
            let is_kin = |beside| board[beside] == board[point] && !turn.landed.contains(&beside);
            let pops = after.as_ref().is_some_and(|after| after.numbers[point] > 0);
            pops || board.grid().neighbors(point).any(is_kin)
        };
        match (&self.before, &after) {
            (Some(before), Some(after)) if is > was => after.growth_from(before),
            _ if is > was => Why::Lengthens,
            _ if is < was => Why::Shortens,
            _ if !turn.landed.iter().any(is_used) => Why::Parks,
            (_, Some(_)) => Why::KeepsTrigger,
            (_, None) => Why::Joins,
        }
    }
}
