//! When two shapes count as the same.

use std::str::FromStr;

use super::ShapeError;
use crate::Error;

/// Which moves leave a shape the same shape. Shifting always does.
///
/// ```
/// use popomino_core::shape::{self, Kind};
///
/// assert_eq!(shape::list(4, Kind::OneSided)?.count(), 7);
/// assert_eq!(shape::list(4, Kind::Fixed)?.count(), 19);
/// assert_eq!("free".parse(), Ok(Kind::Free));
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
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
    /// Every kind, the default first. Links store an index into this list.
    pub const ALL: [Self; 3] = [Self::OneSided, Self::Free, Self::Fixed];

    /// `one-sided`, `free` or `fixed`.
    pub fn name(self) -> &'static str {
        match self {
            Self::OneSided => "one-sided",
            Self::Free => "free",
            Self::Fixed => "fixed",
        }
    }
}

/// Reads a [`name`](Kind::name).
impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let kind = Self::ALL.into_iter().find(|kind| kind.name() == name);
        kind.ok_or_else(|| ShapeError::UnknownKind { kind: name.to_owned() }.into())
    }
}
