//! The border around a set of cells, so that neighbours read as one shape.

use popomino_core::{Grid, Point};

use crate::Position;

/// The way out of a cell through its top, right, bottom and left side.
const OUTWARD: [(isize, isize); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// The loops around `cells`, for [`Scene::polygon`](crate::Scene::polygon).
///
/// Cell (0, 0) has its top left corner at `origin`, cells are `side` wide, and the border is drawn
/// `inset` inside them. Cells that only touch at a corner stay apart.
pub fn outline(cells: &[Point], origin: Position, side: f32, inset: f32) -> Vec<Vec<Position>> {
    let width = cells.iter().map(|cell| cell.x + 1).max().unwrap_or(0);
    let height = cells.iter().map(|cell| cell.y + 1).max().unwrap_or(0);
    let mut inside = Grid::filled(width, height, false);
    for &cell in cells {
        inside[cell] = true;
    }
    let traced = Grid::filled(width, height, false);
    let mut tracer = Tracer { inside, traced, origin, side, inset };
    // Every loop passes along the top of some cell.
    cells.iter().filter_map(|&cell| tracer.trace_from_top_of(cell)).collect()
}

struct Tracer {
    inside: Grid<bool>,
    /// The cells whose top is already part of a loop.
    traced: Grid<bool>,
    origin: Position,
    side: f32,
    inset: f32,
}

impl Tracer {
    /// Walks along the border with the inside on the right hand.
    fn trace_from_top_of(&mut self, start: Point) -> Option<Vec<Position>> {
        if self.traced[start] || self.neighbor(start, 0).is_some() {
            return None;
        }
        let mut corners = Vec::new();
        let (mut cell, mut edge) = (start, 0);
        loop {
            self.traced[cell] |= edge == 0;
            let forward = (edge + 1) % 4;
            let ahead = self.neighbor(cell, forward);
            let (next_cell, next_edge) = match (ahead, ahead.and_then(|at| self.neighbor(at, edge)))
            {
                (None, _) => (cell, forward),
                (Some(straight_on), None) => (straight_on, edge),
                (_, Some(around_the_bend)) => (around_the_bend, (edge + 3) % 4),
            };
            if next_edge != edge {
                corners.push(self.corner(cell, edge, next_edge));
            }
            cell = next_cell;
            edge = next_edge;
            if (cell, edge) == (start, 0) {
                return Some(corners);
            }
        }
    }

    fn neighbor(&self, cell: Point, edge: usize) -> Option<Point> {
        let (dx, dy) = OUTWARD[edge];
        cell.offset(dx, dy).filter(|&next| self.inside.get(next) == Some(true))
    }

    /// Where `edge` of `cell` ends and the border turns to follow `next_edge`.
    fn corner(&self, cell: Point, edge: usize, next_edge: usize) -> Position {
        let out = OUTWARD[edge];
        let forward = OUTWARD[(edge + 1) % 4];
        let next_out = OUTWARD[next_edge];
        let along = |index: usize, to_corner: isize, outward: isize| {
            (index as f32 + 0.5 + 0.5 * to_corner as f32) * self.side - self.inset * outward as f32
        };
        let x = along(cell.x, out.0 + forward.0, out.0 + next_out.0);
        let y = along(cell.y, out.1 + forward.1, out.1 + next_out.1);
        self.origin.moved(x, y)
    }
}

#[cfg(test)]
mod tests {
    use popomino_core::shape::Shape;

    use super::*;

    fn loops_of(name: &str) -> Vec<Vec<(f32, f32)>> {
        let cells: Vec<Point> = Shape::from_name(name).unwrap().cells().collect();
        let loops = outline(&cells, Position::default(), 10.0, 1.0);
        loops.iter().map(|corners| corners.iter().map(|at| (at.x, at.y)).collect()).collect()
    }

    #[test]
    fn the_border_keeps_its_distance_at_inner_and_outer_corners() {
        let corners =
            [(9.0, 1.0), (9.0, 11.0), (19.0, 11.0), (19.0, 19.0), (1.0, 19.0), (1.0, 1.0)];
        assert_eq!(loops_of("10_11"), [corners]);
    }

    #[test]
    fn a_hole_is_a_second_loop() {
        assert_eq!(loops_of("111_101_111").iter().map(Vec::len).collect::<Vec<_>>(), [4, 4]);
    }
}
