//! The pieces under the picture of a region that is not tiled, or that a packing leaves over.

use popomino_core::shape::Shape;
use popomino_core::tiling::{Document, Piece, Pose};

use crate::shelf::shelve;
use crate::tiling::colors::ink_of;
use crate::tiling::facts::{copies_left, length_of};
use crate::tiling::labels::{ems, shortened};
use crate::tiling::pen::Pen;
use crate::{Align, Figure, Ink, Paint, Position, Scene};

const LARGEST_CELL: f32 = 14.0;
const LONGEST_PIECE: f32 = 120.0;
const GAP: f32 = 16.0;
const MOST_PIECES: usize = 60;
const LABEL_SIZE: f32 = 14.0;
const LONGEST_NAME_EMS: f32 = 10.0;

struct Entry<'a> {
    shape: &'a Shape,
    ink: Ink,
    /// Its name, its count unless that is one, and its value.
    label: String,
}

impl<'a> Entry<'a> {
    /// `None` if every copy is on the board.
    fn of(document: &'a Document, piece: usize) -> Option<Self> {
        let count = match copies_left(document, piece) {
            Some(0) => return None,
            Some(1) => None,
            Some(count) => Some(format!("×{count}")),
            None => Some("×∞".to_owned()),
        };
        let Piece { name, value, .. } = &document.pieces[piece];
        let name = name.as_deref().map(|name| shortened(name, LONGEST_NAME_EMS));
        let words = [name, count, value.map(|value| format!("= {value}"))];
        let label = Vec::from_iter(words.into_iter().flatten()).join(" ");
        let ink = ink_of(document, piece, Pose::default());
        Some(Self { shape: &document.pieces[piece].shape, ink, label })
    }

    fn size(&self, side: f32) -> (f32, f32) {
        let (width, height) = (self.shape.width() as f32 * side, self.shape.height() as f32 * side);
        let label = ems(&self.label) * LABEL_SIZE;
        (width + label, height.max(LABEL_SIZE))
    }

    /// `left` is the middle of its left edge.
    fn draw(self, scene: &mut Scene, document: &Document, left: Position, side: f32) {
        let origin = left.moved(0.0, -(self.shape.height() as f32) * side / 2.0);
        let pen = Pen { origin, side };
        pen.loose_piece(scene, self.shape, self.ink);
        pen.up_mark(scene, document, self.shape, Ink::OnPiece);
        write(scene, left.moved(self.shape.width() as f32 * side + 3.0, 0.0), self.label);
    }
}

/// The pieces that are not on the board, in rows of `width`, and then how many more there are.
pub fn tray(document: &Document, width: f32) -> Scene {
    let pieces = 0..document.pieces.len();
    let mut entries: Vec<Entry> = pieces.filter_map(|piece| Entry::of(document, piece)).collect();
    let left_out = entries.split_off(entries.len().min(MOST_PIECES)).len();
    let lengths = entries.iter().map(|entry| length_of(entry.shape));
    let side = LARGEST_CELL.min(LONGEST_PIECE / lengths.max().unwrap_or(1) as f32);

    let mut sizes: Vec<_> = entries.iter().map(|entry| entry.size(side)).collect();
    sizes.extend((left_out > 0).then_some((3.0 * LABEL_SIZE, LABEL_SIZE)));
    let places = shelve(&sizes, width, GAP);
    let mut scene = Scene::new(width, places.last().map_or(0.0, |(at, height)| at.y + height));
    let mut lefts = places.iter().map(|(at, height)| at.moved(0.0, height / 2.0));
    for (entry, left) in entries.into_iter().zip(&mut lefts) {
        entry.draw(&mut scene, document, left, side);
    }
    if let Some(left) = lefts.next() {
        write(&mut scene, left, format!("+{left_out}"));
    }
    scene
}

/// What a packing has no room for, under a heading. Pieces in any number are never used up.
pub(super) fn left_over(packed: &Document, width: f32) -> Option<Scene> {
    (0..packed.pieces.len()).find(|&piece| copies_left(packed, piece).is_some_and(|n| n > 0))?;
    let (pieces, heading) = (tray(packed, width), LABEL_SIZE + GAP / 2.0);
    let mut scene = Scene::new(width, heading + pieces.height);
    write(&mut scene, Position::new(0.0, LABEL_SIZE / 2.0), "Left over".into());
    scene.place(pieces, Position::new(0.0, heading));
    Some(scene)
}

fn write(scene: &mut Scene, at: Position, text: String) {
    if !text.is_empty() {
        let text = Figure::Text { at, text, size: LABEL_SIZE, align: Align::Left, bold: false };
        scene.add(text, Paint::fill(Ink::Quiet));
    }
}
