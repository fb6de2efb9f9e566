//! Regions to pick from.

use popomino_core::{Grid, Point};

#[derive(Debug)]
pub struct Preset {
    /// The page has words for a name, or else calls the region by its size.
    pub name: &'static str,
    pub width: usize,
    pub height: usize,
    has_cell: fn(usize, usize) -> bool,
}

impl Preset {
    const fn rectangle(width: usize, height: usize) -> Self {
        Self { name: "rectangle", width, height, has_cell: |_, _| true }
    }

    pub fn region(&self) -> Grid<bool> {
        Grid::from_fn(self.width, self.height, |Point { x, y }| (self.has_cell)(x, y))
    }
}

/// All before the diamond have the area of the twelve pentominoes.
pub const PRESETS: [Preset; 11] = [
    Preset::rectangle(10, 6),
    Preset::rectangle(12, 5),
    Preset::rectangle(15, 4),
    Preset::rectangle(20, 3),
    Preset {
        name: "holed",
        width: 8,
        height: 8,
        has_cell: |x, y| !(3..5).contains(&x) || !(3..5).contains(&y),
    },
    Preset { name: "rounded", width: 8, height: 8, has_cell: |x, y| x % 7 != 0 || y % 7 != 0 },
    Preset { name: "slanted", width: 15, height: 6, has_cell: |x, y| (5..15).contains(&(x + y)) },
    Preset { name: "twins", width: 13, height: 5, has_cell: |x, _| x != 6 },
    Preset {
        name: "diamond",
        width: 12,
        height: 12,
        has_cell: |x, y| (2 * x).abs_diff(11) + (2 * y).abs_diff(11) <= 12,
    },
    Preset::rectangle(8, 8),
    Preset::rectangle(30, 30),
];
