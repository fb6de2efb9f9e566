//! The outline of some cells as a word of steps, and which stretches of it fit together.

use super::motion::{Motion, Vector};
use crate::Grid;
use crate::pose::Pose;

/// A stretch of the outline. It may be empty, and may start or end on the second lap.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub start: usize,
    pub length: usize,
}

impl Side {
    pub fn new(start: usize, length: usize) -> Self {
        Self { start, length }
    }

    pub fn end(self) -> usize {
        self.start + self.length
    }

    /// The side of `length` steps that follows this one.
    pub fn then(self, length: usize) -> Self {
        Self::new(self.end(), length)
    }
}

/// How a copy of the shape is laid so that its side `from` runs along the shape's side `onto`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    from: Side,
    onto: Side,
    pub turn: Pose,
}

impl Fit {
    pub fn is_empty(self) -> bool {
        self.from.length == 0
    }
}

/// The outline, clockwise.
#[derive(Debug)]
pub(super) struct Boundary {
    /// The direction of each step, as an index of [`Vector::STEPS`], for two laps.
    word: Vec<u8>,
    /// The cell on the inner side of each step of one lap.
    inside: Vec<Vector>,
}

impl Boundary {
    /// The outline of connected cells, or `None` if they have a hole.
    pub fn of(cells: &[Vector]) -> Option<Self> {
        let (low, high) = Vector::bounds(cells.iter().copied());
        let last = high.seen_from(low);
        let mut grid = Grid::filled(last.x + 1, last.y + 1, false);
        cells.iter().for_each(|cell| grid[cell.seen_from(low)] = true);
        let has = |cell: Vector| grid.get(cell.seen_from(low)) == Some(true);

        let start = (*cells.iter().min()?, 0);
        let (mut cell, mut direction) = start;
        let (mut word, mut inside) = (Vec::new(), Vec::new());
        while word.is_empty() || (cell, direction) != start {
            word.push(direction);
            inside.push(cell);
            let ahead = cell + Vector::STEPS[usize::from(direction)];
            // Turning left first keeps the walk out of a hole that is sealed only at a corner.
            if has(ahead + outwards(direction)) {
                (cell, direction) = (ahead + outwards(direction), (direction + 3) % 4);
            } else if has(ahead) {
                cell = ahead;
            } else {
                direction = (direction + 1) % 4;
            }
        }

        let bare_edges =
            |&cell: &Vector| Vector::STEPS.iter().filter(|&&step| !has(cell + step)).count();
        let perimeter: usize = cells.iter().map(bare_edges).sum();
        (word.len() == perimeter).then(|| Self { word: word.repeat(2), inside })
    }

    /// The number of steps in a lap, which is even.
    pub fn lap(&self) -> usize {
        self.inside.len()
    }

    /// Fits two sides of one length by `quarters` turns. Such copies run along a side in opposite ways.
    pub fn turned(&self, from: Side, onto: Side, quarters: u8) -> Option<Fit> {
        let mut steps = self.steps(from).iter().zip(self.steps(onto).iter().rev());
        let fits = steps.all(|(step, other)| (step + quarters + 2) % 4 == *other);
        fits.then_some(Fit { from, onto, turn: Pose::new(false, quarters.into()) })
    }

    /// Fits two sides of one length by a flip. Such copies run along a side in the same way.
    pub fn flipped(&self, from: Side, onto: Side) -> Option<Fit> {
        let steps = self.steps(from).iter().zip(self.steps(onto));
        let mut sums = steps.map(|(step, other)| (step + other) % 4);
        let quarters = sums.next().unwrap_or(0);
        let fits = sums.all(|sum| sum == quarters);
        // The sums count from a flip from top to bottom, which is half a turn from a pose's.
        fits.then_some(Fit { from, onto, turn: Pose::new(true, usize::from(quarters) + 2) })
    }

    /// The motion that lays the copy of a fit that is not empty.
    pub fn motion(&self, Fit { from, onto, turn }: Fit) -> Motion {
        let met = if turn.is_flipped() { onto.start } else { onto.end() - 1 } % self.lap();
        let outside = self.inside[met] + outwards(self.word[met]);
        Motion::taking(self.inside[from.start % self.lap()], outside, turn)
    }

    fn steps(&self, side: Side) -> &[u8] {
        let start = if side.start < self.lap() { side.start } else { side.start - self.lap() };
        &self.word[start..start + side.length]
    }
}

/// The step out of the shape, across a part of its outline that runs in `direction`.
fn outwards(direction: u8) -> Vector {
    Vector::STEPS[usize::from(direction + 3) % 4]
}
