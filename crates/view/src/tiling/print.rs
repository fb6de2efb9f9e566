//! Pages to print: the region and pieces to cut out, at one scale, and the answer.

use popomino_core::shape::Shape;
use popomino_core::tiling::{Document, Freedom, Pose};
use popomino_core::{Grid, Point};
use serde::Serialize;
use ts_rs::TS;

use super::colors::ink_of;
use super::facts::{copies_left, shape_of, uncovered, with_placed};
use super::pen::Pen;
use crate::shelf::shelve;
use crate::{Ink, Paint, Position, Scene};

/// In CSS pixels, 96 to the inch: 180 × 220 mm, which leaves A4 and Letter room for a heading.
const PAGE_WIDTH: f32 = 680.0;
const PAGE_HEIGHT: f32 = 830.0;
/// 17 mm.
const LARGEST_CELL: f32 = 64.0;
/// How far cells may shrink to save a page.
const SCALES: [f32; 5] = [1.0, 0.95, 0.9, 0.85, 0.8];
pub(super) const LINE: f32 = 2.0;
const GAP: f32 = 12.0;
pub(super) const RULE: Paint = Paint::stroke(Ink::Grey, 0.7);
const TAKEN: Paint = Paint { alpha: 0.17, ..Paint::fill(Ink::Slate) };
pub(super) const MOST_PIECES: usize = 2048;

popomino_core::messages! {
    pub enum PrintError {
        TooMany { count: usize, limit: usize } = "print-too-many": "There are {count} pieces to cut out; the limit for printing is {limit}.",
        CellSize { least: usize, limit: usize } = "print-cell": "Give a cell size from {least} to {limit} mm, so that every board and piece fits on a page.",
    }
}

#[derive(Debug, Serialize, TS)]
pub struct Printout {
    /// The region with its clues, then the pieces.
    pub pages: Vec<Scene>,
    pub answer: Option<Scene>,
}

/// The answer is the placed pieces of `solved`, if they make a tiling.
pub fn printout(solved: &Document) -> Result<Printout, PrintError> {
    let (puzzle, pieces) = (with_placed(solved, Vec::new()), pieces_to_cut(solved)?);
    let side = cell_side(&puzzle, &pieces);
    let region_page = |document| Scene { width: PAGE_WIDTH, ..board(document, side) };
    let mut pages = vec![region_page(&puzzle)];
    let below_region = pages[0].height + 2.0 * GAP;
    let mut cut_outs = piece_pages(&puzzle, &pieces, side);
    // The region's page is only cut up where that saves the pieces a page of their own.
    if let [only] = &cut_outs[..]
        && below_region + only.height <= PAGE_HEIGHT
    {
        pages[0].height = below_region + only.height;
        pages[0].place(cut_outs.remove(0), Position::new(0.0, below_region));
    }
    pages.append(&mut cut_outs);
    Ok(Printout { pages, answer: solved.is_answered().then(|| region_page(solved)) })
}

/// The largest at which the region and each piece fit a page, or a little less if that brings all
/// the pieces onto one.
fn cell_side(puzzle: &Document, pieces: &[usize]) -> f32 {
    let grids = pieces.iter().map(|&piece| puzzle.pieces[piece].shape.grid());
    let largest = grids.chain([&puzzle.region]).map(side_on_page).fold(LARGEST_CELL, f32::min);
    let fits_one_page = |&side: &f32| {
        let rows = in_rows(puzzle, pieces, side);
        rows.last().is_none_or(|(at, height)| at.y + height + 2.0 * LINE <= PAGE_HEIGHT)
    };
    SCALES.map(|scale| scale * largest).into_iter().find(fits_one_page).unwrap_or(largest)
}

/// The largest cell at which `grid` fits a page.
pub(super) fn side_on_page(grid: &Grid<bool>) -> f32 {
    let across = (PAGE_WIDTH - 2.0 * LINE) / grid.width() as f32;
    across.min((PAGE_HEIGHT - 2.0 * LINE) / grid.height() as f32)
}

/// Each piece's place on one endless page, and the height of its row.
fn in_rows(puzzle: &Document, pieces: &[usize], side: f32) -> Vec<(Position, f32)> {
    let size_of = |shape: &Shape| (shape.width() as f32 * side, shape.height() as f32 * side);
    let sizes: Vec<_> = pieces.iter().map(|&piece| size_of(&puzzle.pieces[piece].shape)).collect();
    shelve(&sizes, PAGE_WIDTH - 2.0 * LINE, GAP)
}

pub(super) fn piece_pages(puzzle: &Document, pieces: &[usize], side: f32) -> Vec<Scene> {
    let mut pages = Vec::new();
    // How far the rows are moved down to land on the current page.
    let mut shift = 0.0;
    for (&piece, (at, height)) in pieces.iter().zip(in_rows(puzzle, pieces, side)) {
        if pages.is_empty() || (at.x == 0.0 && at.y + shift + height + LINE > PAGE_HEIGHT) {
            pages.push(Scene::new(PAGE_WIDTH, 0.0));
            shift = LINE - at.y;
        }
        let Some(page) = pages.last_mut() else { break };
        page.height = at.y + shift + height + LINE;
        let pen = Pen { origin: at.moved(LINE, shift), side };
        let shape = &puzzle.pieces[piece].shape;
        cut_out(page, pen, shape, ink_of(puzzle, piece, Pose::default()));
        // The mark takes the first cell. A single cell lies the same way however it is turned.
        let is_marked = puzzle.freedom() == Freedom::AsGiven && shape.size() > 1;
        if is_marked {
            pen.up_mark(page, puzzle, shape, Ink::Black);
        }
        let cells: Vec<Point> = shape.cells().skip(is_marked.into()).collect();
        pen.item_name(page, &puzzle.pieces[piece], &cells, Ink::Black);
    }
    pages
}

/// Each piece's index, once for each copy. Of a piece that comes in any number there is a fair
/// share of the region, or as many as the answer takes if that is more. With no answer to go by,
/// there are as many as the region has room for.
pub(super) fn pieces_to_cut(solved: &Document) -> Result<Vec<usize>, PrintError> {
    let puzzle = &with_placed(solved, Vec::new());
    let copies_of = |index: usize| {
        let room = puzzle.cells_to_cover() / puzzle.pieces[index].shape.size();
        let in_answer = solved.placed.iter().filter(|laid| laid.piece == index).count();
        let fair_share = room.div_ceil(puzzle.pieces.len());
        let any = if solved.is_complete() { in_answer.max(fair_share) } else { room };
        std::iter::repeat_n(index, copies_left(puzzle, index).unwrap_or(any).min(room))
    };
    let copies = (0..puzzle.pieces.len()).map(copies_of);
    let count = copies.clone().map(|copies| copies.len()).sum();
    if count > MOST_PIECES {
        return Err(PrintError::TooMany { count, limit: MOST_PIECES });
    }
    let mut pieces: Vec<usize> = copies.flatten().collect();
    // Rows of one height waste the least paper.
    pieces.sort_by_key(|&piece| puzzle.pieces[piece].shape.height());
    Ok(pieces)
}

/// The open cells are white and ruled. A clue is grey, and a hole is crossed out too.
pub(super) fn board(document: &Document, side: f32) -> Scene {
    let region = &document.tray();
    let length = |cells: usize| cells as f32 * side + 2.0 * LINE;
    let mut page = Scene::new(length(region.width()), length(region.height()));
    let pen = Pen { origin: Position::new(LINE, LINE), side };
    for hole in holes(region) {
        pen.exact(&mut page, &hole, TAKEN);
        hole.iter().for_each(|&cell| pen.cross(&mut page, cell, 0.0, RULE));
    }
    for cells in document.clues.iter().map(|clue| clue.cells(&document.pieces)) {
        pen.exact(&mut page, &cells, TAKEN);
        pen.exact(&mut page, &cells, Paint::stroke(Ink::Slate, LINE / 2.0));
    }
    let bare = uncovered(document);
    // A calendar's date lies in its tray, but is not to be covered.
    let is_date = |&cell: &Point| region[cell] && !document.region[cell];
    ruled(&mut page, pen, &Vec::from_iter(region.points().filter(|it| bare[*it] || is_date(it))));
    for laid in &document.placed {
        let ink = ink_of(document, laid.piece, laid.pose);
        cut_out(&mut page, pen.moved_to(laid.at), &shape_of(document, laid), ink);
    }
    pen.item_names(&mut page, document, Ink::Black);
    pen.labels(&mut page, document, Ink::Black);
    region.points().filter(is_date).for_each(|cell| page.rect(pen.square(cell), 0.0, TAKEN));
    page
}

/// The areas that the region encloses. Left white, they would pass for cells.
pub(super) fn holes(region: &Grid<bool>) -> Vec<Vec<Point>> {
    let is_inland = |&cell: &Point| region.neighbors(cell).count() == 4;
    let mut areas = region.areas(|cell| !region[cell]);
    areas.retain(|area| area.iter().all(is_inland));
    areas
}

/// Pale, to spare ink.
fn cut_out(page: &mut Scene, pen: Pen, shape: &Shape, ink: Ink) {
    let cells: Vec<Point> = shape.cells().collect();
    pen.exact(page, &cells, Paint::fill(ink).faded(0.3));
    ruled(page, pen, &cells);
}

fn ruled(page: &mut Scene, pen: Pen, cells: &[Point]) {
    for &cell in cells {
        page.rect(pen.square(cell), 0.0, RULE);
    }
    pen.exact(page, cells, Paint::stroke(Ink::Black, LINE));
}
