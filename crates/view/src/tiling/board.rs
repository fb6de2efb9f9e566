//! The region on screen: where its cells lie, and its scene.

use popomino_core::internal::tiling::Coloring;
use popomino_core::tiling::{Document, Placement};
use popomino_core::{Grid, Point};

use super::colors::ink_of;
use super::pen::{Pen, shape_of};
use super::play::uncovered;
use super::proof::draw_coloring;
use super::{Editor, Mode};
use crate::{Ink, Paint, Position, Rect, Scene};

/// The rim around the cells, as a share of the board's longer side.
const RIM: f32 = 0.022;
/// How far up and left the piece in hand is drawn, as a share of a cell.
const LIFT: f32 = 0.14;
/// The pieces in a tray share a scale, at which a square is from so many to so many cells long.
const TRAY_CELLS: (usize, usize) = (4, 5);

/// A region's cells, as large as they can be in whole pixels, in the middle of a box.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    frame: Rect,
    pen: Pen,
    columns: usize,
    rows: usize,
}

impl Layout {
    pub fn new(region: &Grid<bool>, width: f32, height: f32) -> Self {
        let (columns, rows) = (region.width(), region.height());
        let (across, down) = Self::proportions(region);
        let side = (width / across).min(height / down).floor().max(1.0);
        let margin = |length: f32, cells: usize| ((length - side * cells as f32) / 2.0).floor();
        let pen = Pen { origin: Position::new(margin(width, columns), margin(height, rows)), side };
        Self { frame: Rect::new(0.0, 0.0, width, height), pen, columns, rows }
    }

    /// The board's width and height in cells, with its rim.
    pub fn proportions(region: &Grid<bool>) -> (f32, f32) {
        let (columns, rows) = (region.width() as f32, region.height() as f32);
        let rims = (2.0 * RIM * columns.max(rows)).clamp(0.3, 1.2);
        (columns + rims, rows + rims)
    }

    pub fn cell_at(&self, at: Position) -> Option<Point> {
        let index = |offset: f32, cells: usize| {
            let index = (offset / self.pen.side).floor();
            (0.0..cells as f32).contains(&index).then_some(index as usize)
        };
        let Position { x, y } = self.pen.origin;
        Some(Point::new(index(at.x - x, self.columns)?, index(at.y - y, self.rows)?))
    }

    /// The region, with its clues and placed pieces.
    pub(super) fn scene(&self, document: &Document) -> Scene {
        self.scene_with(document, Paint::fill(Ink::Slate).faded(0.55), Ink::White)
    }

    pub(super) fn add_coloring(
        &self,
        scene: &mut Scene,
        document: &Document,
        coloring: Option<&Coloring>,
    ) {
        if let Some(coloring) = coloring {
            draw_coloring(scene, self.pen, coloring, &uncovered(document));
        }
    }

    fn scene_with(&self, document: &Document, cell_paint: Paint, label_ink: Ink) -> Scene {
        let mut scene = Scene::new(self.frame.width, self.frame.height);
        let Position { x, y } = self.pen.origin;
        scene.rect(self.frame, x.min(y), Paint::fill(Ink::Board));
        let bare = uncovered(document);
        for cell in bare.points().filter(|&cell| bare[cell]) {
            self.pen.cell(&mut scene, cell, cell_paint);
        }
        self.pen.placements(&mut scene, document);
        self.pen.item_names(&mut scene, document, Ink::OnPiece);
        self.pen.labels(&mut scene, document, label_ink);
        scene
    }
}

/// The board of `document` alone, in a box of that size.
pub fn thumbnail(document: &Document, width: f32, height: f32) -> Scene {
    Layout::new(&document.region, width, height).scene(document)
}

impl Editor {
    pub(super) fn board_scene(&self, layout: &Layout) -> Scene {
        let (document, pen) = (self.labelled(self.on_screen()), layout.pen);
        let mut scene = match self.mode {
            Mode::Set => painting_scene(layout, &document),
            _ => layout.scene(&document),
        };
        // To somebody who was sent a puzzle, a colouring would give the answer away.
        let may_explain = self.mode != Mode::Play || self.settings.is_author;
        let coloring = self.place.coloring.as_ref().filter(|_| may_explain);
        layout.add_coloring(&mut scene, &document, coloring);
        let line = (pen.side * 0.06).max(1.5);
        if let Some(mark) = self.tool.mark.as_ref().filter(|_| self.mode == Mode::Play) {
            mark.draw(&mut scene, pen, line);
        }
        if let Some(held) = self.held() {
            draw_held(&mut scene, pen, &document, held, line);
        } else if let Some(cursor) = self.cursor.cell.filter(|_| self.cursor.is_shown) {
            pen.cell(&mut scene, cursor, Paint::stroke(Ink::OnPiece, 2.0 * line));
            pen.cell(&mut scene, cursor, Paint::stroke(Ink::White, line));
        }
        scene
    }

    /// A piece as it is turned in the tray, in the middle of a square.
    pub fn piece_scene(&self, piece: usize, size: f32) -> Scene {
        let mut scene = Scene::new(size, size);
        let Some(&pose) = self.tool.poses.get(piece) else { return scene };
        let document = self.document();
        let lengths =
            document.pieces.iter().map(|each| each.shape.width().max(each.shape.height()));
        let shape = self.posed(piece);
        // A longer piece is drawn smaller, and does not shrink the rest.
        let common = lengths.max().unwrap_or(0).clamp(TRAY_CELLS.0, TRAY_CELLS.1);
        let side = size / common.max(shape.width()).max(shape.height()) as f32;
        let margin = |cells: usize| (size - side * cells as f32) / 2.0;
        let pen =
            Pen { origin: Position::new(margin(shape.width()), margin(shape.height())), side };
        pen.loose_piece(&mut scene, &shape, ink_of(document, piece, pose));
        pen.up_mark(&mut scene, document, &shape, Ink::OnPiece);
        scene
    }
}

/// The region stands out, and a dot shows where more can be painted.
fn painting_scene(layout: &Layout, document: &Document) -> Scene {
    let mut scene = layout.scene_with(document, Paint::fill(Ink::Grey), Ink::Black);
    let is_blank = |&cell: &Point| !document.region[cell] && document.labels.at(cell).is_none();
    for cell in document.region.points().filter(is_blank) {
        let radius = (layout.pen.side * 0.05).max(1.0);
        scene.circle(layout.pen.square(cell).center(), radius, Paint::fill(Ink::Slate));
    }
    scene
}

/// The piece in hand floats, see-through, above its place. A cross marks each cell that is taken.
fn draw_held(scene: &mut Scene, pen: Pen, document: &Document, held: Placement, line: f32) {
    let shape = shape_of(document, &held);
    let raised = Pen { origin: pen.origin.moved(-LIFT * pen.side, -LIFT * pen.side), ..pen };
    let fill = Paint::fill(ink_of(document, held.piece, held.pose)).faded(0.5);
    raised.moved_to(held.at).shape(scene, &shape, fill);
    raised.moved_to(held.at).shape(scene, &shape, Paint::stroke(Ink::White, line));
    let free = uncovered(document);
    for cell in held.cells(&document.pieces) {
        if free.get(cell) != Some(true) {
            cross(scene, raised.square(cell), line);
        }
    }
}

fn cross(scene: &mut Scene, square: Rect, width: f32) {
    let [a, b, c, d] = square.inset(square.width * 0.36).corners();
    scene.line(a, c, Paint::stroke(Ink::White, width));
    scene.line(b, d, Paint::stroke(Ink::White, width));
}
