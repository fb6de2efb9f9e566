//! Grows the symmetric shapes of one bounding box, without meeting the others.
//!
//! A pose that leaves a shape as it is carries each cell onto others, its orbit, which are filled
//! together. The box is still filled from the left, but a column is free only in the orbits that
//! start there. The rest of it was decided by the columns before.

use super::canonical::Columns;
use super::frontier::Frontier;
use crate::Point;
use crate::shape::{Bounds, Symmetry};
use crate::tiling::Pose;

/// The columns of some symmetric shapes of `n` cells that fill `bounds`, in descending order. They
/// include the greatest pose of every shape of `classes`, which must not include `none`.
pub(super) fn symmetric_paths(n: usize, bounds: Bounds, classes: &[Symmetry]) -> Vec<Columns> {
    let keeps_box = |pose: &Pose| pose.turns().is_multiple_of(2) || bounds.width == bounds.height;
    let is_wanted = |pose: &Pose| classes.iter().any(|&class| is_grown_by(class, *pose));
    let mut paths = Vec::new();
    for pose in Pose::all(true).filter(keeps_box).filter(is_wanted) {
        let choices: Vec<_> = (0..bounds.width).map(|x| choices(x, n, bounds, pose)).collect();
        let mut growth = Growth { n, bounds, choices: &choices, paths: &mut paths };
        growth.fill(0, Cells::default(), Frontier::default(), 0);
    }
    paths.sort_unstable_by(|one, other| other.cmp(one));
    paths.dedup();
    paths
}

/// However a shape of `class` lies, one of these poses leaves it as it is.
fn is_grown_by(class: Symmetry, pose: Pose) -> bool {
    match (pose.is_flipped(), pose.turns()) {
        (true, 0 | 2) => class == Symmetry::Mirror,
        (true, _) => class == Symmetry::Diagonal,
        (false, 1) => matches!(class, Symmetry::QuarterTurn | Symmetry::Full),
        (false, 2) => {
            matches!(class, Symmetry::HalfTurn | Symmetry::TwoMirrors | Symmetry::TwoDiagonals)
        }
        (false, _) => false,
    }
}

/// Whole orbits.
#[derive(Clone, Copy, Default)]
struct Cells {
    columns: Columns,
    size: usize,
}

impl Cells {
    fn orbit(mut cell: Point, bounds: Bounds, pose: Pose) -> Self {
        let mut orbit = Self::default();
        while !orbit.contains(cell) {
            orbit.columns[cell.x] |= 1 << cell.y;
            orbit.size += 1;
            cell = image(cell, bounds, pose);
        }
        orbit
    }

    fn contains(&self, cell: Point) -> bool {
        self.columns[cell.x] >> cell.y & 1 == 1
    }

    /// The two must have no cell in common.
    fn with(&self, other: &Self) -> Self {
        let columns = std::array::from_fn(|x| self.columns[x] | other.columns[x]);
        Self { columns, size: self.size + other.size }
    }
}

/// A pose turns about the middle of the box, which is a whole point when all is doubled.
fn image(cell: Point, Bounds { width, height }: Bounds, pose: Pose) -> Point {
    let (right, bottom) = (width as i32 - 1, height as i32 - 1);
    let (x, y) = pose.carry(2 * cell.x as i32 - right, 2 * cell.y as i32 - bottom);
    Point::new((x + right) as usize / 2, (y + bottom) as usize / 2)
}

/// Every choice among the orbits that start in column `x`, up to `n` cells, the smallest first.
fn choices(x: usize, n: usize, bounds: Bounds, pose: Pose) -> Vec<Cells> {
    let mut choices = vec![Cells::default()];
    for y in 0..bounds.height {
        let orbit = Cells::orbit(Point::new(x, y), bounds, pose);
        let is_earlier = orbit.columns[..x].iter().any(|&column| column != 0);
        if is_earlier || orbit.columns[x].trailing_zeros() as usize != y {
            continue;
        }
        let larger = choices.iter().map(|choice| choice.with(&orbit));
        let affordable: Vec<_> = larger.filter(|choice| choice.size <= n).collect();
        choices.extend(affordable);
    }
    choices.sort_unstable_by_key(|choice| choice.size);
    choices
}

struct Growth<'a> {
    n: usize,
    bounds: Bounds,
    /// For each column.
    choices: &'a [Vec<Cells>],
    paths: &'a mut Vec<Columns>,
}

impl Growth<'_> {
    /// Tries each choice for column `x`. `behind` of the `filled` cells are in the columns before.
    fn fill(&mut self, x: usize, filled: Cells, frontier: Frontier, behind: usize) {
        let Self { n, bounds: Bounds { width, height }, choices, .. } = *self;
        if x == width {
            if frontier.is_whole(height) {
                self.paths.push(filled.columns);
            }
            return;
        }
        let largest = |choices: &Vec<Cells>| choices.last().map_or(0, |choice| choice.size);
        let most = n - filled.size;
        let fewest = most.saturating_sub(choices[x + 1..].iter().map(largest).sum());
        let sufficient = &choices[x][choices[x].partition_point(|choice| choice.size < fewest)..];
        for choice in sufficient.iter().take_while(|choice| choice.size <= most) {
            let filled = filled.with(choice);
            let column = filled.columns[x];
            let empty_columns =
                filled.columns[x..width].iter().filter(|&&column| column == 0).count();
            if column == 0 || filled.size + empty_columns > n {
                continue;
            }
            let Some(after) = frontier.then(column, height) else { continue };
            let behind = behind + column.count_ones() as usize;
            if behind + (width - 1 - x) + after.crossings_needed(height) <= n {
                self.fill(x + 1, filled, after, behind);
            }
        }
    }
}
