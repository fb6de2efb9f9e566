//! The rectangle of cells under boards, shapes and regions.

use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

/// A cell's place, counted from the top left. Points sort in reading order; in JSON one is `[x, y]`.
///
/// ```
/// use popomino_core::Point;
///
/// assert!(Point::new(5, 0) < Point::new(0, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "[number, number]"))]
pub struct Point {
    /// The row.
    pub y: usize,
    /// The column.
    pub x: usize,
}

impl Point {
    /// The point in column `x` and row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { y, x }
    }

    /// The point `dx` to the right and `dy` down, unless that is past the top or left edge.
    pub fn offset(self, dx: isize, dy: isize) -> Option<Self> {
        Some(Self::new(self.x.checked_add_signed(dx)?, self.y.checked_add_signed(dy)?))
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

/// A rectangle of values, indexed by [`Point`].
///
/// ```
/// use popomino_core::{Grid, Point};
///
/// let mut grid = Grid::filled(3, 2, false);
/// grid[Point::new(2, 1)] = true;
/// assert_eq!(grid.get(Point::new(2, 1)), Some(true));
/// assert_eq!(grid.get(Point::new(3, 1)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(width: usize, height: usize, value: T) -> Self {
        Self { width, height, cells: vec![value; width * height] }
    }

    /// The value at `point`, or `None` outside the grid.
    pub fn get(&self, point: Point) -> Option<T> {
        self.contains(point).then(|| self[point])
    }
}

impl<T> Grid<T> {
    /// A grid with whatever `value_at` gives for each point.
    pub fn from_fn(width: usize, height: usize, mut value_at: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        for y in 0..height {
            cells.extend((0..width).map(|x| value_at(Point::new(x, y))));
        }
        Self { width, height, cells }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Whether `point` lies in the grid.
    pub fn contains(&self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// Every point, in reading order.
    pub fn points(&self) -> impl DoubleEndedIterator<Item = Point> + use<T> {
        let width = self.width;
        (0..self.cells.len()).map(move |index| Point::new(index % width, index / width))
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1))
    }

    /// The points of the grid that share an edge with `point`.
    pub fn neighbors(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        let (width, height) = (self.width, self.height);
        [(0, -1), (-1, 0), (1, 0), (0, 1)]
            .into_iter()
            .filter_map(move |(dx, dy)| point.offset(dx, dy))
            .filter(move |next| next.x < width && next.y < height)
    }
}

impl<T: Copy + PartialEq> Grid<T> {
    /// The edge-connected areas of equal value among the points that `include` accepts.
    /// Areas come in reading order of their first point.
    pub fn areas(&self, include: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
        let mut unseen = Grid::from_fn(self.width, self.height, include);
        let mut areas = Vec::new();
        for start in self.points() {
            if !std::mem::take(&mut unseen[start]) {
                continue;
            }
            let mut area = vec![start];
            let mut visited = 0;
            while let Some(&point) = area.get(visited) {
                visited += 1;
                for next in self.neighbors(point) {
                    if self[next] == self[start] && std::mem::take(&mut unseen[next]) {
                        area.push(next);
                    }
                }
            }
            areas.push(area);
        }
        areas
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        debug_assert!(point.x < self.width);
        &self.cells[point.y * self.width + point.x]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        debug_assert!(point.x < self.width);
        &mut self.cells[point.y * self.width + point.x]
    }
}
