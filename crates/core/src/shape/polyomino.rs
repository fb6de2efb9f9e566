//! One polyomino, of any size.

use std::fmt;

use crate::{Grid, Point};

/// Edge-connected cells, turned a particular way and held in their bounding box.
///
/// ```
/// use popomino_core::shape::Shape;
///
/// let shape = Shape::from_name("J4").unwrap();
/// assert_eq!(shape.to_string(), "#..\n###");
/// assert_eq!(shape.turned().to_string(), "##\n#.\n#.");
/// assert_eq!(shape.mirrored().name(), "L4");
/// assert_eq!((shape.size(), shape.width(), shape.height()), (4, 3, 2));
/// assert_eq!((shape.turns().len(), shape.turns_and_flips().len()), (4, 8));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape(Grid<bool>);

impl Shape {
    /// The shape that `cells` make, wherever they lie. `None` if there are none, or they are apart.
    ///
    /// ```
    /// use popomino_core::{Point, shape::Shape};
    ///
    /// let touching = [Point::new(7, 3), Point::new(8, 3)];
    /// assert_eq!(Shape::from_cells(&touching), Shape::from_name("I2"));
    /// assert_eq!(Shape::from_cells(&[Point::new(0, 0), Point::new(1, 1)]), None);
    /// ```
    pub fn from_cells(cells: &[Point]) -> Option<Self> {
        let left = cells.iter().map(|cell| cell.x).min()?;
        let top = cells.iter().map(|cell| cell.y).min()?;
        let width = cells.iter().map(|cell| cell.x - left).max()?.saturating_add(1);
        let height = cells.iter().map(|cell| cell.y - top).max()?.saturating_add(1);
        // Connected cells cannot span more, and far-flung ones must not cost a huge grid.
        if width.saturating_add(height) > cells.len() + 1 {
            return None;
        }
        let mut grid = Grid::filled(width, height, false);
        for cell in cells {
            grid[Point::new(cell.x - left, cell.y - top)] = true;
        }
        (grid.areas(|point| grid[point]).len() == 1).then_some(Self(grid))
    }

    /// The shape that the cells set in `grid` make.
    pub fn from_grid(grid: &Grid<bool>) -> Option<Self> {
        Self::from_cells(&grid.points().filter(|&point| grid[point]).collect::<Vec<_>>())
    }

    /// The shape of a grid that is known to be the bounding box of connected cells.
    pub(super) fn from_connected(grid: Grid<bool>) -> Self {
        Self(grid)
    }

    /// The bounding box, true where the shape has a cell.
    pub fn grid(&self) -> &Grid<bool> {
        &self.0
    }

    /// The bounding box's width.
    pub fn width(&self) -> usize {
        self.0.width()
    }

    /// The bounding box's height.
    pub fn height(&self) -> usize {
        self.0.height()
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        self.0.points().filter(|&point| self.0[point])
    }

    /// The number of cells.
    pub fn size(&self) -> usize {
        self.cells().count()
    }

    /// The shape after a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let source = |to: Point| self.0[Point::new(to.y, self.height() - 1 - to.x)];
        Self(Grid::from_fn(self.height(), self.width(), source))
    }

    /// The shape flipped left to right.
    pub fn mirrored(&self) -> Self {
        let source = |to: Point| self.0[Point::new(self.width() - 1 - to.x, to.y)];
        Self(Grid::from_fn(self.width(), self.height(), source))
    }

    /// The one, two or four different ways it can be turned, clockwise from this one.
    pub fn turns(&self) -> Vec<Self> {
        let mut turns = vec![self.clone()];
        let mut next = self.turned();
        while next != *self {
            let after = next.turned();
            turns.push(std::mem::replace(&mut next, after));
        }
        turns
    }

    /// Its [`turns`](Self::turns), then those of its mirror image if they are different.
    pub fn turns_and_flips(&self) -> Vec<Self> {
        let mut images = self.turns();
        let mirrored = self.mirrored();
        if !images.contains(&mirrored) {
            images.extend(mirrored.turns());
        }
        images
    }

    /// The rows as text, with the given characters for a cell, a gap and the end of a row.
    pub(super) fn spell(&self, cell: char, gap: char, separator: char) -> String {
        let mut text = String::new();
        for point in self.0.points() {
            if point.x == 0 && point.y > 0 {
                text.push(separator);
            }
            text.push(if self.0[point] { cell } else { gap });
        }
        text
    }
}

/// Rows of `#` and `.`, with no newline after the last.
impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.spell('#', '.', '\n'))
    }
}
