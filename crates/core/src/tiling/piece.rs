//! Pieces, and where they lie.

use super::Pose;
use super::cells::cells_at;
use crate::Point;
use crate::shape::Shape;

/// How many copies of a piece there are.
///
/// ```
/// use popomino_core::tiling::Supply;
///
/// assert_eq!(Supply::Count(3).limit(), Some(3));
/// assert_eq!(Supply::Any.limit(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Supply {
    /// This many, at least one.
    Count(usize),
    /// As many as it takes.
    Any,
}

impl Supply {
    /// The number of copies, unless there is no end to them.
    pub fn limit(self) -> Option<usize> {
        match self {
            Self::Count(count) => Some(count),
            Self::Any => None,
        }
    }

    /// How many copies it takes to have used the piece up.
    pub(super) fn least(self) -> usize {
        self.limit().unwrap_or(1)
    }
}

/// A shape to tile with.
///
/// ```
/// use popomino_core::shape::Shape;
/// use popomino_core::tiling::{Piece, Supply, parse_pieces};
///
/// let tee = Shape::from_name("T4").unwrap();
/// assert_eq!(parse_pieces("T4:any")?, [Piece::new(tee, Supply::Any)]);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// The shape, before it is turned or flipped.
    pub shape: Shape,
    /// How many copies there are.
    pub supply: Supply,
    /// What its owner calls it. It is plain text, never markup.
    pub name: Option<String>,
    /// What a copy is [worth](Self::worth), if not its area.
    pub value: Option<u32>,
}

impl Piece {
    /// A `supply` of copies of `shape`.
    pub fn new(shape: Shape, supply: Supply) -> Self {
        Self { shape, supply, name: None, value: None }
    }
}

/// One copy of a piece, lying in the region.
///
/// ```
/// use popomino_core::tiling::{Document, Search, parse_pieces};
/// use popomino_core::{Grid, Job, Point};
///
/// let mut document = Document::new(Grid::filled(1, 2, true))?;
/// document.pieces = parse_pieces("I2")?;
/// let domino = Search::new(&document, 0..1)?.run().tilings[0][0];
/// assert_eq!(domino.piece, 0);
/// assert_eq!(domino.cells(&document.pieces), [Point::new(0, 0), Point::new(0, 1)]);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// Its index in the document's pieces.
    pub piece: usize,
    /// How it is turned and flipped.
    pub pose: Pose,
    /// The top left corner of its bounding box.
    pub at: Point,
}

impl Placement {
    /// The piece of that index in `pose`, with the top left corner of its bounding box `at` a cell.
    pub fn new(piece: usize, pose: Pose, at: Point) -> Self {
        Self { piece, pose, at }
    }

    /// The cells that it covers, in reading order.
    ///
    /// # Panics
    ///
    /// If `pieces` does not have its piece.
    pub fn cells(&self, pieces: &[Piece]) -> Vec<Point> {
        cells_at(&self.pose.of(&pieces[self.piece].shape), self.at).collect()
    }
}
