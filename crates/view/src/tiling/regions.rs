//! Changing the region as a whole, and dropping what only spoke of the old one.

use popomino_core::link::Caption;
use popomino_core::tiling::{Board, Date, Document, Labels, TilingError};
use popomino_core::{Error, Grid};

use super::edits::clear_board;
use crate::editor::Notes;

pub(super) fn resize(document: &mut Document, width: usize, height: usize) -> Result<(), Error> {
    let limit = Document::MAX_SIDE;
    if width.max(height) > limit {
        return Err(TilingError::RegionSize { width, height, limit }.into());
    }
    let old = &document.region;
    let is_full = document.area() == old.width() * old.height();
    let region = Grid::from_fn(width, height, |cell| old.get(cell).unwrap_or(is_full));
    document.labels.retain(|cell| region.contains(cell));
    // A calendar has one size. Any other region is still the one that its caption speaks of.
    if document.calendar {
        start_afresh(document, region);
    } else {
        document.region = region;
    }
    Ok(())
}

pub(super) fn fill(document: &mut Document, inside: bool) {
    let (width, height) = (document.region.width(), document.region.height());
    start_afresh(document, Grid::filled(width, height, inside));
}

/// Labels stay on a board of the same size.
pub(super) fn replace(document: &mut Document, region: Grid<bool>) {
    if (region.width(), region.height()) != (document.region.width(), document.region.height()) {
        document.labels = Labels::default();
    }
    start_afresh(document, region);
    clear_board(document);
}

/// The pieces and the rules stay, unless the board is full of pieces of its own.
pub(super) fn set_board(
    document: &mut Document,
    board: Board,
    notes: &mut Notes,
) -> Result<(), Error> {
    replace(document, board.region.clone());
    if board.is_full() {
        document.pieces.clear();
    }
    notes.extend(board.add_clues(document)?.into_iter().map(Error::from));
    Ok(())
}

pub(super) fn set_date(document: &mut Document, date: Option<Date>) {
    if let Some(date) = date.filter(|_| document.calendar && date != document.date()) {
        replace(document, date.region());
    }
}

/// Another region ends the caption and the calendar, unless it is the calendar on another date.
fn start_afresh(document: &mut Document, region: Grid<bool>) {
    if region == document.region {
        return;
    }
    document.region = region;
    if document.date().is_none() {
        document.calendar = false;
        document.caption = Caption::default();
    }
}
