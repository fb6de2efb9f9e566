//! Whether a game has built its form.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::anatomy::COLORS;
use crate::chain::search::coach::{Form, Sorted, Style, Template, check};
use crate::chain::search::simd::Field;
use crate::chain::{Cell, Color, Document, Entry, Game, Trace};
use crate::{Error, Point};

/// Stairs and sandwiches stand with this many steps, as the coach's do.
pub(super) const STEPS: usize = 4;

/// How an opening has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum OpeningState {
    /// The form can still be completed.
    Building,
    /// It was completed.
    Stands,
    /// It could no longer be completed in any place or colours, unless something popped.
    Spoilt,
}

/// A cell that a form lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "OpeningCell"))]
#[non_exhaustive]
pub struct Wanting {
    /// The hidden row is row 0.
    pub at: Point,
    /// The letter of a colour that would do.
    pub color: char,
}

/// The verdict on a game that is meant to build a form.
///
/// A GTR may stand against either wall. Stairs and sandwiches have four steps, in any four
/// neighbouring columns, and may run either way if a column is left for their trigger.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Opening {
    /// Moves after the form stood, or was spoilt, do not change it.
    pub state: OpeningState,
    /// The number of the move that completed or spoilt the form, or else of the last move.
    #[serde(rename = "move")]
    pub number: usize,
    /// While it is being built, what the way that has come furthest lacks.
    pub missing: Vec<Wanting>,
}

impl Opening {
    /// Follows the moves of `game`.
    ///
    /// # Errors
    ///
    /// If its board, pieces or rules are not those that the coach takes.
    pub fn judge(game: &Document, form: Form) -> Result<Self, Error> {
        check(game, Style::default())?;
        let (ways, played) = (Ways::new(form, game), Game::new(game));
        let is_pair = game.queue.iter().map(|entry| matches!(entry, Entry::Pair(..)));
        let mut number = 0;
        for (trace, is_pair) in played.traces().zip([false].into_iter().chain(is_pair)) {
            number += usize::from(is_pair);
            let state = ways.state(trace);
            if state != OpeningState::Building {
                return Ok(Self { state, number, missing: Vec::new() });
            }
        }
        let missing = ways.missing(&Field::of(played.end())).unwrap_or_default();
        Ok(Self { state: OpeningState::Building, number, missing })
    }
}

/// The ways in which a form may stand in one game.
#[derive(Debug)]
pub(super) struct Ways {
    templates: Vec<Template>,
    /// Those that are dealt soonest come first.
    colors: Vec<Color>,
}

impl Ways {
    pub fn new(form: Form, game: &Document) -> Self {
        let unplayed = game.queue.iter().filter_map(|entry| match entry {
            Entry::Pair(pair, None) => Some([pair.pivot, pair.child]),
            _ => None,
        });
        let colors = unplayed.flatten().chain(COLORS.iter().copied()).unique().collect();
        Self { templates: Template::anywhere(form, STEPS), colors }
    }

    /// After the turn whose chain is `trace`. It may complete the form and fire it at once.
    pub fn state(&self, trace: &Trace) -> OpeningState {
        let (landed, end) = (Field::of(&trace.start), Field::of(trace.end()));
        let is_fired = |it: &Template| {
            let later = it.groups().skip(1).all(|cells| !cells.meets(landed.popping()));
            it.stands(&landed) && it.is_lit(&landed) && later
        };
        if self.templates.iter().any(|it| it.stands(&end) || is_fired(it)) {
            OpeningState::Stands
        } else if self.missing(&end).is_some() {
            OpeningState::Building
        } else {
            OpeningState::Spoilt
        }
    }

    /// By the way that has most cells filled, of those that can be completed.
    fn missing(&self, field: &Field) -> Option<Vec<Wanting>> {
        let board = Sorted::new(field);
        let open = self.templates.iter().filter(|it| it.missing(&board).is_some());
        open.sorted_by_key(|it| Reverse((it.cells & field.occupied()).len())).find_map(|template| {
            let whole = self.completed(template, *field)?.to_board();
            let wanting = |at| Wanting { at, color: whole[at].letter() };
            Some((template.cells & !field.occupied()).points().map(wanting).collect())
        })
    }

    /// `field` with the rest of `template` filled in, in colours that let nothing pop.
    fn completed(&self, template: &Template, field: Field) -> Option<Field> {
        let mut gaps = template.groups().map(|cells| cells & !field.occupied());
        let Some(empty) = gaps.find(|cells| !cells.is_empty()) else { return Some(field) };
        self.colors.iter().find_map(|&color| {
            let mut filled = field;
            filled.fill(empty, Cell::Color(color));
            template.missing(&Sorted::new(&filled)).filter(|_| filled.popping().is_empty())?;
            self.completed(template, filled)
        })
    }
}
