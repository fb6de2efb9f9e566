//! How the coach would have played an opening.

use serde::Serialize;

use super::opening::{Opening, OpeningState, STEPS, Ways};
use crate::chain::search::coach::{Coach, Effort, Form, Situation, Style};
use crate::chain::{Document, Placement};
use crate::{Error, Job};

const MOST_MOVES: usize = 30;
/// Most forms stand by this move, which is only for showing progress.
const USUAL_MOVES: usize = 12;
/// A form is soon built, so there is no need to look to the end of the game.
const EFFORT: Effort = Effort { samples: 12, width: 12, pairs: 10 };

/// A game that the coach has played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct CoachedGame {
    /// Each as in source text.
    pub moves: Vec<String>,
    /// The number of the move after which the form stood, if it did within 30.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stood_at: Option<usize>,
}

/// Plays a queue from its start until a form stands, as [`Opening`] judges it. The coach sees the
/// pair in hand and the next two.
#[derive(Debug)]
pub struct CoachLine {
    game: Document,
    form: Form,
    moves: Vec<Placement>,
    state: OpeningState,
    /// For the next move, if there is to be one.
    search: Option<Coach>,
}

impl CoachLine {
    /// Leaves out the moves of `game`.
    ///
    /// # Errors
    ///
    /// As [`Opening::judge`].
    pub fn new(game: &Document, form: Form) -> Result<Self, Error> {
        let mut game = game.clone();
        game.set_moves(&[]);
        let state = Opening::judge(&game, form)?.state;
        let mut line = Self { game, form, moves: Vec::new(), state, search: None };
        line.search = line.next_search();
        Ok(line)
    }

    /// Among the moves that complete the form, or else among those that do not spoil it.
    fn next_search(&self) -> Option<Coach> {
        if self.state != OpeningState::Building || self.moves.len() == MOST_MOVES {
            return None;
        }
        // With a short target, the coach builds the form sooner than as the start of a long chain.
        let style = Style { form: Some(self.form), target: Some(STEPS) };
        let situation = Situation::new(&self.game, style).ok()?;
        let (ways, candidates) = (Ways::new(self.form, &self.game), situation.candidates());
        let leading_to = |state| {
            let leads =
                |&placement: &Placement| ways.state(&situation.turn(placement).trace) == state;
            Vec::from_iter(candidates.iter().copied().filter(leads))
        };
        let mut choices =
            [OpeningState::Stands, OpeningState::Building].into_iter().map(leading_to);
        let moves = choices.find(|moves| !moves.is_empty())?;
        Some(Coach::weighing(&situation, &moves, EFFORT, 0..EFFORT.samples))
    }
}

impl Job for CoachLine {
    type Output = CoachedGame;

    fn step(&mut self, budget: u64) -> bool {
        if let Some(search) = &mut self.search
            && search.step(budget)
        {
            self.moves.push(search.choice());
            self.game.set_moves(&self.moves);
            self.state = Opening::judge(&self.game, self.form).map_or(self.state, |it| it.state);
            self.search = self.next_search();
        }
        self.search.is_none()
    }

    fn progress(&self) -> f64 {
        let share = self.moves.len().min(USUAL_MOVES - 1) as f64 / USUAL_MOVES as f64;
        if self.search.is_some() { share } else { 1.0 }
    }

    fn finish(self) -> CoachedGame {
        let stood_at = (self.state == OpeningState::Stands).then_some(self.moves.len());
        CoachedGame { moves: self.moves.iter().map(Placement::to_string).collect(), stood_at }
    }
}
