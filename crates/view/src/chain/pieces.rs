//! How each kind of piece is drawn. Every kind has a mark, so colour is never the only signal.

use popomino_core::Point;
use popomino_core::chain::{Cell, Color};

use crate::{Ink, Paint, Position, Rect, Scene, outline};

// These are in cells.
pub const GAP: f32 = 0.06;
pub const CORNER: f32 = 0.27;

const TRIANGLE: &[(f32, f32)] = &[(0.0, -1.15), (1.2, 0.95), (-1.2, 0.95)];
const SQUARE: &[(f32, f32)] = &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)];
const DIAMOND: &[(f32, f32)] = &[(0.0, -1.25), (1.25, 0.0), (0.0, 1.25), (-1.25, 0.0)];
/// A quarter of each of these is given; the rest is the same, turned.
const PLUS: &[(f32, f32)] = &[(-0.38, -0.38), (-0.38, -1.15), (0.38, -1.15)];
const SPARKLE: &[(f32, f32)] = &[(-0.42, -0.42), (0.0, -1.7)];
const SUNBURST: &[(f32, f32)] = &[(0.0, -1.9), (0.45, -1.1), (1.35, -1.35), (1.1, -0.45)];

pub fn ink(cell: Cell) -> Ink {
    match cell {
        Cell::Color(color) => color.into(),
        Cell::Sun => Ink::Orange,
        Cell::Point => Ink::Sky,
        Cell::Iron => Ink::Slate,
        Cell::Block => Ink::Brown,
        _ => Ink::Grey,
    }
}

/// Draws touching pieces of one kind as one body. Cell (0, 0) is at `origin`.
pub fn body(
    scene: &mut Scene,
    cells: &[Point],
    kind: Cell,
    origin: Position,
    side: f32,
    paint: Paint,
) {
    let corner = match kind {
        Cell::Color(_) | Cell::Iron => CORNER,
        Cell::Hard | Cell::Block => 0.1,
        _ => 0.5,
    };
    scene.polygon(outline(cells, origin, side, side * GAP), side * corner, paint);
}

/// Draws the mark of `kind`, about twice `radius` across.
pub fn mark(scene: &mut Scene, kind: Cell, center: Position, radius: f32, alpha: f32) {
    let paint = Paint::fill(Ink::OnPiece).faded(0.6 * alpha);
    let line = Paint { stroke: Some(radius * 0.45), ..paint };
    let place = |&(x, y): &(f32, f32)| center.moved(x * radius, y * radius);
    let corners = match kind {
        Cell::Color(Color::Red) => return scene.circle(center, radius, paint),
        Cell::Color(Color::Green) => TRIANGLE.to_vec(),
        Cell::Color(Color::Blue) => SQUARE.to_vec(),
        Cell::Color(Color::Yellow) => DIAMOND.to_vec(),
        Cell::Color(Color::Purple) => four_fold(PLUS),
        Cell::Point => four_fold(SPARKLE),
        Cell::Sun => four_fold(SUNBURST),
        Cell::Hard => return scene.circle(center, radius * 1.6, line),
        Cell::Iron => {
            let plate = Rect::square(center, radius * 2.8);
            return scene.rect(plate, radius * 0.3, Paint { ink: Ink::White, ..line });
        }
        Cell::Block => return cross(scene, center, radius * 1.6, line),
        _ => return,
    };
    // Rounding by less than a pixel would cost time and show nothing.
    let rounding = (radius * 0.12).floor();
    scene.polygon(vec![corners.iter().map(place).collect()], rounding, paint);
}

/// Draws one piece on its own, `side` wide with its gap.
pub fn single(scene: &mut Scene, kind: Cell, center: Position, side: f32, alpha: f32) {
    let origin = center.moved(-side / 2.0, -side / 2.0);
    body(scene, &[Point::default()], kind, origin, side, Paint::fill(ink(kind)).faded(alpha));
    mark(scene, kind, center, side * 0.14, alpha);
}

/// Draws where a piece would go: its outline and mark, in its colour.
pub fn ghost(scene: &mut Scene, kind: Cell, center: Position, side: f32) {
    let square = Rect::square(center, side * 0.78);
    scene.rect(square, side * 0.22, Paint::fill(ink(kind)).faded(0.18));
    scene.rect(square, side * 0.22, Paint::stroke(ink(kind), side * 0.055));
    let first = scene.items.len();
    mark(scene, kind, center, side * 0.13, 1.0);
    for item in &mut scene.items[first..] {
        item.paint.ink = ink(kind);
        item.paint.alpha = 1.0;
    }
}

pub fn cross(scene: &mut Scene, center: Position, reach: f32, paint: Paint) {
    scene.line(center.moved(-reach, -reach), center.moved(reach, reach), paint);
    scene.line(center.moved(reach, -reach), center.moved(-reach, reach), paint);
}

fn four_fold(quarter: &[(f32, f32)]) -> Vec<(f32, f32)> {
    let mut corners = quarter.to_vec();
    for index in 0..3 * quarter.len() {
        let (x, y) = corners[index];
        corners.push((-y, x));
    }
    corners
}
