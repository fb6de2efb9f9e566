//! What can be said of any one shape.

use super::symmetry::Invariance;
use super::{Kind, Shape, Symmetry};
use crate::Point;

impl Shape {
    /// The turns and mirrors that leave the shape as it is.
    pub fn symmetry(&self) -> Symmetry {
        let turns = self.turns().len();
        // A mirror and then 0 or 2 quarter turns is a mirror along the grid; with 1 or 3, a diagonal.
        let images = std::iter::successors(Some(self.mirrored()), |image| Some(image.turned()));
        let same: Vec<bool> = images.take(4).map(|image| image == *self).collect();
        Symmetry::of(Invariance {
            mirror: same[0] || same[2],
            diagonal: same[1] || same[3],
            half_turn: turns <= 2,
            quarter_turn: turns == 1,
        })
    }

    /// The number of enclosed gaps. One that is sealed only at a corner counts.
    ///
    /// ```
    /// use popomino_core::shape::Shape;
    ///
    /// assert_eq!(Shape::from_name("111_101_110").unwrap().holes(), 1);
    /// ```
    pub fn holes(&self) -> usize {
        self.hole_areas().len()
    }

    /// The cells of each hole.
    pub(super) fn hole_areas(&self) -> Vec<Vec<Point>> {
        let grid = self.grid();
        let is_inside = |&point: &Point| grid.neighbors(point).count() == 4;
        let mut gaps = grid.areas(|point| !grid[point]);
        gaps.retain(|gap| gap.iter().all(is_inside));
        gaps
    }

    /// The length of the outline, that of the holes included.
    pub fn perimeter(&self) -> usize {
        let grid = self.grid();
        self.cells().map(|cell| 4 - grid.neighbors(cell).filter(|&next| grid[next]).count()).sum()
    }

    /// Every way to lay the shape down that a list of `kind` counts as this shape.
    pub fn orientations(&self, kind: Kind) -> Vec<Self> {
        match kind {
            Kind::OneSided => self.turns(),
            Kind::Free => self.turns_and_flips(),
            Kind::Fixed => vec![self.clone()],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(name: &str) -> Shape {
        Shape::from_name(name).unwrap()
    }

    #[test]
    fn every_orientation_has_the_same_symmetry() {
        let examples = ["L4", "T4", "W5", "S4", "I4", "110_111_011", "0100_0111_1110_0010", "X5"];
        for (name, class) in examples.into_iter().zip(Symmetry::ALL) {
            let images = named(name).turns_and_flips();
            assert_eq!(images.len(), class.copies(Kind::Fixed), "{name}");
            assert!(images.iter().all(|image| image.symmetry() == class), "{name}");
        }
    }

    #[test]
    fn a_bay_is_not_a_hole() {
        assert_eq!(named("U5").holes(), 0);
        assert_eq!(named("11111_10101_11111").holes(), 2);
        assert_eq!(named("1111_1001_1111").holes(), 1);
    }

    #[test]
    fn the_perimeter_runs_round_holes_too() {
        assert_eq!(named("O4").perimeter(), 8);
        assert_eq!(named("111_101_111").perimeter(), 16);
    }
}
