//! How a printed page is divided among the shapes of a list.

use popomino_core::internal::listing::Query;
use popomino_core::shape::{Kind, Shape};

use super::look::span;

/// 191 × 254 mm, which fits within the margins of both A4 and Letter.
pub(super) const PAGE_WIDTH: u64 = 720;
pub(super) const PAGE_HEIGHT: u64 = 960;
pub(super) const HEADER: u64 = 44;
/// More would make the cells too small to print.
const MOST_COLUMNS: u64 = 14;
const MOST_ROWS: u64 = 17;
/// 10 mm.
const LARGEST_CELL: f32 = 37.8;
/// The share of a slot's width that a shape may take.
const FILL: f32 = 0.88;
/// The room under a shape, in sizes of its label's font.
const LABEL_ROOM: f32 = 2.0;

/// Equal rectangles in rows, each for a shape over its label.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slots {
    pub columns: u64,
    pub rows: u64,
    /// How many cells a slot has room for at the list's scale.
    across: usize,
    down: usize,
}

impl Slots {
    /// Those that give `count` shapes the largest cells on one page, or else the most that fit.
    pub fn new(query: &Query, count: u64) -> Self {
        let n = query.n;
        let across = span(n, 1, 1);
        // Only a fixed list has shapes that stand on their short side.
        let down = if query.kind == Kind::Fixed { across } else { across.min(n.div_ceil(2)) };
        let in_columns =
            |columns| Self { columns, rows: count.div_ceil(columns).max(1), across, down };
        let one_page = (1..=MOST_COLUMNS).map(in_columns).filter(|slots| slots.rows <= MOST_ROWS);
        // Of equals, `max_by` takes the last, which has the most columns.
        let best = one_page.max_by(|a, b| a.common_cell().total_cmp(&b.common_cell()));
        best.unwrap_or(Self { columns: MOST_COLUMNS, rows: MOST_ROWS, across, down })
    }

    pub fn width(self) -> u64 {
        PAGE_WIDTH / self.columns
    }

    /// A short list stays at the top of its page.
    pub fn height(self) -> u64 {
        let ample = (self.down + 1) as f32 * LARGEST_CELL + self.label_room();
        ((PAGE_HEIGHT - HEADER) / self.rows).min(ample as u64)
    }

    pub fn font_size(self) -> u64 {
        (self.width() / 10).clamp(7, 13)
    }

    pub fn label_room(self) -> f32 {
        LABEL_ROOM * self.font_size() as f32
    }

    /// The side of a cell of `shape`, which is less than the others' only if it is very long.
    pub fn cell_for(self, shape: &Shape) -> f32 {
        self.common_cell().min(self.cell(shape.width(), shape.height()))
    }

    fn common_cell(self) -> f32 {
        self.cell(self.across, self.down).min(LARGEST_CELL)
    }

    fn cell(self, across: usize, down: usize) -> f32 {
        let (width, height) =
            (FILL * self.width() as f32, self.height() as f32 - self.label_room());
        (width / across as f32).min(height / down as f32)
    }
}

#[cfg(test)]
mod tests {
    use popomino_core::internal::shape::Filter;
    use popomino_core::shape;

    use super::*;

    #[test]
    fn every_shape_fits_its_slot_and_a_list_of_one_page_fills_most_of_it() {
        for (n, kind) in (1..=8).flat_map(|n| Kind::ALL.map(|kind| (n, kind))) {
            let shapes: Vec<Shape> = shape::list(n, kind).unwrap().collect();
            let query = Query::new(n, kind, Filter::default()).unwrap();
            let slots = Slots::new(&query, shapes.len() as u64);
            for shape in &shapes {
                let cell = slots.cell_for(shape);
                assert!(cell * shape.width() as f32 <= slots.width() as f32);
                assert!(cell * shape.height() as f32 + 1.0 <= slots.height() as f32);
            }
            let used = HEADER + slots.rows * slots.height();
            assert!(used <= PAGE_HEIGHT);
            assert!(used > PAGE_HEIGHT * 9 / 10 || slots.common_cell() == LARGEST_CELL);
        }
    }
}
