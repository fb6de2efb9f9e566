//! Pieces, and where they lie.

use crate::Point;
use crate::shape::Shape;

/// How many copies of a piece there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// A shape to tile with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The shape, before it is turned or flipped.
    pub shape: Shape,
    /// How many copies there are.
    pub supply: Supply,
}

/// One of the eight ways to lay a shape down: flipped left to right or not, then turned clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pose(pub(super) usize);

impl Pose {
    const TURNS: usize = 4;
    pub(super) const COUNT: usize = 2 * Self::TURNS;

    /// The four turns, then their mirror images if `flip` allows them.
    pub fn all(flip: bool) -> impl Iterator<Item = Self> {
        (0..if flip { Self::COUNT } else { Self::TURNS }).map(Self)
    }

    /// Whether the shape lies on its other face.
    pub fn is_flipped(self) -> bool {
        self.0 >= Self::TURNS
    }

    /// The pose after one more quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self::new(self.is_flipped(), self.turns() + 1)
    }

    /// The pose after flipping what is seen left to right.
    pub fn flipped(self) -> Self {
        Self::new(!self.is_flipped(), Self::TURNS - self.turns())
    }

    /// `shape` in this pose.
    pub fn of(self, shape: &Shape) -> Shape {
        let face = if self.is_flipped() { shape.mirrored() } else { shape.clone() };
        (0..self.turns()).fold(face, |shape, _| shape.turned())
    }

    fn new(flipped: bool, turns: usize) -> Self {
        Self(usize::from(flipped) * Self::TURNS + turns % Self::TURNS)
    }

    fn turns(self) -> usize {
        self.0 % Self::TURNS
    }
}

/// One copy of a piece, lying in the region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Its index in the document's pieces.
    pub piece: usize,
    /// How it is turned and flipped.
    pub pose: Pose,
    /// The top left corner of its bounding box.
    pub at: Point,
}

impl Placement {
    /// The cells that it covers, in reading order.
    ///
    /// # Panics
    ///
    /// If `pieces` does not have its piece.
    pub fn cells(&self, pieces: &[Piece]) -> Vec<Point> {
        let shape = self.pose.of(&pieces[self.piece].shape);
        shape.cells().map(|cell| Point::new(self.at.x + cell.x, self.at.y + cell.y)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_and_flipping_act_on_what_is_seen() {
        let shape = Shape::from_name("F5").unwrap();
        for pose in Pose::all(true) {
            assert_eq!(pose.turned().of(&shape), pose.of(&shape).turned());
            assert_eq!(pose.flipped().of(&shape), pose.of(&shape).mirrored());
        }
    }
}
