//! The document as each mode shows it, and as others get it.

use popomino_core::tiling::Document;

use super::facts::{players_pieces, with_placed};
use super::state::{Editor, Mode};

impl Editor {
    /// With the pieces that are in view.
    pub fn on_screen(&self) -> Document {
        match self.mode {
            Mode::Set => self.bare(),
            Mode::Solutions => self.solved(),
            Mode::Play => self.in_play(),
        }
    }

    /// With the solver's tiling, if it has one.
    pub fn solved(&self) -> Document {
        with_placed(self.document(), self.place.tiling.clone().unwrap_or_default())
    }

    /// With the player's pieces, but for the one in hand.
    pub(super) fn in_play(&self) -> Document {
        let lifted = self.tool.hand.and_then(|hand| hand.lifted);
        let mut placed = players_pieces(self.document()).to_vec();
        placed.retain(|&placement| Some(placement) != lifted);
        with_placed(self.document(), placed)
    }

    fn bare(&self) -> Document {
        with_placed(self.document(), Vec::new())
    }

    /// `document` with a calendar's labels spelt out in the reader's language.
    pub(super) fn labelled(&self, mut document: Document) -> Document {
        document.labels = document.labels_with(&self.tool.months);
        document
    }

    /// What to pass on: a puzzle without the sender's moves, or else the tiling found.
    pub fn shared(&self, as_puzzle: bool) -> Document {
        let mut shared = if as_puzzle { self.bare() } else { self.solved() };
        shared.puzzle = as_puzzle;
        shared
    }
}
