//! How a piece is turned and flipped.

use crate::shape::Shape;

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

    pub(crate) fn new(flipped: bool, turns: usize) -> Self {
        Self(usize::from(flipped) * Self::TURNS + turns % Self::TURNS)
    }

    pub(crate) fn turns(self) -> usize {
        self.0 % Self::TURNS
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
