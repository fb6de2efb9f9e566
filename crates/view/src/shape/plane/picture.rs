//! The pictures of a pattern, of a hole, and of an attempt to surround a shape. All have one size.

use popomino_core::internal::plane::{Attempt, Coloring, Pattern, Vector};
use popomino_core::{Grid, Point};

use crate::{Ink, Paint, Position, Rect, Scene, outline};

const WIDTH: f32 = 720.0;
const HEIGHT: f32 = 600.0;
/// Shares of a cell's side.
const GAP: f32 = 0.05;
const ROUNDING: f32 = 0.17;
/// A pattern shows about this many copies, or more if its block needs the room.
const COPIES_SHOWN: usize = 44;
const ROWS_FOR_ONE_SHAPE: usize = 7;

/// The colours of the rings, from the shape itself outwards.
const RING_INKS: [Ink; 4] = [Ink::Blue, Ink::Yellow, Ink::Green, Ink::Purple];

/// The pattern from edge to edge, with a line round the block that repeats.
pub(super) fn pattern(pattern: &Pattern) -> Scene {
    let block = pattern.tiles.concat();
    let mut window = Window::for_pattern(pattern);
    let coloring = Coloring::of(pattern);
    let mut is_drawn = Grid::filled(window.columns, window.rows, false);
    for point in is_drawn.points() {
        if is_drawn[point] {
            continue;
        }
        let (color, cells) = coloring.copy_at(window.corner + point.into());
        let cells: Vec<Vector> = cells.collect();
        for point in cells.iter().map(|cell| cell.seen_from(window.corner)) {
            if is_drawn.contains(point) {
                is_drawn[point] = true;
            }
        }
        window.fill(&cells, pattern_ink(color));
    }
    let width = (window.side * 0.14).clamp(4.0, 8.0);
    window.trace(&block, 0.0, Paint::stroke(Ink::OnPiece, width));
    window.scene
}

/// Each ring has a colour.
pub(super) fn attempt(attempt: &Attempt) -> Scene {
    let least_rows = if attempt.times() == 0 { ROWS_FOR_ONE_SHAPE } else { 0 };
    let mut window = Window::around(&attempt.rings.concat().concat(), 1, least_rows);
    for (ring, &ink) in attempt.rings.iter().zip(RING_INKS.iter().cycle()) {
        ring.iter().for_each(|copy| window.fill(copy, ink));
    }
    attempt.gaps.iter().for_each(|&cell| window.cross(cell));
    window.scene
}

/// The first few are those that are easiest to tell apart.
fn pattern_ink(color: usize) -> Ink {
    let others = Ink::PIECES.into_iter().filter(|ink| !RING_INKS.contains(ink));
    RING_INKS.into_iter().chain(others).nth(color).unwrap_or(Ink::Slate)
}

/// The part of the plane that is in the picture.
struct Window {
    scene: Scene,
    /// The top left cell, and where it is drawn. The cells at the edges may be cut.
    corner: Vector,
    origin: Position,
    side: f32,
    columns: usize,
    rows: usize,
}

impl Window {
    fn for_pattern(pattern: &Pattern) -> Self {
        let least_rows = (COPIES_SHOWN * pattern.tiles[0].len()).isqrt();
        Self::around(&pattern.tiles.concat(), 2, least_rows)
    }

    /// Centred on `cells`, with `margin` cells to spare on each side.
    fn around(cells: &[Vector], margin: i32, least_rows: usize) -> Self {
        let (low, high) = Vector::bounds(cells.iter().copied());
        let size = high - low + Vector::new(1, 1);
        let across = WIDTH / (size.x + 2 * margin) as f32;
        let down = HEIGHT / (size.y + 2 * margin).max(least_rows as i32) as f32;
        let side = across.min(down);
        let left = (WIDTH - size.x as f32 * side) / 2.0;
        let top = (HEIGHT - size.y as f32 * side) / 2.0;
        // The columns to the left of `cells`, and the rows above them.
        let before = Vector::new((left / side).ceil() as i32, (top / side).ceil() as i32);
        let origin = Position::new(left - before.x as f32 * side, top - before.y as f32 * side);
        let mut scene = Scene::new(WIDTH, HEIGHT);
        scene.rect(Rect::new(0.0, 0.0, WIDTH, HEIGHT), 0.0, Paint::fill(Ink::Card));
        let Point { x: columns, y: rows } = (size + before * 2).seen_from(Vector::default());
        Self { scene, corner: low - before, origin, side, columns, rows }
    }

    fn top_left_of(&self, cell: Vector) -> Position {
        let Vector { x, y } = cell - self.corner;
        self.origin.moved(x as f32 * self.side, y as f32 * self.side)
    }

    fn fill(&mut self, cells: &[Vector], ink: Ink) {
        // Small cells get a wider gap for their size, or it would not be seen.
        let inset = (self.side * GAP).max(1.8).min(self.side / 6.0);
        self.trace(cells, inset, Paint::fill(ink));
    }

    fn trace(&mut self, cells: &[Vector], inset: f32, paint: Paint) {
        let (low, _) = Vector::bounds(cells.iter().copied());
        let points: Vec<Point> = cells.iter().map(|cell| cell.seen_from(low)).collect();
        let loops = outline(&points, self.top_left_of(low), self.side, inset);
        self.scene.polygon(loops, self.side * ROUNDING, paint);
    }

    fn cross(&mut self, cell: Vector) {
        let Position { x, y } = self.top_left_of(cell);
        let square = Rect::new(x, y, self.side, self.side);
        self.scene.rect(square.inset(self.side * GAP), self.side * ROUNDING, Paint::fill(Ink::Red));
        let [top_left, top_right, bottom_right, bottom_left] =
            square.inset(self.side * 0.3).corners();
        let paint = Paint::stroke(Ink::OnPiece, self.side * 0.12);
        self.scene.line(top_left, bottom_right, paint);
        self.scene.line(top_right, bottom_left, paint);
    }
}

#[cfg(test)]
mod tests {
    use popomino_core::Job;
    use popomino_core::internal::plane::{Inquiry, Verdict};
    use popomino_core::shape::{Kind, Shape, list};

    use super::*;
    use crate::Figure;

    /// Whether a ray to the right of `at` crosses the upright sides of `corners` an odd number of times.
    fn encloses(corners: &[Position], at: Position) -> bool {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        sides.filter(|(a, b)| a.x > at.x && (a.y > at.y) != (b.y > at.y)).count() % 2 == 1
    }

    #[test]
    fn a_drawn_pattern_covers_every_cell_once_and_neighbours_differ() {
        let hard = ["110000_010111_011100", "1111111111111111"]
            .map(|name| Shape::from_name(name).unwrap());
        for shape in (1..=6).flat_map(|n| list(n, Kind::Free).unwrap()).chain(hard) {
            let Verdict::Tiles(found) = Inquiry::new(&shape).run() else { panic!("{shape}") };
            let window = Window::for_pattern(&found);
            assert!(window.origin.x <= 0.0 && window.origin.y <= 0.0);
            let items = pattern(&found).items;
            let copies = Grid::from_fn(window.columns, window.rows, |point| {
                let half = window.side / 2.0;
                let center = window.top_left_of(window.corner + point.into()).moved(half, half);
                let mut covering = (0..items.len()).filter(|&index| match &items[index].figure {
                    Figure::Polygon { loops, .. } => {
                        items[index].paint.stroke.is_none() && encloses(&loops[0], center)
                    }
                    _ => false,
                });
                let copy = covering.next().expect("a bare cell");
                assert_eq!(covering.next(), None, "{shape}");
                copy
            });
            for point in copies.points() {
                for next in copies.neighbors(point).filter(|&next| copies[next] != copies[point]) {
                    assert_ne!(items[copies[next]].paint, items[copies[point]].paint, "{shape}");
                }
            }
        }
    }
}
