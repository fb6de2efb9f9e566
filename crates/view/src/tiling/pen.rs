//! How pieces are drawn, wherever they appear.

use popomino_core::Point;
use popomino_core::shape::Shape;
use popomino_core::tiling::{Document, Freedom};

use super::colors::colors_of;
use super::facts::shape_of;
use crate::{Ink, Paint, Position, Rect, Scene, outline};

/// Each is a share of a cell's side.
const INSET: f32 = 0.06;
const RADIUS: f32 = 0.2;
const CLUE_MARK: f32 = 0.1;
const UP_MARK: f32 = 0.26;
const CELL_LINE: f32 = 0.09;

/// Draws cells of one size, with the top left corner of cell (0, 0) at `origin`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pen {
    pub origin: Position,
    pub side: f32,
}

impl Pen {
    pub fn moved_to(self, cell: Point) -> Self {
        let origin = self.origin.moved(cell.x as f32 * self.side, cell.y as f32 * self.side);
        Self { origin, ..self }
    }

    pub fn square(self, cell: Point) -> Rect {
        let Position { x, y } = self.moved_to(cell).origin;
        Rect::new(x, y, self.side, self.side)
    }

    /// One cell on its own, as a rounded square.
    pub fn cell(self, scene: &mut Scene, cell: Point, paint: Paint) {
        scene.rect(self.square(cell).inset(self.side * INSET), self.side * RADIUS, paint);
    }

    /// A cross over a cell, which stops `margin` of its side short of each edge.
    pub fn cross(self, scene: &mut Scene, cell: Point, margin: f32, paint: Paint) {
        let [a, b, c, d] = self.square(cell).inset(self.side * margin).corners();
        scene.line(a, c, paint);
        scene.line(b, d, paint);
    }

    /// The cells as one rounded shape, which stops short of its neighbours.
    pub fn shape(self, scene: &mut Scene, shape: &Shape, paint: Paint) {
        let cells: Vec<Point> = shape.cells().collect();
        let loops = outline(&cells, self.origin, self.side, (self.side * INSET).max(0.6));
        scene.polygon(loops, self.side * RADIUS, paint);
    }

    /// A piece off the board, where only the lines between its cells tell its size.
    pub fn loose_piece(self, scene: &mut Scene, shape: &Shape, ink: Ink) {
        self.shape(scene, shape, Paint::fill(ink));
        let line = Paint::stroke(Ink::OnPiece, self.side * CELL_LINE).faded(0.35);
        let inset = self.side * INSET;
        let has = |cell: Point| shape.grid().get(cell) == Some(true);
        for cell in shape.cells() {
            let [_, top_right, corner, bottom_left] = self.square(cell).corners();
            if has(Point::new(cell.x + 1, cell.y)) {
                scene.line(top_right.moved(0.0, inset), corner.moved(0.0, -inset), line);
            }
            if has(Point::new(cell.x, cell.y + 1)) {
                scene.line(bottom_left.moved(inset, 0.0), corner.moved(-inset, 0.0), line);
            }
        }
    }

    /// "This way up": an arrowhead on the first cell of a piece that may not turn.
    pub fn up_mark(self, scene: &mut Scene, document: &Document, shape: &Shape, ink: Ink) {
        let first = shape.cells().next().filter(|_| document.freedom() == Freedom::AsGiven);
        let Some(center) = first.map(|cell| self.square(cell).center()) else { return };
        let reach = self.side * UP_MARK;
        let corners = [(0.0, -1.0), (1.0, 0.7), (-1.0, 0.7)];
        let arrowhead = corners.map(|(x, y)| center.moved(x * reach, y * reach));
        scene.polygon(vec![arrowhead.to_vec()], 0.0, Paint::fill(ink).faded(0.8));
    }

    /// The cells as one shape, to their very edges.
    pub fn exact(self, scene: &mut Scene, cells: &[Point], paint: Paint) {
        scene.polygon(outline(cells, self.origin, self.side, 0.0), 0.0, paint);
    }

    /// The clues, with a dot on each of their cells, and the placed pieces.
    pub fn placements(self, scene: &mut Scene, document: &Document) {
        for (placement, color) in document.placements().zip(colors_of(document)) {
            let (pen, shape) = (self.moved_to(placement.at), shape_of(document, placement));
            pen.shape(scene, &shape, Paint::fill(color.ink));
            if let Some(shade) = color.shade {
                pen.shape(scene, &shape, shade);
            }
        }
        for cell in document.clues.iter().flat_map(|clue| clue.cells(&document.pieces)) {
            let paint = Paint::fill(Ink::OnPiece).faded(0.65);
            scene.circle(self.square(cell).center(), self.side * CLUE_MARK, paint);
        }
    }
}
