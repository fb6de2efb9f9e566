//! The turns and mirrors that carry a region onto itself.

use rustc_hash::FxHashSet;

use crate::Point;
use crate::shape::Shape;
use crate::tiling::Document;
use crate::tiling::cells::Cells;
use crate::tiling::problem::{Kind, Problem};

/// Acts within a bounding box: first the exchange of the axes, then the reversal of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tiling) struct Symmetry {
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
        let clues: FxHashSet<Vec<Point>> =
            document.clues.iter().map(|clue| clue.cells(&document.pieces)).collect();
        let shapes = || document.pieces.iter().map(|piece| &piece.shape);
        Self::of_cells(&Cells::of(&document.region))
            .filter(|symmetry| clues.iter().all(|clue| clues.contains(&symmetry.image(clue))))
            .filter(|symmetry| document.turn || shapes().all(|it| symmetry.shape(it) == *it))
            .collect()
    }

    /// The half turn and the clockwise quarter turn, if the cells and the pieces allow them.
    pub fn turns_of(problem: &Problem) -> Vec<Self> {
        let is_allowed = |symmetry: &Self| {
            let allows = |kind: &Kind| kind.forms.contains(&symmetry.shape(&kind.forms[0]));
            symmetry.reverses_x && !symmetry.is_mirror() && problem.kinds.iter().all(allows)
        };
        Self::of_cells(&problem.cells).filter(is_allowed).collect()
    }

    /// Turns a rectangle of that `height` clockwise, and leaves it in the top left corner.
    pub fn quarter_turn(height: usize) -> Self {
        let last = Point::new(height - 1, 0);
        Self { last, transposes: true, reverses_x: true, ..Self::default() }
    }

    fn of_cells(cells: &Cells) -> impl Iterator<Item = Self> {
        let (first, last) = cells.bounds().unwrap_or_default();
        let is_square = last.x - first.x == last.y - first.y;
        let candidates = (0..if is_square { 8 } else { 4 }).map(move |bits| Self {
            first,
            last,
            reverses_x: bits & 1 != 0,
            reverses_y: bits & 2 != 0,
            transposes: bits & 4 != 0,
        });
        candidates.filter(|it| cells.points().all(|cell| cells.contains(it.apply(cell))))
    }

    /// What becomes of `shape`, wherever it lies.
    pub fn shape(self, shape: &Shape) -> Shape {
        let shape = if self.transposes { shape.turned().mirrored() } else { shape.clone() };
        let shape = if self.reverses_y { shape.turned().turned() } else { shape };
        if self.reverses_x == self.reverses_y { shape } else { shape.mirrored() }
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
