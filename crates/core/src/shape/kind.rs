//! When two shapes count as the same.

use std::str::FromStr;

use super::ShapeError;

/// Which moves leave a shape the same shape. Shifting always does.
///
/// ```
/// use popomino_core::shape::{self, Kind};
///
/// let tetrominoes = Kind::ALL.map(|kind| shape::list(4, kind).unwrap().count());
/// assert_eq!(tetrominoes, [7, 5, 19]);
/// assert_eq!(Kind::from_name("free"), Some(Kind::Free));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Turning does, but flipping over does not, as in Tetris.
    #[default]
    OneSided,
    /// Turning and flipping over both do.
    Free,
    /// Neither does.
    Fixed,
}

impl Kind {
    /// Every kind, the default first.
    pub const ALL: [Self; 3] = [Self::OneSided, Self::Free, Self::Fixed];

    /// `one-sided`, `free` or `fixed`.
    pub fn name(self) -> &'static str {
        match self {
            Self::OneSided => "one-sided",
            Self::Free => "free",
            Self::Fixed => "fixed",
        }
    }

    /// The kind with that [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

impl FromStr for Kind {
    type Err = ShapeError;

    fn from_str(name: &str) -> Result<Self, ShapeError> {
        Self::from_name(name).ok_or_else(|| ShapeError::UnknownKind { kind: name.to_owned() })
    }
}
