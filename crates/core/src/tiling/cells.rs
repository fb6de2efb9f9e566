//! A set of a region's cells, with a machine word for each row.

use crate::shape::Shape;
use crate::{Grid, Point};

/// The longest side of a region, whose rows are words.
pub(super) const MAX_SIDE: usize = u64::BITS as usize;

/// Column `x` is bit `x` of its row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cells {
    pub rows: Vec<u64>,
}

impl Cells {
    pub fn of(grid: &Grid<bool>) -> Self {
        let pack = |row: &[bool]| row.iter().rev().fold(0, |bits, &on| bits << 1 | u64::from(on));
        Self { rows: grid.rows().map(pack).collect() }
    }

    /// No cells, in `height` rows.
    pub fn empty(height: usize) -> Self {
        Self { rows: vec![0; height] }
    }

    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// The cells, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(y, &row)| ones(row).map(move |x| Point::new(x, y)))
    }

    pub fn contains(&self, point: Point) -> bool {
        self.rows[point.y] >> point.x & 1 == 1
    }

    pub fn insert(&mut self, point: Point) {
        self.rows[point.y] |= 1 << point.x;
    }

    pub fn remove(&mut self, point: Point) {
        self.rows[point.y] &= !(1 << point.x);
    }

    /// The top left and bottom right corners of the bounding box.
    pub fn bounds(&self) -> Option<(Point, Point)> {
        let top = self.rows.iter().position(|&row| row != 0)?;
        let bottom = self.rows.iter().rposition(|&row| row != 0)?;
        let columns = self.rows.iter().fold(0, |all, row| all | row);
        let (left, right) = (columns.trailing_zeros(), columns.ilog2());
        Some((Point::new(left as usize, top), Point::new(right as usize, bottom)))
    }

    /// The width and the height of the bounding box.
    pub fn extent(&self) -> (usize, usize) {
        let (first, last) = self.bounds().unwrap_or_default();
        (last.x - first.x + 1, last.y - first.y + 1)
    }

    /// Rows of `width` signs, with `.` where there is no cell.
    pub fn drawn(&self, width: usize, sign_of: impl Fn(Point) -> char) -> Vec<String> {
        let sign = |cell| if self.contains(cell) { sign_of(cell) } else { '.' };
        Grid::from_fn(width, self.rows.len(), sign).rows().map(String::from_iter).collect()
    }

    /// Where the top left corner of `shape` can go so that it lies within these cells.
    pub fn places_for(&self, shape: &Shape) -> Self {
        let mut rows = vec![u64::MAX; self.rows.len()];
        for cell in shape.cells() {
            for (y, row) in rows.iter_mut().enumerate() {
                *row &= self.rows.get(y + cell.y).map_or(0, |below| below >> cell.x);
            }
        }
        Self { rows }
    }

    /// How many more cells lie on one colour of a checkerboard than on the other.
    pub fn imbalance(&self) -> usize {
        const EVEN_COLUMNS: u64 = u64::MAX / 3;
        let rows = self.rows.iter().enumerate();
        let dark: u32 = rows.map(|(y, row)| (row & EVEN_COLUMNS << (y % 2)).count_ones()).sum();
        self.len().abs_diff(2 * dark as usize)
    }

    /// The edge-connected parts, in reading order of their first cells.
    pub fn parts(&self) -> impl Iterator<Item = Self> + use<> {
        let mut rest = self.clone();
        std::iter::from_fn(move || {
            let part = rest.first_part()?;
            rest.rows.iter_mut().zip(&part.rows).for_each(|(row, taken)| *row &= !taken);
            Some(part)
        })
    }

    fn first_part(&self) -> Option<Self> {
        let first = self.points().next()?;
        let mut rows = vec![0; self.rows.len()];
        rows[first.y] = spread(1 << first.x, self.rows[first.y]);
        // A bit for each row that has grown and not yet passed that on.
        let mut grown: u64 = 1 << first.y;
        while let Some(y) = ones(grown).next() {
            grown &= grown - 1;
            for next in [y.wrapping_sub(1), y + 1] {
                let Some(&open) = self.rows.get(next) else { continue };
                let reached = rows[y] & open & !rows[next];
                if reached != 0 {
                    rows[next] |= spread(reached, open);
                    grown |= 1 << next;
                }
            }
        }
        Some(Self { rows })
    }
}

/// The runs of bits in `open` that hold a bit of `seeds`. Each round doubles the reach.
fn spread(mut seeds: u64, open: u64) -> u64 {
    let (mut leftward, mut rightward) = (open, open);
    for reach in [1, 2, 4, 8, 16, 32] {
        seeds |= seeds << reach & leftward | seeds >> reach & rightward;
        leftward &= leftward << reach;
        rightward &= rightward >> reach;
    }
    seeds
}

/// The places of the set bits, from the lowest.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// A cell's place in a list that has room for the widest rows.
pub(super) fn index_of(cell: Point) -> usize {
    cell.y * MAX_SIDE + cell.x
}

/// The top left corner of the bounding box of `cells`.
pub(super) fn corner_of(cells: &[Point]) -> Point {
    let least = |side: fn(&Point) -> usize| cells.iter().map(side).min().unwrap_or(0);
    Point::new(least(|cell| cell.x), least(|cell| cell.y))
}

/// The cells of `shape` when its top left corner is `at`.
pub(super) fn cells_at(shape: &Shape, at: Point) -> impl Iterator<Item = Point> {
    shape.cells().map(move |cell| Point::new(at.x + cell.x, at.y + cell.y))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn parts_are_the_areas_of_the_grid() {
        let mut random = Random::new(1);
        for openness in 4..10 {
            let grid = Grid::from_fn(64, 64, |_| random.below(10) < openness);
            let mut areas = grid.areas(|point| grid[point]);
            areas.iter_mut().for_each(|area| area.sort());
            let parts = Cells::of(&grid).parts().map(|part| part.points().collect::<Vec<_>>());
            assert_eq!(parts.collect::<Vec<_>>(), areas);
        }
    }
}
