//! The words on cells.

use popomino_core::tiling::Document;

use super::pen::Pen;
use super::play::uncovered;
use crate::{Ink, Paint, Scene};

/// Each is a share of a cell's side.
const LARGEST_TEXT: f32 = 0.36;
const WIDEST_TEXT: f32 = 0.76;

impl Pen {
    /// Writes the labels that no piece hides. One outside the region is meant to show, and stands out.
    pub fn labels(self, scene: &mut Scene, document: &Document, ink: Ink) {
        let (labels, bare) = (document.labels_with(&[]), uncovered(document));
        for (cell, text) in labels.all() {
            let is_outside = !document.region[*cell];
            if is_outside {
                self.cell(scene, *cell, Paint::fill(Ink::White));
            }
            if is_outside || bare[*cell] {
                let size = self.side * LARGEST_TEXT.min(WIDEST_TEXT / ems(text));
                let paint = Paint::fill(if is_outside { Ink::Black } else { ink });
                scene.label(self.square(*cell).center(), text.clone(), size, is_outside, paint);
            }
        }
    }
}

/// About how wide `text` is, in units of its size.
fn ems(text: &str) -> f32 {
    text.chars().map(|sign| if sign.is_ascii() { 0.72 } else { 1.0 }).sum()
}
