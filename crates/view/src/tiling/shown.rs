//! The document as each mode shows it, and as others get it.

use popomino_core::link::Caption;
use popomino_core::tiling::{Document, Labels, Placement};

use super::{Editor, Mode};

impl Editor {
    /// With the pieces that are in view.
    pub fn on_screen(&self) -> Document {
        match self.mode {
            Mode::Set => self.with(Vec::new()),
            Mode::Solutions => self.solved(),
            Mode::Play => self.in_play(),
        }
    }

    /// With the solver's tiling, if it has one.
    pub fn solved(&self) -> Document {
        self.with(self.place.tiling.clone().unwrap_or_default())
    }

    /// `document` with a calendar's labels spelt out in the reader's language.
    pub fn labelled(&self, mut document: Document) -> Document {
        document.labels = document.labels_with(&self.tool.months);
        document
    }

    /// What to pass on: a puzzle without the sender's moves, or else the tiling found.
    pub fn shared(&self, as_puzzle: bool) -> Document {
        let mut shared = if as_puzzle { self.with(Vec::new()) } else { self.solved() };
        shared.puzzle = as_puzzle;
        shared
    }

    pub(super) fn with(&self, placed: Vec<Placement>) -> Document {
        let mut document = self.document().clone();
        document.placed = placed;
        document
    }
}

/// Whether the placed pieces are an answer that a link came with, and not a player's.
pub(super) fn holds_answer(document: &Document) -> bool {
    !document.puzzle && document.is_answered()
}

/// All that the tilings depend on.
pub(super) fn problem_of(document: &Document) -> Document {
    let mut problem = document.clone();
    problem.placed.clear();
    problem.labels = Labels::default();
    problem.caption = Caption::default();
    problem.calendar = false;
    problem.set_daily(false);
    problem.puzzle = false;
    problem.no_hints = false;
    problem
}
