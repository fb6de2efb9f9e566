//! What `popomino tile` and `tile()` take and give.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Document, Found, TilingError, parse_pieces_for};
use crate::{Error, Grid, Message, Point};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The options. Each that is given replaces what a link says.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub pieces: Option<String>,
    pub flip: Option<bool>,
    pub turn: Option<bool>,
    pub gaps: Option<bool>,
    pub use_all: Option<bool>,
    pub fit: Option<bool>,
}

impl Request {
    pub fn of_region(&self, region: Grid<bool>) -> Result<Document, Error> {
        self.pieces.as_ref().ok_or(TilingError::NoPieces)?;
        self.applied_to(Document::new(region)?)
    }

    pub fn of_link(&self, code: &str) -> Result<Document, Error> {
        self.applied_to(Document::from_code(code)?)
    }

    fn applied_to(&self, mut document: Document) -> Result<Document, Error> {
        document.placed.clear();
        document.flip = self.flip.unwrap_or(document.flip);
        document.gaps = self.gaps.unwrap_or(document.gaps);
        document.turn = self.turn.unwrap_or(document.turn);
        // Asking for one of these two overrules a link that has the other.
        document.use_all = self.use_all.unwrap_or(document.use_all && self.fit != Some(true));
        document.fit = self.fit.unwrap_or(document.fit && self.use_all != Some(true));
        if let Some(list) = &self.pieces {
            document.pieces = parse_pieces_for(list, &document)?;
            document.clues.clear();
        }
        document.validate()?;
        Ok(document)
    }
}

/// The pieces that lie in a document's region.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Tiling"))]
pub struct Report {
    /// A letter for each piece, which no neighbour shares; `#` for a gap, `.` outside the region.
    pub grid: Vec<String>,
    pub pieces: Vec<LaidPiece>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LaidPiece {
    pub name: String,
    pub cells: Vec<Point>,
}

impl Report {
    pub fn new(document: &Document) -> Self {
        let names: Vec<String> =
            (0..document.pieces.len()).map(|piece| document.name_of(piece)).collect();
        let pieces = document.placements().map(|placement| LaidPiece {
            name: names[placement.piece].clone(),
            cells: placement.cells(&document.pieces),
        });
        let pieces: Vec<LaidPiece> = pieces.collect();
        let grid = lettered(&document.region, &pieces).rows().map(String::from_iter).collect();
        Self { grid, pieces }
    }
}

/// A piece takes the letter of its name if it can, and a letter of its own while they last.
fn lettered(region: &Grid<bool>, pieces: &[LaidPiece]) -> Grid<char> {
    let blank = |point| if region[point] { '#' } else { '.' };
    let mut grid = Grid::from_fn(region.width(), region.height(), blank);
    let mut unused = String::from(LETTERS);
    // Large pieces have the most neighbours, so they choose first.
    let mut by_size: Vec<&LaidPiece> = pieces.iter().collect();
    by_size.sort_by_key(|piece| Reverse(piece.cells.len()));
    for piece in by_size {
        let own = piece.name.chars().take(1).flat_map(|own| [own, own.to_ascii_lowercase()]);
        let around = piece.cells.iter().flat_map(|&cell| grid.neighbors(cell));
        let beside: String = around.map(|cell| grid[cell]).collect();
        let letter = own
            .filter(|&letter| unused.contains(letter))
            .chain(unused.chars())
            .chain(LETTERS.chars().filter(|&letter| !beside.contains(letter)))
            .next()
            .unwrap_or('?');
        unused.retain(|other| other != letter);
        piece.cells.iter().for_each(|&cell| grid[cell] = letter);
    }
    grid
}

/// The JSON of `popomino tile`: a tiling, or the reason that there is none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TileAnswer"))]
pub struct Answer {
    pub tiling: Option<Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub reason: Option<Reason>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reason {
    pub code: &'static str,
    pub message: String,
}

impl Answer {
    pub fn new(document: &Document, found: Found) -> Self {
        let first = found.tilings.into_iter().next();
        Self {
            tiling: first.map(|placed| Report::new(&Document { placed, ..document.clone() })),
            reason: found.obstacle.map(|why| Reason { code: why.code(), message: why.to_string() }),
        }
    }
}
