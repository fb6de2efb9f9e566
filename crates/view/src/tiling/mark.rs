//! What a hint points at on the board.

use popomino_core::Point;
use serde::Deserialize;
use ts_rs::TS;

use super::pen::Pen;
use crate::{Ink, Paint, Scene};

#[derive(Clone, Debug, Deserialize, TS)]
#[ts(rename = "TilingMark")]
pub struct Mark {
    /// The column and row of each cell of a piece, which is outlined.
    cells: Vec<(usize, usize)>,
    /// The one that is ringed.
    cell: Option<(usize, usize)>,
}

impl Mark {
    /// In two tones, so that it shows on any piece.
    pub(super) fn draw(&self, scene: &mut Scene, pen: Pen, line: f32) {
        let cells: Vec<Point> = self.cells.iter().map(|&(x, y)| Point::new(x, y)).collect();
        for paint in [Paint::stroke(Ink::OnPiece, 2.0 * line), Paint::stroke(Ink::White, line)] {
            pen.exact(scene, &cells, paint);
            if let Some((x, y)) = self.cell {
                scene.circle(pen.square(Point::new(x, y)).center(), pen.side * 0.22, paint);
            }
        }
    }
}
