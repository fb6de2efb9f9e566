//! The square's eight symmetries.

use crate::shape::Shape;

/// One of the eight ways to lay a shape down: flipped left to right or not, then turned clockwise.
///
/// ```
/// use popomino_core::{shape::Shape, tiling::Pose};
///
/// let shape = Shape::from_name("L4").unwrap();
/// assert_eq!(Pose::default().turned().of(&shape), shape.turned());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pose(pub(crate) usize);

impl Pose {
    const TURNS: usize = 4;
    pub(crate) const COUNT: usize = 2 * Self::TURNS;
    pub(crate) const QUARTER_TURN: Self = Self::new(false, 1);
    pub(crate) const HALF_TURN: Self = Self::new(false, 2);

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
        Self::QUARTER_TURN.after(self)
    }

    /// The pose after flipping what is seen left to right.
    pub fn flipped(self) -> Self {
        Self::new(true, 0).after(self)
    }

    /// `shape` in this pose.
    pub fn of(self, shape: &Shape) -> Shape {
        let face = if self.is_flipped() { shape.mirrored() } else { shape.clone() };
        (0..self.turns()).fold(face, |shape, _| shape.turned())
    }

    pub(crate) const fn new(flipped: bool, turns: usize) -> Self {
        Self(flipped as usize * Self::TURNS + turns % Self::TURNS)
    }

    pub(crate) fn turns(self) -> usize {
        self.0 % Self::TURNS
    }

    /// What `first` and then this one come to.
    pub(crate) fn after(self, first: Self) -> Self {
        let earlier = if self.is_flipped() { Self::TURNS - first.turns() } else { first.turns() };
        Self::new(self.is_flipped() != first.is_flipped(), self.turns() + earlier)
    }

    /// Where a point goes, about the origin. Rows count downwards.
    pub(crate) fn carry(self, x: i32, y: i32) -> (i32, i32) {
        let x = if self.is_flipped() { -x } else { x };
        match self.turns() {
            0 => (x, y),
            1 => (-y, x),
            2 => (-x, -y),
            _ => (y, -x),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Point;

    #[test]
    fn turning_and_flipping_act_on_what_is_seen() {
        let shape = Shape::from_name("F5").unwrap();
        for pose in Pose::all(true) {
            assert_eq!(pose.turned().of(&shape), pose.of(&shape).turned());
            assert_eq!(pose.flipped().of(&shape), pose.of(&shape).mirrored());
            for first in Pose::all(true) {
                assert_eq!(pose.after(first).of(&shape), pose.of(&first.of(&shape)));
            }
        }
    }

    #[test]
    fn a_shape_goes_where_its_cells_do() {
        let shape = Shape::from_name("F5").unwrap();
        for pose in Pose::all(true) {
            let carried = shape.cells().map(|cell| pose.carry(cell.x as i32, cell.y as i32));
            let cells = carried.map(|(x, y)| Point::new((x + 9) as usize, (y + 9) as usize));
            assert_eq!(Shape::from_cells(&Vec::from_iter(cells)), Some(pose.of(&shape)));
        }
    }
}
