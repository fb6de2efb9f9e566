//! The colours of the pieces.

use popomino_core::Grid;
use popomino_core::tiling::{Document, Pose};

use crate::{Ink, Paint};

/// What is laid over a piece's ink to tell it from a neighbour of that ink, in order of choice.
const SHADES: [(Ink, f32); 5] = [
    (Ink::White, 0.42),
    (Ink::Black, 0.28),
    (Ink::White, 0.68),
    (Ink::Black, 0.45),
    (Ink::White, 0.21),
];

/// The colour of a piece that lies in the region. It keeps the hue that it has in the tray.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Color {
    pub ink: Ink,
    /// Painted over the ink.
    pub shade: Option<Paint>,
}

/// Each piece has its ink. A lone piece has one for each way that it lies, which shows the pattern.
pub(super) fn ink_of(document: &Document, piece: usize, pose: Pose) -> Ink {
    let index = match &document.pieces[..] {
        [only] => {
            let lying = pose.of(&only.shape);
            2 + Pose::all(true).take_while(|other| other.of(&only.shape) != lying).count()
        }
        _ => piece,
    };
    Ink::PIECES[index % Ink::PIECES.len()]
}

/// A colour for each placement, unlike those that it touches. Only earlier ones are looked at, so
/// laying a piece recolours no other.
pub(super) fn colors_of(document: &Document) -> Vec<Color> {
    let mut painted = Grid::filled(document.region.width(), document.region.height(), None);
    let mut colors = Vec::new();
    for placement in document.placements() {
        let cells = placement.cells(&document.pieces);
        let is_unlike_neighbors = |color: &Color| {
            let mut around = cells.iter().flat_map(|&cell| painted.neighbors(cell));
            around.all(|cell| painted[cell] != Some(*color))
        };
        let plain = Color { ink: ink_of(document, placement.piece, placement.pose), shade: None };
        let shaded = SHADES
            .into_iter()
            .map(|(ink, alpha)| Color { shade: Some(Paint::fill(ink).faded(alpha)), ..plain });
        let color = [plain].into_iter().chain(shaded).find(is_unlike_neighbors).unwrap_or(plain);
        cells.iter().for_each(|&cell| painted[cell] = Some(color));
        colors.push(color);
    }
    colors
}
