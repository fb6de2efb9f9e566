//! Rotations as falling-block games keep them.

use super::Shape;
use crate::{Grid, Point};

impl Shape {
    /// The shape in the smallest square that holds it, after 0 to 3 quarter turns clockwise about
    /// the square's centre.
    pub fn turns_in_square(&self) -> [Grid<bool>; 4] {
        let side = self.width().max(self.height());
        let left = self.margin(side, self.width(), |cell| cell.x);
        let top = self.margin(side, self.height(), |cell| cell.y);
        let mut square = Grid::filled(side, side, false);
        for cell in self.cells() {
            square[Point::new(left + cell.x, top + cell.y)] = true;
        }
        std::array::from_fn(|_| {
            let turned = Grid::from_fn(side, side, |to| square[Point::new(to.y, side - 1 - to.x)]);
            std::mem::replace(&mut square, turned)
        })
    }

    /// The blank lines before the shape that bring its weight nearest the square's centre, so that
    /// it wobbles least as it turns. Of two as good, it is the fewer.
    fn margin(&self, side: usize, length: usize, coordinate: fn(Point) -> usize) -> usize {
        let off_centre = |margin: &usize| {
            let doubled: usize = self.cells().map(|cell| 2 * (margin + coordinate(cell)) + 1).sum();
            doubled.abs_diff(side * self.size())
        };
        (0..=side - length).min_by_key(off_centre).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shape::{Kind, list};

    fn spelled(name: &str) -> [String; 4] {
        let row = |row: &[bool]| row.iter().map(|&cell| if cell { '1' } else { '0' }).collect();
        let squares = Shape::from_name(name).unwrap().turns_in_square();
        squares.map(|square| square.rows().map(row).collect::<Vec<String>>().join("_"))
    }

    #[test]
    fn tetrominoes_turn_about_the_centres_that_players_know() {
        assert_eq!(
            spelled("111_010"),
            ["000_111_010", "010_110_010", "010_111_000", "010_011_010"]
        );
        assert_eq!(
            spelled("011_110"),
            ["011_110_000", "010_011_001", "000_011_110", "100_110_010"]
        );
        assert_eq!(spelled("1111")[..2], ["0000_1111_0000_0000", "0010_0010_0010_0010"]);
        assert_eq!(spelled("11_11"), ["11_11"; 4]);
    }

    #[test]
    fn each_square_holds_the_next_turn() {
        for shape in list(6, Kind::Fixed).unwrap() {
            let turns = shape.turns().into_iter().cycle();
            for (square, turn) in shape.turns_in_square().iter().zip(turns) {
                assert_eq!(Shape::from_grid(square), Some(turn));
            }
        }
    }
}
