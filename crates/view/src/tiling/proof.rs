//! The colouring that shows why there is no tiling, drawn over the cells.

use popomino_core::tiling::Coloring;

use super::look::Pen;
use crate::{Ink, Paint, Scene};

/// For the digits from 1. A cell with 0 is left as it is.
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
/// As a share of a cell's side.
const DIGIT: f32 = 0.62;

pub(super) fn draw_coloring(scene: &mut Scene, pen: Pen, coloring: &Coloring) {
    for (cell, number) in coloring.numbers() {
        let ink = (number as usize).checked_sub(1).map(|index| INKS[index]);
        pen.cell(scene, cell, Paint::fill(ink.unwrap_or(Ink::Slate)));
        let paint = Paint::fill(if ink.is_some() { Ink::OnPiece } else { Ink::White });
        let (middle, size) = (pen.square(cell).center(), pen.side * DIGIT);
        scene.label(middle, number.to_string(), size, ink.is_some(), paint);
    }
}
