//! What is drawn over the board: a hint, the cursor, and the colouring that rules out a tiling.

use popomino_core::Point;
use popomino_core::internal::tiling::Coloring;
use popomino_core::tiling::Document;
use serde::Deserialize;
use ts_rs::TS;

use super::facts::uncovered;
use super::pen::Pen;
use crate::{Ink, Paint, Scene};

/// For the digits from 1. A cell with 0 is grey.
const INKS: [Ink; 9] = [
    Ink::Yellow,
    Ink::Sky,
    Ink::Pink,
    Ink::Lime,
    Ink::Orange,
    Ink::Purple,
    Ink::Teal,
    Ink::Red,
    Ink::Brown,
];
/// Each is a share of a cell's side.
const DIGIT: f32 = 0.62;
const SPOT: f32 = 0.24;
const SPOT_RIM: f32 = 0.04;

/// What a hint points at.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(rename = "TilingMark")]
pub struct Mark {
    /// The column and row of each cell of a piece, which is outlined.
    cells: Vec<(usize, usize)>,
    /// The one that is ringed.
    cell: Option<(usize, usize)>,
}

impl Mark {
    pub(super) fn draw(&self, scene: &mut Scene, pen: Pen) {
        let cells: Vec<Point> = self.cells.iter().map(|&(x, y)| Point::new(x, y)).collect();
        for paint in two_tones(pen) {
            pen.exact(scene, &cells, paint);
            if let Some((x, y)) = self.cell {
                scene.circle(pen.square(Point::new(x, y)).center(), pen.side * 0.22, paint);
            }
        }
    }
}

/// A light line on a dark one, which shows on any piece.
pub(super) fn two_tones(pen: Pen) -> [Paint; 2] {
    let width = (pen.side * 0.06).max(1.5);
    [Paint::stroke(Ink::OnPiece, 2.0 * width), Paint::stroke(Ink::White, width)]
}

/// Where a piece lies on a cell, a spot shows the colour under it.
pub(super) fn draw_coloring(scene: &mut Scene, pen: Pen, coloring: &Coloring, document: &Document) {
    let bare = uncovered(document);
    // Of just 0 and 1 the page speaks as grey and yellow cells, and digits would only distract.
    let has_digits = coloring.numbers().any(|(_, number)| number > 1);
    for (cell, number) in coloring.numbers() {
        let ink = (number as usize).checked_sub(1).map(|index| INKS[index]);
        let (fill, middle) = (Paint::fill(ink.unwrap_or(Ink::Slate)), pen.square(cell).center());
        let mut size = pen.side * DIGIT;
        if bare.get(cell) == Some(true) {
            pen.cell(scene, cell, fill);
        } else {
            scene.circle(middle, pen.side * (SPOT + SPOT_RIM), Paint::fill(Ink::OnPiece));
            scene.circle(middle, pen.side * SPOT, fill);
            size /= 2.0;
        }
        if has_digits {
            let paint = Paint::fill(if ink.is_some() { Ink::OnPiece } else { Ink::White });
            scene.label(middle, number.to_string(), size, ink.is_some(), paint);
        }
    }
}
