//! What a puzzle asks for.

#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod fields;

pub use fields::GoalFields;

use super::{Cell, Color};

/// A puzzle's goal: a target to hit, pieces to clear away, or both on the same move.
///
/// ```
/// use popomino_core::chain::{Comparison, Goal, Measure, Pieces, Target};
///
/// let six_chain = Target::new(Measure::Chain, Comparison::Exact, 6, Pieces::All);
/// let goal = Goal::new(Some(six_chain), Some(Pieces::All)).unwrap();
/// let json = r#"{"kind":"chain","op":"exact","n":6,"clear":"all"}"#;
/// assert_eq!(serde_json::to_string(&goal).unwrap(), json);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goal {
    /// The number to reach.
    pub target: Option<Target>,
    /// The pieces of which none may be left.
    pub clear: Option<Pieces>,
}

impl Goal {
    /// The goal with these halves, or `None` if it would ask for nothing.
    pub fn new(target: Option<Target>, clear: Option<Pieces>) -> Option<Self> {
        (target.is_some() || clear.is_some()).then_some(Self { target, clear })
    }

    /// Whether its number is a 0 that sets no task: every move or every pop meets it, or none can.
    /// Sparing one kind of piece while others go is a task. Links may hold such a goal, but no new
    /// one is made.
    #[doc(hidden)]
    pub fn has_idle_zero(self) -> bool {
        let Some(target) = self.target.filter(|target| target.n == 0) else { return false };
        let is_one_kind = matches!(target.pieces, Pieces::Only(_) | Pieces::Nuisance);
        let can_be_spared = match target.measure {
            Measure::Count => is_one_kind,
            Measure::Place => matches!(target.pieces, Pieces::Only(_)),
            Measure::AccumCount => is_one_kind && self.clear.is_some(),
            _ => false,
        };
        !(can_be_spared && target.comparison == Comparison::Exact)
    }
}

/// A number that a move must reach.
///
/// ```
/// use popomino_core::chain::{Color, Comparison, Measure, Pieces, Target};
///
/// let eight_reds = Target::new(Measure::Count, Comparison::AtLeast, 8, Pieces::Only(Color::Red));
/// assert_eq!(eight_reds.n, 8);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// What is counted.
    pub measure: Measure,
    /// Whether more than `n` will do.
    pub comparison: Comparison,
    /// The number.
    pub n: u16,
    /// Which pieces count, where the measure asks.
    pub pieces: Pieces,
}

impl Target {
    /// A target. `pieces` is dropped if the measure has no use for it.
    pub fn new(measure: Measure, comparison: Comparison, n: u16, pieces: Pieces) -> Self {
        let pieces = if measure.takes_pieces() { pieces } else { Pieces::All };
        Self { measure, comparison, n, pieces }
    }
}

/// What a [`Target`] counts.
///
/// ```
/// use popomino_core::chain::{Comparison, Measure, Pieces, Target};
///
/// // A chain's length is not about any kind of piece.
/// let target = Target::new(Measure::Chain, Comparison::Exact, 3, Pieces::Nuisance);
/// assert_eq!(target.pieces, Pieces::All);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "snake_case"))]
pub enum Measure {
    /// The steps of one chain.
    Chain,
    /// The colours that pop in one step.
    Color,
    /// The pieces removed in one step.
    Count,
    /// The separate groups that pop in one step.
    Place,
    /// The pieces in one group.
    Connection,
    /// The colours that have popped over all moves.
    AccumColor,
    /// The pieces removed over all moves.
    AccumCount,
}

impl Measure {
    /// Every measure. Links store an index into this list, so it only ever grows at its end.
    pub const ALL: &[Self] = &[
        Self::Chain,
        Self::Color,
        Self::Count,
        Self::Place,
        Self::Connection,
        Self::AccumColor,
        Self::AccumCount,
    ];

    /// The measure's name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Chain => "chain",
            Self::Color => "color",
            Self::Count => "count",
            Self::Place => "place",
            Self::Connection => "connection",
            Self::AccumColor => "accum_color",
            Self::AccumCount => "accum_count",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        named(Self::ALL, Self::name, name)
    }

    /// Whether the measure counts only some kind of piece.
    pub(crate) fn takes_pieces(self) -> bool {
        matches!(self, Self::Count | Self::Place | Self::Connection | Self::AccumCount)
    }
}

/// How a count is held against a target's number.
///
/// ```
/// use popomino_core::chain::{Comparison, Goal, Measure, Pieces, Target};
///
/// let long_chain = Target::new(Measure::Chain, Comparison::AtLeast, 5, Pieces::All);
/// let goal = serde_json::to_value(Goal::new(Some(long_chain), None)).unwrap();
/// assert_eq!(goal["op"], "at_least");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "snake_case"))]
pub enum Comparison {
    /// That number and no other.
    Exact,
    /// That number or more.
    AtLeast,
}

impl Comparison {
    /// Every comparison. Links store an index into this list.
    pub const ALL: &[Self] = &[Self::Exact, Self::AtLeast];

    /// The comparison's name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::AtLeast => "at_least",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        named(Self::ALL, Self::name, name)
    }
}

/// The pieces that a goal is about.
///
/// ```
/// use popomino_core::chain::{Color, Goal, Pieces};
///
/// let no_greens_left = Goal::new(None, Some(Pieces::Only(Color::Green)));
/// assert_eq!(serde_json::to_string(&no_greens_left).unwrap(), r#"{"clear":"G"}"#);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(
    feature = "typescript",
    ts(type = r#""all" | "colored" | "nuisance" | "R" | "G" | "B" | "Y" | "P""#)
)]
pub enum Pieces {
    /// Colours and nuisance.
    All,
    /// Any colour.
    Colored,
    /// Nuisance of every kind: plain, hard, point and sun.
    Nuisance,
    /// One colour.
    Only(Color),
}

impl Pieces {
    /// Every choice. Links store an index into this list, so it only ever grows at its end.
    pub const ALL: &[Self] = &[
        Self::All,
        Self::Colored,
        Self::Nuisance,
        Self::Only(Color::Red),
        Self::Only(Color::Green),
        Self::Only(Color::Blue),
        Self::Only(Color::Yellow),
        Self::Only(Color::Purple),
    ];

    /// The choice's name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Colored => "colored",
            Self::Nuisance => "nuisance",
            Self::Only(color) => ["R", "G", "B", "Y", "P"][color as usize],
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        named(Self::ALL, Self::name, name)
    }

    /// Whether `cell` is one of these pieces. No goal counts iron or blocks, since they never go.
    pub(crate) fn includes(self, cell: Cell) -> bool {
        match cell {
            Cell::Empty | Cell::Iron | Cell::Block => false,
            Cell::Color(color) => [Self::All, Self::Colored, Self::Only(color)].contains(&self),
            _ => matches!(self, Self::All | Self::Nuisance),
        }
    }
}

fn named<T: Copy>(all: &[T], name_of: fn(T) -> &'static str, word: &str) -> Option<T> {
    all.iter().copied().find(|&each| name_of(each) == word)
}
