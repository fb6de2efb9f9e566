//! What a puzzle is about, and how large it is at each level.

use serde::{Deserialize, Serialize};

use crate::chain::search::coach::Form;
use crate::{Level, Random};

/// What the player must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PuzzleTheme"))]
#[non_exhaustive]
pub enum Theme {
    /// Find where a finished chain starts, and fire it.
    Trigger,
    /// Add steps before the chain's first, and fire it.
    Extend,
    /// Add steps after the chain's last, and fire it.
    Tail,
    /// Reach a trigger that nuisance has buried.
    Dig,
    /// Complete stairs, and fire them.
    Stairs,
    /// Complete a sandwich, and fire it.
    Sandwich,
    /// Complete a GTR, and fire it.
    Gtr,
    /// Empty the board.
    AllClear,
}

/// The size of one puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Recipe {
    pub theme: Theme,
    pub level: Level,
    pub pairs: usize,
    /// The length of its chain.
    pub steps: usize,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[
        Self::Trigger,
        Self::Extend,
        Self::Tail,
        Self::Dig,
        Self::Stairs,
        Self::Sandwich,
        Self::Gtr,
        Self::AllClear,
    ];

    /// Its name in JSON and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Trigger => "trigger",
            Self::Extend => "extend",
            Self::Tail => "tail",
            Self::Dig => "dig",
            Self::Stairs => "stairs",
            Self::Sandwich => "sandwich",
            Self::Gtr => "gtr",
            Self::AllClear => "all-clear",
        }
    }

    /// The theme of that [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.name() == name)
    }

    pub(super) fn form(self) -> Option<Form> {
        Form::named(self.name())
    }

    /// For each level: the pairs, and the shortest and the longest chain.
    fn sizes(self) -> [(usize, usize, usize); Level::ALL.len()] {
        match self {
            Self::Trigger => [(1, 2, 3), (1, 4, 5), (1, 6, 7), (2, 7, 8), (2, 9, 10)],
            Self::Extend | Self::Tail => [(1, 3, 3), (2, 3, 4), (2, 5, 6), (3, 6, 7), (4, 7, 8)],
            Self::Dig => [(1, 3, 3), (2, 3, 4), (2, 5, 6), (3, 5, 6), (3, 7, 8)],
            Self::Stairs | Self::Sandwich => {
                [(1, 2, 3), (2, 3, 3), (2, 4, 4), (3, 4, 4), (4, 5, 5)]
            }
            Self::Gtr => [(1, 2, 3), (2, 2, 3), (2, 4, 4), (3, 4, 4), (4, 5, 5)],
            Self::AllClear => [(1, 2, 2), (2, 2, 3), (2, 4, 4), (3, 4, 5), (4, 5, 6)],
        }
    }

    /// Most drafts with many pairs have too many solutions. So the top levels can fall back on
    /// their longest chain with a pair fewer.
    pub(super) fn recipe(self, level: Level, falls_back: bool, random: &mut Random) -> Recipe {
        let (pairs, shortest, longest) = self.sizes()[level.number() - 1];
        if falls_back && level.number() >= 4 {
            return Recipe { theme: self, level, pairs: pairs - 1, steps: longest };
        }
        Recipe { theme: self, level, pairs, steps: shortest + random.below(longest - shortest + 1) }
    }
}

impl Recipe {
    /// The most pieces of the queue that may be of no use. Each multiplies the solutions.
    pub fn spares(self) -> usize {
        match self.theme {
            Theme::Trigger => self.pairs,
            Theme::AllClear => 0,
            _ => usize::from(self.pairs < 4),
        }
    }

    /// The fewest steps that the player adds to a head or a tail.
    pub fn least_added(self) -> usize {
        if self.pairs < 4 { 1 } else { 2 }
    }
}
