//! The picture of a tiling link.

use popomino_core::Error;
use popomino_core::tiling::{Document, Piece, Pose};

use super::look::{Pen, ink_of, shelve};
use super::play::copies_left;
use super::{Layout, quick_search};
use crate::picture::{Animation, Picture};
use crate::{Align, Figure, Ink, Paint, Position, Scene};

const LONGEST_SIDE: f32 = 620.0;
const LARGEST_CELL: f32 = 48.0;
const SEARCH_MICROSECONDS: u64 = 400_000;

const NARROWEST_TRAY: f32 = 300.0;
const TRAY_CELL: f32 = 14.0;
const TRAY_GAP: f32 = 16.0;
/// The tray shows no more pieces than this.
const TRAY_PIECES: usize = 60;
const LABEL_SIZE: f32 = 14.0;

const MOST_STEPS: usize = 40;
const STEP_MILLISECONDS: u32 = 220;
const LAST_MILLISECONDS: u32 = 2500;

/// A puzzle shows its region, clues and pieces, and never an answer or a player's moves. Any other
/// link shows its tiling, or the first one if it holds none and that is quickly found.
pub fn picture(document: &Document) -> Result<Picture, Error> {
    document.validate()?;
    let mut document = document.clone();
    if document.puzzle {
        document.placed.clear();
        return Ok(untiled(&document, "Tiling puzzle".into()));
    }
    if !document.is_complete() {
        let mut found = quick_search(&document, SEARCH_MICROSECONDS)?;
        document.placed = found.tilings.pop().unwrap_or_default();
        if found.obstacle.is_some() {
            return Ok(untiled(&document, "No tiling".into()));
        }
    }
    if !document.is_complete() {
        return Ok(untiled(&document, format!("A region of {} cells", document.area())));
    }
    let headline = match document.placements().count() {
        1 => "Tiled with 1 piece".into(),
        count => format!("Tiled with {count} pieces"),
    };
    Ok(Picture { headline, still: board(&document), animation: Some(Box::new(Laying(document))) })
}

fn board(document: &Document) -> Scene {
    let (across, down) = Layout::proportions(&document.region);
    let side = (LONGEST_SIDE / across.max(down)).floor().min(LARGEST_CELL);
    Layout::new(&document.region, (across * side).ceil(), (down * side).ceil()).scene(document)
}

fn untiled(document: &Document, headline: String) -> Picture {
    let board = board(document);
    let tray = tray(document, board.width.max(NARROWEST_TRAY));
    let mut still = Scene::new(tray.width, board.height + TRAY_GAP + tray.height);
    still.place(tray, Position::new(0.0, board.height + TRAY_GAP));
    let indent = ((still.width - board.width) / 2.0).floor();
    still.place(board, Position::new(indent, 0.0));
    Picture { headline, still, animation: None }
}

/// The pieces that are not clues, each with its count unless that is one.
fn tray(document: &Document, width: f32) -> Scene {
    let label_of = |index| match copies_left(document, index) {
        Some(0) => None,
        Some(1) => Some((index, String::new())),
        Some(count) => Some((index, format!("×{count}"))),
        None => Some((index, "×∞".to_owned())),
    };
    let mut entries: Vec<_> = (0..document.pieces.len()).filter_map(label_of).collect();
    let left_out = entries.split_off(entries.len().min(TRAY_PIECES)).len();
    let longest = |Piece { shape, .. }: &Piece| shape.width().max(shape.height());
    let side = TRAY_CELL.min(120.0 / document.pieces.iter().map(longest).max().unwrap_or(1) as f32);
    let size_of = |(index, label): &(usize, String)| {
        let shape = &document.pieces[*index].shape;
        let text = label.chars().count() as f32 * LABEL_SIZE * 0.7;
        (shape.width() as f32 * side + text, (shape.height() as f32 * side).max(LABEL_SIZE))
    };
    let mut sizes: Vec<_> = entries.iter().map(size_of).collect();
    sizes.extend((left_out > 0).then_some((3.0 * LABEL_SIZE, LABEL_SIZE)));
    let places = shelve(&sizes, width, TRAY_GAP);
    let mut scene = Scene::new(width, places.last().map_or(0.0, |(at, height)| at.y + height));
    for ((index, label), &(at, height)) in entries.into_iter().zip(&places) {
        let shape = &document.pieces[index].shape;
        let origin = at.moved(0.0, (height - shape.height() as f32 * side) / 2.0);
        let fill = Paint::fill(ink_of(document, index, Pose::default()));
        Pen { origin, side }.shape(&mut scene, shape, fill);
        write(&mut scene, at.moved(shape.width() as f32 * side + 3.0, height / 2.0), label);
    }
    if let Some((at, height)) = places.last().filter(|_| left_out > 0) {
        write(&mut scene, at.moved(0.0, height / 2.0), format!("+{left_out}"));
    }
    scene
}

fn write(scene: &mut Scene, at: Position, text: String) {
    if !text.is_empty() {
        let text = Figure::Text { at, text, size: LABEL_SIZE, align: Align::Left, bold: false };
        scene.add(text, Paint::fill(Ink::Quiet));
    }
}

/// The pieces of a tiling, laid one after another.
#[derive(Debug)]
struct Laying(Document);

impl Laying {
    fn steps(&self) -> usize {
        self.0.placed.len().clamp(1, MOST_STEPS)
    }
}

impl Animation for Laying {
    fn delays(&self) -> Vec<u32> {
        [vec![STEP_MILLISECONDS; self.steps()], vec![LAST_MILLISECONDS]].concat()
    }

    fn frame(&self, index: usize) -> Scene {
        let mut document = self.0.clone();
        document.placed.truncate(self.0.placed.len() * index / self.steps());
        board(&document)
    }
}
