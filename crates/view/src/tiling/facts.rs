//! What the editor, the pictures and the printed pages all ask of a document.

use popomino_core::Grid;
use popomino_core::link::Caption;
use popomino_core::shape::Shape;
use popomino_core::tiling::{Document, Labels, Placement};

/// Whether the placed pieces are an answer that a link came with, and not a player's.
pub(super) fn holds_answer(document: &Document) -> bool {
    !document.puzzle && document.is_answered()
}

/// All that the tilings depend on.
pub fn problem_of(document: &Document) -> Document {
    let mut problem = with_placed(document, Vec::new());
    problem.labels = Labels::default();
    problem.caption = Caption::default();
    problem.calendar = false;
    problem.set_daily(false);
    problem.puzzle = false;
    problem.no_hints = false;
    problem
}

pub(super) fn players_pieces(document: &Document) -> &[Placement] {
    if holds_answer(document) { &[] } else { &document.placed }
}

/// How many copies of a piece are not in the region. `None` if it comes in any number.
pub(super) fn copies_left(document: &Document, piece: usize) -> Option<usize> {
    let laid = document.placements().filter(|placement| placement.piece == piece).count();
    Some(document.pieces[piece].supply.limit()? - laid)
}

/// The cells of the region on which no piece lies.
pub(super) fn uncovered(document: &Document) -> Grid<bool> {
    let mut cells = document.region.clone();
    for cell in document.placements().flat_map(|laid| laid.cells(&document.pieces)) {
        cells[cell] = false;
    }
    cells
}

pub(super) fn shape_of(document: &Document, placement: &Placement) -> Shape {
    placement.pose.of(&document.pieces[placement.piece].shape)
}

pub(super) fn with_placed(document: &Document, placed: Vec<Placement>) -> Document {
    let mut document = document.clone();
    document.placed = placed;
    document
}

/// The longer side of a shape.
pub(super) fn length_of(shape: &Shape) -> usize {
    shape.width().max(shape.height())
}
