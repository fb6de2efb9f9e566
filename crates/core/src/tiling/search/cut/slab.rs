//! Rectangles that can be cut out of a region from wall to wall, which leaves no awkward corner.

use super::blocks::{Blocks, Size};
use crate::Point;
use crate::tiling::cells::{Cells, MAX_SIDE, ones};

#[derive(Clone, Copy, Debug)]
pub(super) struct Slab {
    pub at: Point,
    pub size: Size,
}

impl Slab {
    /// Those of `cells` that are known to have a tiling.
    pub fn all_in(cells: &Cells, blocks: &Blocks) -> Vec<Self> {
        let flat = between_walls(&cells.rows);
        let upright = between_walls(&columns_of(cells)).into_iter().map(Self::transposed);
        flat.into_iter().chain(upright).filter(|slab| blocks.has(slab.size)).collect()
    }

    fn transposed(self) -> Self {
        Self { at: Point::new(self.at.y, self.at.x), size: (self.size.1, self.size.0) }
    }

    pub fn cut_from(self, cells: &Cells) -> Cells {
        let mut rest = cells.clone();
        let rows = &mut rest.rows[self.at.y..][..self.size.1];
        rows.iter_mut().for_each(|row| *row &= !self.columns());
        rest
    }

    /// Whether any of `cells` lies beside it, or at a corner.
    pub fn touches(self, cells: &Cells) -> bool {
        let around = self.columns() | self.columns() << 1 | self.columns() >> 1;
        let rows = cells.rows.iter().take(self.at.y + self.size.1 + 1);
        rows.skip(self.at.y.saturating_sub(1)).any(|row| row & around != 0)
    }

    fn columns(self) -> u64 {
        u64::MAX >> (64 - self.size.0) << self.at.x
    }
}

/// Where rows in a stack have the very same run of cells, every slab at either end of the stack.
fn between_walls(rows: &[u64]) -> Vec<Slab> {
    let mut slabs = Vec::new();
    for (top, &row) in rows.iter().enumerate() {
        for left in ones(row & !(row << 1)) {
            let width = (row >> left).trailing_ones() as usize;
            let slab = |y, height| Slab { at: Point::new(left, y), size: (width, height) };
            let run = slab(top, 1).columns();
            let has_run = |other: &&u64| **other & (run | run << 1 | run >> 1) == run;
            if rows[..top].last().is_some_and(|above| has_run(&above)) {
                continue;
            }
            let depth = rows[top..].iter().take_while(has_run).count();
            for height in 1..=depth {
                slabs.extend([slab(top, height), slab(top + depth - height, height)]);
            }
        }
    }
    slabs
}

fn columns_of(cells: &Cells) -> Vec<u64> {
    let mut columns = vec![0; MAX_SIDE];
    cells.points().for_each(|cell| columns[cell.x] |= 1 << cell.y);
    columns
}
