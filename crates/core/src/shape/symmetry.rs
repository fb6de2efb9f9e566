//! The eight ways in which a polyomino can be symmetric.

use std::str::FromStr;

use super::{Kind, ShapeError};
use crate::Error;

/// The turns and mirrors that leave a shape as it is.
///
/// ```
/// use popomino_core::shape::{Shape, Symmetry};
///
/// let symmetry = Shape::from_name("S4").unwrap().symmetry();
/// assert_eq!(symmetry, Symmetry::HalfTurn);
/// assert!(symmetry.is_chiral());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum Symmetry {
    /// None do, as with `L4`.
    None,
    /// One mirror along the grid, as with `T4`.
    Mirror,
    /// One diagonal mirror, as with `W5`.
    Diagonal,
    /// The half turn, as with `S4`.
    HalfTurn,
    /// Both mirrors along the grid, and so the half turn, as with `I4`.
    TwoMirrors,
    /// Both diagonal mirrors, and so the half turn.
    TwoDiagonals,
    /// Every turn but no mirror, as with a pinwheel.
    QuarterTurn,
    /// Every turn and mirror, as with `O4`.
    Full,
}

/// Which moves were found to leave a shape as it is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Invariance {
    pub mirror: bool,
    pub diagonal: bool,
    pub half_turn: bool,
    pub quarter_turn: bool,
}

impl Symmetry {
    pub(super) fn of(moves: Invariance) -> Self {
        match moves {
            Invariance { quarter_turn: true, mirror: true, .. } => Self::Full,
            Invariance { quarter_turn: true, .. } => Self::QuarterTurn,
            Invariance { half_turn: true, mirror: true, .. } => Self::TwoMirrors,
            Invariance { half_turn: true, diagonal: true, .. } => Self::TwoDiagonals,
            Invariance { half_turn: true, .. } => Self::HalfTurn,
            Invariance { mirror: true, .. } => Self::Mirror,
            Invariance { diagonal: true, .. } => Self::Diagonal,
            _ => Self::None,
        }
    }

    /// Every class, from the least symmetric to the most. Links store an index into this list.
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::Mirror,
        Self::Diagonal,
        Self::HalfTurn,
        Self::TwoMirrors,
        Self::TwoDiagonals,
        Self::QuarterTurn,
        Self::Full,
    ];

    /// The class's name on the command line, such as `half-turn`.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
            Self::HalfTurn => "half-turn",
            Self::TwoMirrors => "two-mirrors",
            Self::TwoDiagonals => "two-diagonals",
            Self::QuarterTurn => "quarter-turn",
            Self::Full => "full",
        }
    }

    /// Whether no turn of such a shape is its mirror image.
    pub fn is_chiral(self) -> bool {
        matches!(self, Self::None | Self::HalfTurn | Self::QuarterTurn)
    }

    /// How many turns of one side of a free shape a list of `kind` tells apart.
    pub(super) fn turns(self, kind: Kind) -> usize {
        match (kind, self) {
            (Kind::Fixed, Self::None | Self::Mirror | Self::Diagonal) => 4,
            (Kind::Fixed, Self::HalfTurn | Self::TwoMirrors | Self::TwoDiagonals) => 2,
            _ => 1,
        }
    }

    /// How many sides of a free shape a list of `kind` tells apart.
    pub(super) fn sides(self, kind: Kind) -> usize {
        if kind != Kind::Free && self.is_chiral() { 2 } else { 1 }
    }

    /// How many times a free shape appears in a list of `kind`.
    pub(super) fn copies(self, kind: Kind) -> usize {
        self.sides(kind) * self.turns(kind)
    }
}

/// Reads a [`name`](Symmetry::name).
impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|class| class.name() == name).ok_or_else(|| {
            let known = Self::ALL.map(Self::name).join(", ");
            ShapeError::UnknownSymmetry { name: name.to_owned(), known }.into()
        })
    }
}
