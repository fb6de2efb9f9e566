//! The words on cells and on pieces.

use popomino_core::Point;
use popomino_core::tiling::{Document, Piece};

use super::facts::uncovered;
use super::pen::Pen;
use crate::{Ink, Paint, Scene};

/// Each is a share of a cell's side.
const LARGEST_TEXT: f32 = 0.36;
const WIDEST_TEXT: f32 = 0.76;
const ITEM_TEXT: f32 = 0.26;
const SMALLEST_ITEM_TEXT: f32 = 0.19;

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
                let size = text_size(text, self.side);
                let paint = Paint::fill(if is_outside { Ink::Black } else { ink });
                scene.label(self.square(*cell).center(), text.clone(), size, is_outside, paint);
            }
        }
    }

    /// Writes the name and the value of each piece in the region that has them.
    pub fn item_names(self, scene: &mut Scene, document: &Document, ink: Ink) {
        for laid in document.placements() {
            let piece = &document.pieces[laid.piece];
            if piece.name.is_some() || piece.value.is_some() {
                self.item_name(scene, piece, &laid.cells(&document.pieces), ink);
            }
        }
    }

    /// Writes them along the widest row of `cells`, which are in reading order.
    pub fn item_name(self, scene: &mut Scene, piece: &Piece, cells: &[Point], ink: Ink) {
        let off_middle = |run: &[Point]| run[0].y.abs_diff(cells[cells.len() / 2].y);
        let runs = cells.chunk_by(|one, next| *next == Point::new(one.x + 1, one.y));
        let widest = runs.min_by_key(|run| (cells.len() - run.len(), off_middle(run)));
        let Some(run) = widest else { return };
        let width = run.len() as f32 - 1.0 + WIDEST_TEXT;
        let lines = item_lines(piece, width / SMALLEST_ITEM_TEXT);
        let center = self.square(run[0]).joined(self.square(run[run.len() - 1])).center();
        let top = (1.0 - lines.len() as f32) / 2.0;
        for (index, line) in lines.into_iter().enumerate() {
            let at = center.moved(0.0, (top + index as f32) * ITEM_TEXT * self.side);
            let size = self.side * ITEM_TEXT.min(width / ems(&line));
            scene.label(at, line, size, false, Paint::fill(ink));
        }
    }
}

/// The name in one line or two, of at most `width` ems, and then the value.
fn item_lines(piece: &Piece, width: f32) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(name) = &piece.name {
        let (fitting, rest) = name.split_at(fitting_length(name, width));
        let space = fitting.rfind(' ').filter(|_| !rest.is_empty() && !rest.starts_with(' '));
        let (first, second) = name.split_at(space.unwrap_or(fitting.len()));
        lines.push(first.to_owned());
        lines.extend((!second.is_empty()).then(|| shortened(second.trim_start(), width)));
    }
    lines.extend(piece.value.map(|value| value.to_string()));
    lines
}

/// `text`, or as much of it as `width` ems hold and an ellipsis.
pub(super) fn shortened(text: &str, width: f32) -> String {
    match ems(text) <= width {
        true => text.to_owned(),
        false => format!("{}…", &text[..fitting_length(text, width - 1.0)]),
    }
}

fn fitting_length(text: &str, width: f32) -> usize {
    let ends = text.char_indices().map(|(at, sign)| at + sign.len_utf8());
    ends.take_while(|&end| ems(&text[..end]) <= width).last().unwrap_or(0)
}

/// The size at which `text` fits a cell.
pub(super) fn text_size(text: &str, side: f32) -> f32 {
    side * LARGEST_TEXT.min(WIDEST_TEXT / ems(text))
}

/// About how wide `text` is, in units of its size.
pub(super) fn ems(text: &str) -> f32 {
    let width_of = |sign: char| match sign {
        ' ' | 'a'..='z' if !matches!(sign, 'm' | 'w') => 0.56,
        _ if sign.is_ascii() => 0.72,
        _ => 1.0,
    };
    text.chars().map(width_of).sum()
}
