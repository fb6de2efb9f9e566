//! Solutions: the tiling or the colouring that the solver has sent, and the clues picked from it.

use popomino_core::Point;
use popomino_core::internal::tiling::Coloring;
use popomino_core::tiling::{Document, Goal, Placement};

use super::facts::{holds_answer, problem_of};
use super::state::{Editor, Place};
use crate::editor::Possession;

impl Editor {
    pub(super) fn show(&mut self, code: String, index: Option<String>) {
        if let tiling @ Some(_) = self.tiling_in(&code) {
            self.place = Place { index, code: Some(code), tiling, coloring: None };
        }
    }

    pub(super) fn recognize(&mut self, code: String, index: String) {
        if self.tiling_in(&code) == self.place.tiling {
            self.show(code, Some(index));
        }
    }

    pub(super) fn explain(&mut self, code: &str, coloring: Coloring) {
        if self.tiling_in(code).is_some() {
            self.place.coloring = Some(coloring);
        }
    }

    /// Whether the tiling on screen is one that the document alone might not open on.
    pub(super) fn has_chosen_tiling(&self) -> bool {
        let document = self.document();
        let comes_unasked =
            document.goal() == Goal::Fit || self.place.index.as_deref() == Some("0");
        let is_chosen = holds_answer(document) || !comes_unasked;
        self.place.tiling.is_some() && is_chosen && !document.puzzle
    }

    /// Takes the tiling from a bookmark's CODE, or else from the answer that a link came with.
    pub(super) fn recover_tiling(&mut self) {
        if let (None, Some(code)) = (&self.place.tiling, &self.place.code) {
            self.place.tiling = self.tiling_in(code);
            if self.place.tiling.is_none() {
                self.place = Place::default();
            }
        }
        if self.place == Place::default() && holds_answer(self.document()) {
            self.place.tiling = Some(self.document().placed.clone());
        }
    }

    /// The tiling stays as it is, so that the author can go on to pick more clues from it.
    pub(super) fn toggle_clue(&mut self, draft: &mut Document, cell: Point) {
        let mut tiled = self.solved();
        let Some(placement) = tiled.placement_at(cell) else { return };
        self.erase_by_hand(Possession::Clues);
        let (from, to) = match tiled.clues.contains(&placement) {
            true => (&mut tiled.clues, &mut tiled.placed),
            false => (&mut tiled.placed, &mut tiled.clues),
        };
        from.retain(|&other| other != placement);
        to.push(placement);
        tiled.placed.sort_by_key(|placement| (placement.at, placement.piece));
        draft.clues.clone_from(&tiled.clues);
        self.follow_problem(draft);
        self.place.tiling = tiled.is_answered().then_some(tiled.placed);
    }

    /// The tiling in `code`, unless the problem has changed since it was asked for.
    fn tiling_in(&self, code: &str) -> Option<Vec<Placement>> {
        let tiled = Document::from_code(code).ok()?;
        (problem_of(&tiled) == problem_of(self.document())).then_some(tiled.placed)
    }
}
