//! One shape as the page shows it in a gallery, a tray or a row of orientations.

use popomino_core::shape::{Document, Shape, Symmetry};
use serde::Serialize;
use ts_rs::TS;

use super::look::{ink_in, span};
use super::picks;
use crate::Theme;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Card {
    /// The same however the shape is turned.
    pub name: String,
    /// Whether the name is a letter and a size, and so worth showing.
    pub familiar: bool,
    /// The shape as it lies, such as `011_110`.
    pub rows: String,
    pub width: usize,
    pub height: usize,
    /// How many cells fit across the card.
    pub span: usize,
    #[ts(as = "Symmetry")]
    pub symmetry: &'static str,
    pub holes: usize,
    pub color: &'static str,
    /// Its place among the picked shapes, from 1.
    pub pick: Option<usize>,
}

impl Card {
    pub fn new(document: &Document, shape: &Shape) -> Self {
        let symmetry = shape.symmetry();
        Self {
            name: shape.name(),
            familiar: shape.familiar_name().is_some(),
            rows: shape.rows(),
            width: shape.width(),
            height: shape.height(),
            span: span(shape.size(), shape.width(), shape.height()),
            symmetry: symmetry.name(),
            holes: shape.holes(),
            color: ink_in(document, symmetry).hex(Theme::Light),
            pick: picks::place_of(document, shape).map(|index| index + 1),
        }
    }
}
