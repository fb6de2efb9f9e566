//! A region for pieces that come without one.

use popomino_core::tiling::{Document, Piece, Supply, parse_pieces};
use popomino_core::{Error, Grid, Point};

use super::quick_search;

const TRY_MICROSECONDS: u64 = 60_000;
const MOST_RECTANGLES: usize = 12;
/// A lone piece is tried in rectangles that have room for this many copies.
const COPIES: std::ops::RangeInclusive<usize> = 6..=24;

/// A document with the pieces of `list` and a region that they fill: a rectangle if one is quickly
/// found, and otherwise the outline of a close packing. A lone piece comes in any number.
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
    packed(document, areas[0])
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

/// Lays `area` of pieces in ever larger squares until they fit, and keeps the cells covered. If
/// they never do, the region is the largest square.
fn packed(mut document: Document, area: usize) -> Result<Document, Error> {
    let mut loose = document.clone();
    loose.gaps = true;
    if let [only] = &mut loose.pieces[..] {
        only.supply = Supply::Count(*COPIES.start());
    }
    for side in (area.isqrt() + 1).min(Document::MAX_SIDE)..=Document::MAX_SIDE {
        loose.region = Grid::filled(side, side, true);
        if let Some(placed) = quick_search(&loose, TRY_MICROSECONDS)?.tilings.pop() {
            let cells: Vec<Point> =
                placed.iter().flat_map(|laid| laid.cells(&loose.pieces)).collect();
            let width = cells.iter().map(|cell| cell.x + 1).max().unwrap_or(1);
            let height = cells.iter().map(|cell| cell.y + 1).max().unwrap_or(1);
            document.region = Grid::filled(width, height, false);
            cells.into_iter().for_each(|cell| document.region[cell] = true);
            // The packing may be far harder to find again within its own outline.
            document.placed = placed;
            return Ok(document);
        }
    }
    document.region = loose.region;
    Ok(document)
}
