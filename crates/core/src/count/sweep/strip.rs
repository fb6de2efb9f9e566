//! What a sweep counts: the rules that differ from one kind of strip to another.

use super::bridges::{self, Price};
use super::frontier::Frontier;

/// A strip of the grid, swept from its top row down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::count) enum Strip {
    /// The fixed shapes whose box has a shorter side of `width`.
    Whole { width: u32 },
    /// The shapes with an upright mirror through their cells. Only the right half is drawn, with
    /// the mirror in column 0.
    Mirror { width: u32 },
    /// The shapes with a given diagonal mirror. Only the upper right half is drawn, and the strip
    /// slides one column a row to keep the mirror in column 1. Column 0 is behind the mirror.
    Diagonal { width: u32 },
}

impl Strip {
    /// Every strip that holds some of the fixed shapes of up to `n` cells.
    pub fn all_whole(n: usize) -> impl Iterator<Item = Self> {
        (1..=n.div_ceil(2) as u32).map(|width| Self::Whole { width })
    }

    /// The two strips that hold the mirrored shapes of up to `n` cells.
    pub fn all_mirrored(n: usize) -> [Self; 2] {
        let width = n.div_ceil(2) as u32;
        [Self::Mirror { width }, Self::Diagonal { width: width + 1 }]
    }

    pub(super) fn width(self) -> u32 {
        let (Self::Whole { width } | Self::Mirror { width } | Self::Diagonal { width }) = self;
        width
    }

    /// The frontier above the first row. A half shape has only its mirror to reach.
    pub(super) fn start(self) -> Frontier {
        Frontier { touches_right: !matches!(self, Self::Whole { .. }), ..Frontier::default() }
    }

    fn left_side(self) -> u32 {
        u32::from(matches!(self, Self::Diagonal { .. }))
    }

    /// The cells that a shape gains when one in `column` is filled: it, and its mirror image.
    pub(super) fn weight(self, column: u32) -> u8 {
        if matches!(self, Self::Whole { .. }) || column == self.left_side() { 1 } else { 2 }
    }

    /// Decides the next cell of `column`. `None` is a dead end.
    pub(super) fn advance(self, frontier: Frontier, column: u32, fill: bool) -> Option<Frontier> {
        let ends_row = column + 1 == self.width();
        let next = if !fill {
            frontier.leave(column)?
        } else if column >= self.left_side() {
            Frontier {
                touches_left: frontier.touches_left || column == self.left_side(),
                touches_right: frontier.touches_right || ends_row,
                ..frontier.fill(column)
            }
        } else {
            return None;
        };
        if ends_row { self.end_row(next) } else { Some(next) }
    }

    fn end_row(self, frontier: Frontier) -> Option<Frontier> {
        // Shapes start in the first row, so that each is counted in one position only.
        if frontier.filled == 0 {
            return None;
        }
        Some(match self {
            // A frontier and its mirror image have equally many futures, so one stands for both.
            Self::Whole { width } => {
                std::cmp::min_by_key(frontier, frontier.mirrored(width), |side| side.pack())
            }
            Self::Mirror { .. } => frontier,
            Self::Diagonal { .. } => frontier.shifted_left(),
        })
    }

    /// A price that no way of finishing `frontier` can beat, in cells of the whole shape.
    pub(super) fn price(self, frontier: Frontier, column: u32) -> Price {
        let price = bridges::price(frontier, column, self.width());
        // Each cell of a half counts twice, but for one that may lie on the mirror.
        let unfolded = |cells: u8| Price { cells: (2 * cells).saturating_sub(1), ..price };
        match self {
            Self::Whole { .. } => price,
            // The row after meets a diagonal mirror two columns before the strip's side.
            Self::Diagonal { .. } if !frontier.touches_left => {
                unfolded(price.cells.saturating_sub(2))
            }
            Self::Mirror { .. } | Self::Diagonal { .. } => unfolded(price.cells),
        }
    }

    /// The least height of the shapes counted. Wide shapes are counted as their tall transposes,
    /// which keeps strips narrow.
    pub(super) fn least_height(self) -> u32 {
        if let Self::Whole { width } = self { width } else { 1 }
    }

    /// How many shapes a finished one of `height` rows stands for.
    pub(super) fn copies(self, height: u32) -> u64 {
        match self {
            Self::Whole { width } => u64::from(height >= width) + u64::from(height > width),
            Self::Mirror { .. } | Self::Diagonal { .. } => 1,
        }
    }
}
