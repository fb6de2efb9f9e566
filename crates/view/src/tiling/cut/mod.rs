//! A real puzzle, as a file for a laser cutter or a 3D printer. All lengths are in millimetres.

mod file;
mod lettering;
mod nest;
mod parts;
mod sizes;
#[cfg(test)]
mod tests;

use popomino_core::Error;
use popomino_core::tiling::{Document, Freedom, Goal, Obstacle};
use serde::Serialize;
use ts_rs::TS;

use self::nest::nest;
use self::parts::{Part, Tray};
pub use self::sizes::CutOptions;
use self::sizes::Sizes;
use super::facts::with_placed;
use super::print::{MOST_PIECES, pieces_to_cut};
use super::search::quick_search;

const SEARCH_MICROSECONDS: u64 = 1_000_000;
const MOST_CELLS: usize = 2 * Document::MAX_AREA;

popomino_core::messages! {
    enum CutMessage {
        TooMany { pieces: usize, cells: usize } = "cut-too-many": "There is too much to cut. The limit is {pieces} pieces, with {cells} cells between them.",
        NoTiling = "cut-no-tiling": "These pieces cannot fill this region, so the puzzle will have no answer.",
        Text { labels: String } = "cut-text": "These labels need a font: {labels}. Convert them to paths if your cutter's program leaves them out.",
    }
}

#[derive(Debug, Serialize, TS)]
pub struct CutFile {
    /// Of the whole sheet, in millimetres.
    pub width: u32,
    pub height: u32,
    pub cell: f64,
    pub kerf: f64,
    pub clearance: f64,
    /// How many pieces it has, beside the base and the frame.
    pub pieces: usize,
    pub svg: String,
    #[serde(skip)]
    pub notes: Vec<Error>,
}

/// The tray and the pieces of `document`. A calendar has `months`, or without them the English ones.
pub fn cut(document: &Document, options: &CutOptions, months: &[String]) -> Result<CutFile, Error> {
    let sizes = Sizes::new(options)?;
    document.validate()?;
    let tray = Tray::of(document, months).ok_or(Obstacle::EmptyRegion)?;
    let mut notes = Vec::new();
    let pieces = copies(document, &mut notes)?;
    let turns = document.freedom() != Freedom::AsGiven;
    let ways_to_lay = |&piece: &usize| {
        let shape = &document.pieces[piece].shape;
        let shapes = if turns { shape.turns() } else { vec![shape.clone()] };
        shapes.iter().map(|shape| Part::piece(shape, !turns, sizes)).collect()
    };
    let plates = [vec![tray.base(sizes)], vec![tray.frame(sizes)]];
    let parts: Vec<Vec<Part>> = plates.into_iter().chain(pieces.iter().map(ways_to_lay)).collect();
    let sheet = nest(&parts, sizes);

    let texts = sheet.parts.iter().flat_map(|(part, _)| &part.texts);
    let labels = texts.take(5).map(|text| text.words.as_str()).collect::<Vec<_>>().join(", ");
    notes.extend((!labels.is_empty()).then(|| CutMessage::Text { labels }.into()));
    let svg = file::svg(&sheet, options.solid.unwrap_or(false));
    let [cell, kerf, clearance] = [sizes.cell, sizes.kerf, sizes.clearance].map(file::number);
    let (width, height) = (sheet.width, sheet.height);
    Ok(CutFile { width, height, cell, kerf, clearance, pieces: pieces.len(), svg, notes })
}

/// Each piece's index, once for each copy. A real clue is a piece like any other.
fn copies(document: &Document, notes: &mut Vec<Error>) -> Result<Vec<usize>, Error> {
    let mut solved = with_placed(document, Vec::new());
    solved.clues.clear();
    // A calendar has no one answer to go by.
    if document.date().is_none() && document.goal() != Goal::Fit {
        let mut found = quick_search(document, SEARCH_MICROSECONDS)?;
        notes.extend(found.obstacle.map(|_| CutMessage::NoTiling.into()));
        solved.placed = [document.clues.clone(), found.tilings.pop().unwrap_or_default()].concat();
    }
    let size_of = |&piece: &usize| document.pieces[piece].shape.size();
    let is_within_limit = |pieces: &Vec<_>| pieces.iter().map(size_of).sum::<usize>() <= MOST_CELLS;
    let pieces = pieces_to_cut(&solved).ok().filter(is_within_limit);
    Ok(pieces.ok_or(CutMessage::TooMany { pieces: MOST_PIECES, cells: MOST_CELLS })?)
}
