//! The turns and mirrors that carry a region onto itself.

use rustc_hash::FxHashSet;

use crate::Point;
use crate::shape::Shape;
use crate::tiling::Document;
use crate::tiling::cells::Cells;

/// Acts within a bounding box: first the exchange of the axes, then the reversal of each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Symmetry {
    first: Point,
    last: Point,
    transposes: bool,
    reverses_x: bool,
    reverses_y: bool,
}

impl Symmetry {
    /// Those of the region that also carry its clues onto clues, and leave as it is each piece
    /// that may not turn. The identity comes first.
    pub fn all_of(document: &Document) -> Vec<Self> {
        let region = Cells::of(&document.region);
        let (first, last) = region.bounds().unwrap_or_default();
        let is_square = last.x - first.x == last.y - first.y;
        let clues: FxHashSet<Vec<Point>> =
            document.clues.iter().map(|clue| clue.cells(&document.pieces)).collect();
        let candidates = (0..if is_square { 8 } else { 4 }).map(|bits| Self {
            first,
            last,
            reverses_x: bits & 1 != 0,
            reverses_y: bits & 2 != 0,
            transposes: bits & 4 != 0,
        });
        let shapes = || document.pieces.iter().map(|piece| &piece.shape);
        candidates
            .filter(|symmetry| region.points().all(|cell| region.contains(symmetry.apply(cell))))
            .filter(|symmetry| clues.iter().all(|clue| clues.contains(&symmetry.image(clue))))
            .filter(|symmetry| document.turn || shapes().all(|shape| symmetry.keeps(shape)))
            .collect()
    }

    fn keeps(self, shape: &Shape) -> bool {
        let last = Point::new(shape.width() - 1, shape.height() - 1);
        let own = Self { first: Point::default(), last, ..self };
        let is_cell = |cell| shape.grid().get(own.apply(cell)) == Some(true);
        (last.x == last.y || !self.transposes) && shape.cells().all(is_cell)
    }

    pub fn is_identity(self) -> bool {
        !(self.transposes || self.reverses_x || self.reverses_y)
    }

    pub fn is_mirror(self) -> bool {
        self.transposes ^ self.reverses_x ^ self.reverses_y
    }

    pub fn apply(self, point: Point) -> Point {
        let (x, y) = (point.x - self.first.x, point.y - self.first.y);
        let (x, y) = if self.transposes { (y, x) } else { (x, y) };
        Point::new(
            if self.reverses_x { self.last.x - x } else { self.first.x + x },
            if self.reverses_y { self.last.y - y } else { self.first.y + y },
        )
    }

    /// Where `cells` go, in reading order.
    pub fn image(self, cells: &[Point]) -> Vec<Point> {
        let mut image: Vec<Point> = cells.iter().map(|&cell| self.apply(cell)).collect();
        image.sort_unstable();
        image
    }

    /// `cells`, which are in reading order, and where they go each time until they come back.
    pub fn orbit(self, cells: Vec<Point>) -> Vec<Vec<Point>> {
        let mut next = self.image(&cells);
        let mut orbit = vec![cells];
        while next != orbit[0] {
            let after = self.image(&next);
            orbit.push(std::mem::replace(&mut next, after));
        }
        orbit
    }
}
