//! The region on screen: where its cells lie, and its scene.

use popomino_core::Point;
use popomino_core::tiling::{Document, Placement};

use super::colors::ink_of;
use super::facts::{length_of, shape_of, uncovered};
use super::marks::{draw_coloring, two_tones};
use super::pen::Pen;
use super::state::{Editor, Mode};
use crate::{Ink, Paint, Position, Rect, Scene};

/// The rim around the cells, as a share of the board's longer side.
const RIM: f32 = 0.022;
/// How far up and left the piece in hand is drawn, as a share of a cell.
const LIFT: f32 = 0.14;
/// The pieces in a tray share a scale, at which a square is from so many to so many cells long.
const TRAY_CELLS: (usize, usize) = (4, 5);

/// A region's cells, as large as they can be in whole pixels, in the middle of a box.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout<'a> {
    document: &'a Document,
    size: Position,
    pub pen: Pen,
}

impl<'a> Layout<'a> {
    pub fn new(document: &'a Document, size: Position) -> Self {
        let (across, down) = Self::proportions(document);
        let side = (size.x / across).min(size.y / down).floor().max(1.0);
        let margin = |length: f32, cells: usize| ((length - side * cells as f32) / 2.0).floor();
        let region = &document.region;
        let origin = Position::new(margin(size.x, region.width()), margin(size.y, region.height()));
        Self { document, size, pen: Pen { origin, side } }
    }

    /// The board's width and height in cells, with its rim.
    pub fn proportions(Document { region, .. }: &Document) -> (f32, f32) {
        let (columns, rows) = (region.width() as f32, region.height() as f32);
        let rims = (2.0 * RIM * columns.max(rows)).clamp(0.3, 1.2);
        (columns + rims, rows + rims)
    }

    pub fn cell_at(self, at: Position) -> Option<Point> {
        let Pen { origin, side } = self.pen;
        let index = |offset: f32| (offset >= 0.0).then_some((offset / side) as usize);
        let cell = Point::new(index(at.x - origin.x)?, index(at.y - origin.y)?);
        self.document.region.contains(cell).then_some(cell)
    }

    /// The region, with its clues and placed pieces.
    pub fn scene(self) -> Scene {
        self.scene_with(Paint::fill(Ink::Slate).faded(0.55), Ink::White)
    }

    /// The region stands out, and a dot shows where more can be painted.
    fn painting_scene(self) -> Scene {
        let (Document { region, labels, .. }, pen) = (self.document, self.pen);
        let mut scene = self.scene_with(Paint::fill(Ink::Grey), Ink::Black);
        let radius = (pen.side * 0.05).max(1.0);
        for cell in region.points().filter(|&cell| !region[cell] && labels.at(cell).is_none()) {
            scene.circle(pen.square(cell).center(), radius, Paint::fill(Ink::Slate));
        }
        scene
    }

    fn scene_with(self, cell_paint: Paint, label_ink: Ink) -> Scene {
        let Self { document, size, pen } = self;
        let mut scene = Scene::new(size.x, size.y);
        let rim = pen.origin.x.min(pen.origin.y);
        scene.rect(Rect::new(0.0, 0.0, size.x, size.y), rim, Paint::fill(Ink::Board));
        let bare = uncovered(document);
        for cell in bare.points().filter(|&cell| bare[cell]) {
            pen.cell(&mut scene, cell, cell_paint);
        }
        pen.placements(&mut scene, document);
        pen.item_names(&mut scene, document, Ink::OnPiece);
        pen.labels(&mut scene, document, label_ink);
        scene
    }
}

impl Editor {
    pub(super) fn board_scene(&self, canvas: Position) -> Scene {
        let document = self.labelled(self.on_screen());
        let layout @ Layout { pen, .. } = Layout::new(&document, canvas);
        let mut scene =
            if self.mode == Mode::Set { layout.painting_scene() } else { layout.scene() };
        // To somebody who was sent a puzzle, a colouring would give the answer away.
        let may_explain = self.mode != Mode::Play || self.settings.is_author;
        if let Some(coloring) = self.place.coloring.as_ref().filter(|_| may_explain) {
            draw_coloring(&mut scene, pen, coloring, &document);
        }
        if let Some(mark) = self.tool.mark.as_ref().filter(|_| self.mode == Mode::Play) {
            mark.draw(&mut scene, pen);
        }
        if let Some(held) = self.held() {
            draw_held(&mut scene, pen, &document, held);
        } else if let Some(cursor) = self.cursor.cell.filter(|_| self.cursor.is_shown) {
            two_tones(pen).into_iter().for_each(|paint| pen.cell(&mut scene, cursor, paint));
        }
        scene
    }

    /// The board alone, with another tiling on it, in a box of that size.
    pub fn thumbnail(&self, tiled: Document, size: Position) -> Scene {
        Layout::new(&self.labelled(tiled), size).scene()
    }

    /// A piece as it is turned in the tray, in the middle of a square.
    pub fn piece_scene(&self, piece: usize, size: f32) -> Scene {
        let mut scene = Scene::new(size, size);
        let Some(&pose) = self.tool.poses.get(piece) else { return scene };
        let document = self.document();
        let lengths = document.pieces.iter().map(|each| length_of(&each.shape));
        let shape = self.posed(piece);
        // A longer piece is drawn smaller, and does not shrink the rest.
        let common = lengths.max().unwrap_or(0).clamp(TRAY_CELLS.0, TRAY_CELLS.1);
        let side = size / common.max(length_of(&shape)) as f32;
        let margin = |cells: usize| (size - side * cells as f32) / 2.0;
        let pen =
            Pen { origin: Position::new(margin(shape.width()), margin(shape.height())), side };
        pen.loose_piece(&mut scene, &shape, ink_of(document, piece, pose));
        pen.up_mark(&mut scene, document, &shape, Ink::OnPiece);
        scene
    }
}

/// The piece in hand floats, see-through, above its place. A cross marks each cell that is taken.
fn draw_held(scene: &mut Scene, pen: Pen, document: &Document, held: Placement) {
    let (shape, [_, line]) = (shape_of(document, &held), two_tones(pen));
    let raised = Pen { origin: pen.origin.moved(-LIFT * pen.side, -LIFT * pen.side), ..pen };
    let fill = Paint::fill(ink_of(document, held.piece, held.pose)).faded(0.5);
    raised.moved_to(held.at).shape(scene, &shape, fill);
    raised.moved_to(held.at).shape(scene, &shape, line);
    let free = uncovered(document);
    for cell in held.cells(&document.pieces) {
        if free.get(cell) != Some(true) {
            raised.cross(scene, cell, 0.36, line);
        }
    }
}
