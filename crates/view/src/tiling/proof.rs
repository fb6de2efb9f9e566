//! The colouring that shows why there is no tiling, drawn over the cells.

use popomino_core::Grid;
use popomino_core::internal::tiling::Coloring;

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

/// Where a piece lies on a cell that is not `bare`, a spot shows the colour under it.
pub(super) fn draw_coloring(scene: &mut Scene, pen: Pen, coloring: &Coloring, bare: &Grid<bool>) {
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
