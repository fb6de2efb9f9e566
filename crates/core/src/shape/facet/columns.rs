//! Tests that read a shape as its columns, each with a bit for each cell.

use crate::shape::Shape;

/// No drawing is taller than a column has bits.
pub(super) fn of(shape: &Shape) -> Vec<u64> {
    let mut columns = vec![0; shape.width()];
    shape.cells().for_each(|cell| columns[cell.x] |= 1 << cell.y);
    columns
}

pub(super) fn is_convex(columns: &[u64]) -> bool {
    let (mut previous, mut ended_rows) = (0, 0);
    for &column in columns {
        let runs = (column & !(column << 1)).count_ones();
        if runs > 1 || column & ended_rows != 0 {
            return false;
        }
        ended_rows |= previous & !column;
        previous = column;
    }
    true
}

/// Connected cells have no cycle if there is one join fewer than there are cells.
pub(super) fn is_tree(columns: &[u64]) -> bool {
    let (mut previous, mut cells, mut joins) = (0, 0, 0);
    for &column in columns {
        cells += column.count_ones();
        joins += (column & (column << 1)).count_ones() + (column & previous).count_ones();
        previous = column;
    }
    joins + 1 == cells
}
