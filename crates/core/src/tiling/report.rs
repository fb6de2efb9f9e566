//! What `popomino tile` and `tile()` give.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Coloring, Document, Found, Obstacle, Piece, Placement, Pose};
use crate::{Grid, Message, Point};

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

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
    /// Its own name, or else its shape's.
    pub name: String,
    /// The name of its shape, if it has another.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub shape: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub value: Option<u32>,
    pub cells: Vec<Point>,
}

impl Report {
    pub fn new(document: &Document) -> Self {
        Reporter::new(document).report(&document.placed)
    }
}

/// Reports on many tilings of one document, and works out only once what they share.
#[derive(Debug)]
pub struct Reporter {
    document: Document,
    shape_names: Vec<String>,
    /// The cells of each piece in each pose, once they have been needed.
    cells: Vec<[Option<Vec<Point>>; Pose::COUNT]>,
}

impl Reporter {
    pub fn new(document: &Document) -> Self {
        let pieces = document.pieces.len();
        let shape_names = (0..pieces).map(|piece| document.shape_name_of(piece)).collect();
        Self { document: document.clone(), shape_names, cells: vec![Default::default(); pieces] }
    }

    /// Of the clues and `placed`.
    pub fn report(&mut self, placed: &[Placement]) -> Report {
        let laid = |&Placement { piece, pose, at }: &Placement| {
            let posed = || pose.of(&self.document.pieces[piece].shape).cells().collect();
            let own = self.cells[piece][pose.0].get_or_insert_with(posed);
            let cells = own.iter().map(|cell| Point::new(at.x + cell.x, at.y + cell.y)).collect();
            let (item, shape) = (&self.document.pieces[piece], self.shape_names[piece].clone());
            match item.name.clone() {
                Some(name) => LaidPiece { name, shape: Some(shape), value: item.value, cells },
                None => LaidPiece { name: shape, shape: None, value: item.value, cells },
            }
        };
        let pieces: Vec<LaidPiece> = self.document.clues.iter().chain(placed).map(laid).collect();
        let grid = lettered(&self.document.region, &pieces).rows().map(String::from_iter).collect();
        Report { grid, pieces }
    }
}

/// A piece takes the letter of its name if it can, and a letter of its own while they last.
fn lettered(region: &Grid<bool>, pieces: &[LaidPiece]) -> Grid<char> {
    let blank = |point| if region[point] { '#' } else { '.' };
    let mut grid = Grid::from_fn(region.width(), region.height(), blank);
    let mut is_used = [false; 256];
    // Large pieces have the most neighbours, so they choose first.
    let mut by_size: Vec<&LaidPiece> = pieces.iter().collect();
    by_size.sort_by_key(|piece| Reverse(piece.cells.len()));
    for piece in by_size {
        let own = piece.name.bytes().take(1).flat_map(|own| [own, own.to_ascii_lowercase()]);
        let is_apart = |&letter: &u8| {
            let mut around = piece.cells.iter().flat_map(|&cell| grid.neighbors(cell));
            around.all(|cell| grid[cell] != char::from(letter))
        };
        let letter = own
            .filter(u8::is_ascii_alphabetic)
            .chain(LETTERS.iter().copied())
            .find(|&letter| !is_used[usize::from(letter)])
            .or_else(|| LETTERS.iter().copied().find(is_apart))
            .unwrap_or(b'?');
        is_used[usize::from(letter)] = true;
        piece.cells.iter().for_each(|&cell| grid[cell] = letter.into());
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
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub coloring: Option<Coloring>,
}

impl Answer {
    pub fn new(document: &Document, found: Found) -> Self {
        let first = found.tilings.into_iter().next();
        let tiled = first.map(|placed| Document { placed, ..document.clone() });
        let coloring = found.coloring;
        let reason =
            |why: Obstacle| Reason { code: why.code(), message: why.to_string(), coloring };
        Self { tiling: tiled.as_ref().map(Report::new), reason: found.obstacle.map(reason) }
    }
}

impl From<Report> for Answer {
    fn from(tiling: Report) -> Self {
        Self { tiling: Some(tiling), reason: None }
    }
}

/// The JSON of `popomino tile --fit`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FitAnswer {
    /// The pieces in the region.
    pub tiling: Report,
    /// The cells that they cover.
    pub covered: usize,
    /// What they are worth. A piece with no value counts for its area.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub value: u64,
    /// Whether it is proved that no packing is worth more.
    pub best: bool,
    /// A name for each copy that is not in the region.
    pub left: Vec<String>,
    /// The pieces that would not go in even alone.
    pub too_large: Vec<String>,
}

impl FitAnswer {
    /// Of the clues and placed pieces of `packed`.
    pub fn new(packed: &Document, best: bool) -> Self {
        let too_large = (0..packed.pieces.len())
            .filter(|&piece| packed.is_too_large(piece) && packed.first_alike(piece) == piece);
        Self {
            tiling: Report::new(packed),
            covered: packed.covered(),
            value: packed.value(),
            best,
            left: packed.left_over(),
            too_large: too_large.map(|piece| packed.name_of(piece)).collect(),
        }
    }
}

impl Document {
    /// A name for each copy that is not in the region, of the pieces that have a count.
    fn left_over(&self) -> Vec<String> {
        let mut names = vec![Vec::new(); self.pieces.len()];
        for (piece, copies) in self.copies_owed(self.placements()).into_iter().enumerate() {
            if copies > 0 && self.pieces[piece].supply.limit().is_some() {
                let first = self.first_alike(piece);
                names[first].extend(vec![self.name_of(first); copies]);
            }
        }
        names.concat()
    }

    /// The first piece that `piece` may be turned into. A report speaks of them as one.
    fn first_alike(&self, piece: usize) -> usize {
        let own = &self.pieces[piece];
        let turns = if self.freedom().turns() { own.shape.turns() } else { Vec::new() };
        let is_alike = |other: &Piece| turns.contains(&other.shape) && other.is_described_as(own);
        self.pieces.iter().position(is_alike).unwrap_or(piece)
    }
}
