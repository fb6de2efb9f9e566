//! Folds a hexomino round a cube, by rolling a die over it.

use crate::Point;
use crate::shape::Shape;

pub(super) const FACES: usize = 6;

/// Where one cell of a hexomino lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub cell: Point,
    /// From 1 to 6. Opposite faces add up to seven.
    pub number: u8,
    /// Whether another cell lands there too.
    pub overlaps: bool,
}

/// The face of each cell, or `None` if `shape` is no hexomino.
///
/// Only three faces meet at a corner of a cube, so four cells round a point have to be slit apart
/// there, and two of them overlap.
pub fn fold(shape: &Shape) -> Option<Vec<Face>> {
    if shape.size() != FACES {
        return None;
    }
    let grid = shape.grid();
    let mut rolled = vec![(shape.cells().next()?, Die { down: 1, east: 2, south: 3 })];
    for index in 0..FACES {
        let (from, die) = rolled[index];
        for to in grid.neighbors(from).filter(|&to| grid[to]) {
            if rolled.iter().all(|&(reached, _)| reached != to) {
                rolled.push((to, die.rolled(from, to)));
            }
        }
    }
    let cells_on = |number| rolled.iter().filter(|(_, die)| die.down == number).count();
    let face =
        |&(cell, Die { down, .. })| Face { cell, number: down, overlaps: cells_on(down) > 1 };
    Some(rolled.iter().map(face).collect())
}

pub(super) fn is_net(shape: &Shape) -> bool {
    fold(shape).is_some_and(|faces| faces.iter().all(|face| !face.overlaps))
}

/// The numbers on three faces, which tell those opposite.
#[derive(Clone, Copy)]
struct Die {
    down: u8,
    east: u8,
    south: u8,
}

impl Die {
    fn rolled(self, from: Point, to: Point) -> Self {
        let Self { down, east, south } = self;
        let opposite = |number| 7 - number;
        if to.x > from.x {
            Self { down: east, east: opposite(down), south }
        } else if to.x < from.x {
            Self { down: opposite(east), east: down, south }
        } else if to.y > from.y {
            Self { down: south, east, south: opposite(down) }
        } else {
            Self { down: opposite(south), east, south: down }
        }
    }
}
