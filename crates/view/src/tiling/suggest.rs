//! A region for pieces that come without one.

use popomino_core::tiling::{Document, Goal, Piece, Supply, parse_pieces};
use popomino_core::{Error, Grid, Point};

use super::facts::length_of;
use super::search::quick_search;

const TRY_MICROSECONDS: u64 = 60_000;
const MOST_RECTANGLES: usize = 12;
/// A lone piece is tried in rectangles that have room for this many copies.
const COPIES: std::ops::RangeInclusive<usize> = 6..=24;
/// One that fills none of them gets a square with the area of about this many.
const COPIES_TO_PACK: usize = 10;

/// A document with the pieces of `list` and a rectangle for them, which they fill if such a one is
/// quickly found. A lone piece comes in any number.
pub fn suggest(list: &str) -> Result<Document, Error> {
    let mut document = Document::default();
    document.pieces = parse_pieces(list)?;
    document.flip = !has_mirror_pair(&document.pieces);
    let total = document.piece_area().unwrap_or(Document::MAX_AREA);
    let areas: Vec<usize> = match &mut document.pieces[..] {
        [only] => {
            only.supply = Supply::Any;
            COPIES.map(|copies| copies * only.shape.size()).collect()
        }
        _ => vec![total],
    };
    let mut slow_tries = 0;
    for (width, height) in rectangles(&areas) {
        document.region = Grid::filled(width, height, true);
        let found = quick_search(&document, TRY_MICROSECONDS)?;
        if !found.tilings.is_empty() {
            return Ok(document);
        }
        slow_tries += usize::from(!found.exhausted);
        if slow_tries == MOST_RECTANGLES {
            break;
        }
    }
    if document.pieces.len() == 1 { Ok(to_pack(document)) } else { with_gaps(document, total) }
}

/// Where both hands of a shape were chosen, they are meant to stay apart.
fn has_mirror_pair(pieces: &[Piece]) -> bool {
    let names: Vec<String> = pieces.iter().map(|piece| piece.shape.name()).collect();
    let mirrors = pieces.iter().map(|piece| piece.shape.mirrored().name());
    mirrors.zip(&names).any(|(mirror, own)| mirror != *own && names.contains(&mirror))
}

/// Those of each area that are not long and thin, the squarest first.
fn rectangles(areas: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    areas.iter().flat_map(|&area| {
        let heights = (1..=area.isqrt()).rev().filter(move |&height| area.is_multiple_of(height));
        let sizes = heights.map(move |height| (area / height, height));
        sizes.filter(|&(width, height)| width <= (3 * height).min(Document::MAX_SIDE))
    })
}

/// Asks how many copies of the lone piece fit in a square.
fn to_pack(mut document: Document) -> Document {
    let shape = &document.pieces[0].shape;
    let side =
        (COPIES_TO_PACK * shape.size()).isqrt().max(2 * length_of(shape)).min(Document::MAX_SIDE);
    document.region = Grid::filled(side, side, true);
    document.set_goal(Goal::Fit);
    document
}

/// Lays `area` of pieces in ever larger squares, with gaps, and keeps the rectangle that they take
/// once they fit. If they never do, the region is the largest square.
fn with_gaps(mut document: Document, area: usize) -> Result<Document, Error> {
    document.set_goal(Goal::LeaveGaps);
    for side in (area.isqrt() + 1).min(Document::MAX_SIDE)..=Document::MAX_SIDE {
        document.region = Grid::filled(side, side, true);
        if let Some(placed) = quick_search(&document, TRY_MICROSECONDS)?.tilings.pop() {
            let cells: Vec<Point> =
                placed.iter().flat_map(|laid| laid.cells(&document.pieces)).collect();
            let width = cells.iter().map(|cell| cell.x + 1).max().unwrap_or(1);
            let height = cells.iter().map(|cell| cell.y + 1).max().unwrap_or(1);
            document.region = Grid::filled(width, height, true);
            // The packing may be far harder to find again in the smaller rectangle.
            document.placed = placed;
            break;
        }
    }
    Ok(document)
}
