//! Nothing of the user's goes without a word.

use popomino_core::Error;

popomino_core::messages! {
    /// The page offers Undo beside every note whose code starts with `removed`.
    enum Removal {
        Pages { count: usize } = "removed-pages": "Pages removed: {count}.",
        Moves { count: usize } = "removed-moves": "Moves removed: {count}.",
        Variations { count: usize } = "removed-variations": "Variations removed: {count}.",
        Notes { count: usize } = "removed-notes": "Notes removed: {count}.",
        Pairs { count: usize } = "removed-pairs": "Pairs removed from the queue: {count}.",
        Goal = "removed-goal": "The goal was removed.",
        Answer = "removed-answer": "The author's answer was removed.",
        Cells { count: usize } = "removed-cells": "Cells cleared: {count}.",
        Marks { count: usize } = "removed-marks": "Marks removed: {count}.",
        Pieces { count: usize } = "removed-pieces": "Pieces removed: {count}.",
        Clues { count: usize } = "removed-clues": "Clues removed: {count}.",
        Placed { count: usize } = "removed-placed": "Pieces taken off the board: {count}.",
        Labels { count: usize } = "removed-labels": "Labels removed: {count}.",
        Picks { count: usize } = "removed-picks": "Picked shapes removed: {count}.",
        Caption = "removed-caption": "The caption was removed.",
    }
}

/// A kind of thing that is the user's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Possession {
    Pages,
    Moves,
    Variations,
    Notes,
    Pairs,
    Goal,
    Answer,
    /// What is painted.
    Cells,
    Marks,
    Pieces,
    Clues,
    /// The pieces that a player has laid.
    Placed,
    Labels,
    Picks,
    Caption,
}

/// How many of each kind one document has, and the next does not.
pub type Losses = Vec<(Possession, usize)>;

impl Possession {
    pub(super) fn removal(self, count: usize) -> Error {
        let removal = match self {
            Self::Pages => Removal::Pages { count },
            Self::Moves => Removal::Moves { count },
            Self::Variations => Removal::Variations { count },
            Self::Notes => Removal::Notes { count },
            Self::Pairs => Removal::Pairs { count },
            Self::Goal => Removal::Goal,
            Self::Answer => Removal::Answer,
            Self::Cells => Removal::Cells { count },
            Self::Marks => Removal::Marks { count },
            Self::Pieces => Removal::Pieces { count },
            Self::Clues => Removal::Clues { count },
            Self::Placed => Removal::Placed { count },
            Self::Labels => Removal::Labels { count },
            Self::Picks => Removal::Picks { count },
            Self::Caption => Removal::Caption,
        };
        removal.into()
    }
}
