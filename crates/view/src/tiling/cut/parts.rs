//! The things to cut: a base, a frame to glue on it, and the pieces.

use popomino_core::shape::Shape;
use popomino_core::tiling::Document;
use popomino_core::{Grid, Point};

use super::lettering::{Line, Text, strokes};
use super::sizes::Sizes;
use crate::tiling::print::holes;
use crate::{Position, outline};

/// What is left between two cuts where cells touch only at a corner.
const CORNER_GAP: f32 = 0.3;
/// Each is a share of a cell's side.
const LINE_MARGIN: f32 = 0.06;
const SIGN_REACH: f32 = 0.15;

/// It is drawn with the top left corner of its first row and column of cells at 0, 0.
#[derive(Debug)]
pub(super) struct Part {
    pub name: &'static str,
    /// It takes up these cells of the sheet, and `rim` around them.
    pub cells: Grid<bool>,
    pub rim: f32,
    /// Closed, with the material on the right hand, in the order to cut them.
    pub outlines: Vec<Line>,
    pub marks: Vec<Line>,
    pub texts: Vec<Text>,
}

impl Part {
    pub fn piece(shape: &Shape, has_arrow: bool, sizes: Sizes) -> Self {
        let cells = shape.grid().clone();
        let margin = sizes.cell * LINE_MARGIN;
        let mut marks = cell_lines(&cells, sizes.cell, margin, |sides| sides == [true, true]);
        if let Some(cell) = shape.cells().next().filter(|_| has_arrow) {
            marks.push(sign(&[(-1.0, 0.5), (0.0, -0.5), (1.0, 0.5)], cell, sizes));
        }
        let outlines = cuts_around(&cells, Position::default(), sizes);
        Self { name: "piece", cells, rim: 0.0, outlines, marks, texts: Vec::new() }
    }
}

/// The cells that take pieces, and the labels, without the empty rows and columns around them.
#[derive(Debug)]
pub(super) struct Tray {
    cells: Grid<bool>,
    labels: Vec<(Point, String)>,
}

impl Tray {
    /// `None` if it has no cells.
    pub fn of(document: &Document, months: &[String]) -> Option<Self> {
        let (whole, labels) = (document.tray(), document.labels_with(months));
        whole.points().find(|&cell| whole[cell])?;
        let used = || whole.points().filter(|&cell| whole[cell] || labels.at(cell).is_some());
        let (left, right) = (used().map(|it| it.x).min()?, used().map(|it| it.x).max()?);
        let (top, bottom) = (used().next()?.y, used().next_back()?.y);
        let cell_at = |cell: Point| whole[Point::new(left + cell.x, top + cell.y)];
        let moved = |(cell, words): &(Point, String)| {
            (Point::new(cell.x - left, cell.y - top), words.clone())
        };
        Some(Self {
            cells: Grid::from_fn(right - left + 1, bottom - top + 1, cell_at),
            labels: labels.all().iter().map(moved).collect(),
        })
    }

    /// A cross shows where an island goes, since the lines around one could be a cell's.
    pub fn base(&self, sizes: Sizes) -> Part {
        let mut base = self.plate("base", true, sizes);
        base.marks.extend(cell_lines(&self.cells, sizes.cell, 0.0, |sides| sides.contains(&true)));
        for cell in holes(&self.cells).concat() {
            let cross = [[(-1.0, -1.0), (1.0, 1.0)], [(-1.0, 1.0), (1.0, -1.0)]];
            base.marks.extend(cross.map(|stroke| sign(&stroke, cell, sizes)));
        }
        base
    }

    pub fn frame(&self, sizes: Sizes) -> Part {
        let is_wall =
            |cell: Point| cell.offset(-1, -1).and_then(|cell| self.cells.get(cell)) != Some(true);
        let walls = Grid::from_fn(self.cells.width() + 2, self.cells.height() + 2, is_wall);
        let mut cuts = cuts_around(&walls, Position::new(-sizes.cell, -sizes.cell), sizes);
        // The last goes around the ring of walls that was added, for which the plate has its rim.
        cuts.pop();
        let mut frame = self.plate("frame", false, sizes);
        frame.outlines.splice(..0, cuts);
        frame
    }

    /// A rectangle with the labels of the cells that take pieces, or else with the others.
    fn plate(&self, name: &'static str, is_floor: bool, sizes: Sizes) -> Part {
        let cells = Grid::filled(self.cells.width(), self.cells.height(), true);
        let (all, rim) = (Vec::from_iter(cells.points()), sizes.rim());
        let outlines = outline(&all, Position::default(), sizes.cell, -rim - sizes.kerf / 2.0);
        let mut plate = Part { name, cells, rim, outlines, marks: Vec::new(), texts: Vec::new() };
        for (cell, words) in self.labels.iter().filter(|(cell, _)| self.cells[*cell] == is_floor) {
            let center = center_of(*cell, sizes);
            match strokes(words, center, sizes.cell) {
                Some(lines) => plate.marks.extend(lines),
                None => plate.texts.push(Text::new(words, center, sizes.cell)),
            }
        }
        plate
    }
}

fn center_of(cell: Point, sizes: Sizes) -> Position {
    Position::new((cell.x as f32 + 0.5) * sizes.cell, (cell.y as f32 + 0.5) * sizes.cell)
}

/// A small line in the middle of `cell`, through points from -1 to 1.
fn sign(points: &[(f32, f32)], cell: Point, sizes: Sizes) -> Line {
    let (center, reach) = (center_of(cell, sizes), sizes.cell * SIGN_REACH);
    points.iter().map(|(x, y)| center.moved(x * reach, y * reach)).collect()
}

/// Where the beam goes to leave `material`. Each cut comes before any that would let it drop out.
///
/// Cells that touch only at a corner both lose that corner, or their cuts would cross, and what
/// stayed would be in a piece's way.
fn cuts_around(material: &Grid<bool>, origin: Position, sizes: Sizes) -> Vec<Line> {
    let is_pinched = |corner: Position| {
        let [x, y] = [corner.x - origin.x, corner.y - origin.y].map(|it| (it / sizes.cell).round());
        let has = |dx, dy| {
            let cell = Point::new(x as usize, y as usize).offset(dx, dy);
            cell.and_then(|cell| material.get(cell)) == Some(true)
        };
        // At any other corner, one of the two diagonals has a cell and a gap.
        has(-1, -1) == has(0, 0) && has(-1, 0) == has(0, -1)
    };
    let bevel = 2.0 * sizes.outset().max(0.0) + sizes.kerf + CORNER_GAP;
    let bevelled = |corners: Line| {
        let mut line = Line::new();
        for (index, &corner) in corners.iter().enumerate() {
            let toward = |step: usize| {
                let other = corners[(index + step) % corners.len()];
                corner.toward(other, bevel / (other.x - corner.x).hypot(other.y - corner.y))
            };
            match is_pinched(corner) {
                true => line.extend([toward(corners.len() - 1), toward(1)]),
                false => line.push(corner),
            }
        }
        line
    };
    let cells: Vec<Point> = material.points().filter(|&cell| material[cell]).collect();
    let mut cuts = outline(&cells, origin, sizes.cell, -sizes.outset());
    let area = |corners: &Line| {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        edges.map(|(from, to)| (to.x - from.x) * from.y).sum::<f32>().abs() as u64
    };
    cuts.sort_by_cached_key(area);
    cuts.into_iter().map(bevelled).collect()
}

/// The edges that `is_ruled` picks by the cells on their two sides, joined into the longest lines.
/// Each stops `margin` short of its ends.
fn cell_lines(
    cells: &Grid<bool>,
    side: f32,
    margin: f32,
    is_ruled: impl Fn([bool; 2]) -> bool,
) -> Vec<Line> {
    let longest = cells.width().max(cells.height());
    let mut lines = Vec::new();
    for is_upright in [false, true] {
        let has = |along: usize, across: usize| {
            let (x, y) = if is_upright { (across, along) } else { (along, across) };
            cells.get(Point::new(x, y)) == Some(true)
        };
        for across in 0..=longest {
            let sides = |along| [across > 0 && has(along, across - 1), has(along, across)];
            let ruled: Vec<usize> = (0..longest).filter(|&along| is_ruled(sides(along))).collect();
            let position = |along: f32| match is_upright {
                true => Position::new(across as f32 * side, along),
                false => Position::new(along, across as f32 * side),
            };
            for run in ruled.chunk_by(|one, next| one + 1 == *next) {
                let (start, end) = (run[0] as f32 * side, (run[0] + run.len()) as f32 * side);
                lines.push(vec![position(start + margin), position(end - margin)]);
            }
        }
    }
    lines
}
