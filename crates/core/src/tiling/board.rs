//! A region as text, which may have pieces in it as letters.

use super::cells::corner_of;
use super::document::validate_pieces;
use super::{Document, Piece, Placement, Supply, TilingError, quoted};
use crate::shape::Shape;
use crate::text::{CellReading, Line, Note, TextError, lines, read_cells};
use crate::{Error, Grid, Point};

const OPEN: char = '#';
const OUTSIDE: char = '.';
const SEPARATORS: [char; 7] = [' ', '\t', ',', ';', '|', '"', '\''];

/// A region, and the cells of each piece that lies in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Board {
    pub region: Grid<bool>,
    pieces: Vec<Vec<Point>>,
    pub notes: Vec<Note>,
}

struct Row {
    line: usize,
    signs: Vec<char>,
}

impl Board {
    pub(crate) fn bare(region: Grid<bool>) -> Self {
        Self { region, pieces: Vec::new(), notes: Vec::new() }
    }

    /// A grid with several letters, or with letters beside `#`, has a piece for each joined area of
    /// one letter. Any other text is a bare region.
    pub fn read(text: &str) -> Result<Self, Error> {
        let lines = lines(text)?;
        let rows = lettered_rows(&lines);
        let bare = read_cells(text);
        // Words around a bare region may pass for rows of letters, but seldom of its very width.
        let is_skipped =
            |note: &Note| matches!(note, Note::Skipped { .. } | Note::SkippedSeveral { .. });
        let is_all_read = bare.as_ref().is_ok_and(|bare| !bare.notes.iter().any(is_skipped));
        let is_only_words = || {
            bare.as_ref()
                .is_ok_and(|bare| bare.cells.height() > rows.len() || grid_of(&rows).is_err())
        };
        if rows.is_empty() || is_all_read || is_only_words() {
            let CellReading { cells, notes } = bare?;
            return Ok(Self { notes, ..Self::bare(cells) });
        }
        let notes = other_lines(&lines, &rows)?;
        let signs = grid_of(&rows)?;
        let letters = ('A'..='Z').chain('a'..='z');
        let mut pieces: Vec<Vec<Point>> =
            letters.flat_map(|letter| signs.areas(|cell| signs[cell] == letter)).collect();
        pieces.sort_by_key(|cells| cells.iter().min().copied());
        let region = Grid::from_fn(signs.width(), signs.height(), |cell| signs[cell] != OUTSIDE);
        Ok(Self { region, pieces, notes })
    }

    /// Whether pieces cover it all, so that it needs no others.
    pub fn is_full(&self) -> bool {
        let area = self.region.points().filter(|&cell| self.region[cell]).count();
        area > 0 && self.pieces.iter().map(Vec::len).sum::<usize>() == area
    }

    /// The region with its own pieces if it is full, and otherwise with the usual ones.
    pub fn document(&self) -> Result<Document, Error> {
        let mut document = Document::new(self.region.clone())?;
        document.pieces.retain(|_| !self.is_full());
        Ok(document)
    }

    /// As [`document`](Self::document), with its clues. Gives the notes too.
    pub fn into_document(self) -> Result<(Document, Vec<Note>), Error> {
        let mut document = self.document()?;
        let notes = self.add_clues(&mut document)?;
        Ok((document, notes))
    }

    /// Makes its pieces the clues of `document`, which has its region. Those that the document has
    /// no copy for are added to its pieces. Gives the notes, and one on that.
    pub fn add_clues(mut self, document: &mut Document) -> Result<Vec<Note>, TilingError> {
        let had_pieces = !document.pieces.is_empty();
        let mut used = vec![0; document.pieces.len()];
        let mut added = 0;
        document.clues.clear();
        for cells in &self.pieces {
            let Some(shape) = Shape::from_cells(cells) else { continue };
            let at = corner_of(cells);
            let takers = takers_of(&shape, at, document);
            let is_left =
                |it: &&Placement| document.pieces[it.piece].supply.limit() != Some(used[it.piece]);
            let clue = takers.iter().find(is_left).copied().unwrap_or_else(|| {
                added += 1;
                one_more(document, takers.first().copied(), shape, at)
            });
            validate_pieces(&document.pieces)?;
            used.resize(document.pieces.len(), 0);
            used[clue.piece] += 1;
            document.clues.push(clue);
        }
        self.notes.extend((had_pieces && added > 0).then_some(Note::CluesAdded { count: added }));
        Ok(self.notes)
    }
}

/// The ways in which the document's pieces can lie as `shape`.
fn takers_of(shape: &Shape, at: Point, document: &Document) -> Vec<Placement> {
    let pieces = document.pieces.iter().enumerate();
    let alike = pieces.filter(|(_, piece)| piece.shape.size() == shape.size());
    let taker = |(index, piece): (usize, &Piece)| {
        let pose = document.poses().find(|pose| pose.of(&piece.shape) == *shape)?;
        Some(Placement::new(index, pose, at))
    };
    alike.filter_map(taker).collect()
}

/// Adds a copy of the piece that `taker` uses, or else a new piece, and gives its placement.
fn one_more(
    document: &mut Document,
    taker: Option<Placement>,
    shape: Shape,
    at: Point,
) -> Placement {
    let Some(taker) = taker else {
        document.pieces.push(Piece::new(shape, Supply::Count(1)));
        return Placement::new(document.pieces.len() - 1, Default::default(), at);
    };
    let supply = &mut document.pieces[taker.piece].supply;
    *supply = Supply::Count(supply.least() + 1);
    taker
}

fn is_sign(sign: char) -> bool {
    sign.is_ascii_alphabetic() || sign == OPEN || sign == OUTSIDE
}

impl Row {
    /// Signs in one run, or each on its own.
    fn of(line: &Line) -> Option<Self> {
        let words: Vec<&str> =
            line.text.split(SEPARATORS).filter(|word| !word.is_empty()).collect();
        let signs: Vec<char> = words.concat().chars().collect();
        let is_row = words.len() == 1 || (words.len() == signs.len() && !signs.is_empty());
        (is_row && signs.iter().copied().all(is_sign)).then_some(Self { line: line.number, signs })
    }

    /// A title such as `Board` is letters too, but none of them goes on into the row `beside` it.
    fn is_word(&self, beside: &Self) -> bool {
        let is_spelt = |rest: &[char]| rest.iter().all(char::is_ascii_lowercase);
        let looks_like_word = self.signs[0].is_ascii_alphabetic() && is_spelt(&self.signs[1..]);
        let doubled = self.signs.array_windows().filter(|[one, next]| one == next).count();
        let goes_on = self.signs.iter().zip(&beside.signs).any(|(own, other)| own == other);
        looks_like_word
            && 2 * doubled + 2 < self.signs.len()
            && !(goes_on && self.signs.len() == beside.signs.len())
    }
}

/// The rows of a grid that has pieces in it, or else none.
fn lettered_rows(lines: &[Line]) -> Vec<Row> {
    let mut rows: Vec<Row> = lines.iter().filter_map(Row::of).collect();
    // Drops the words above the grid, and then those below it.
    for _ in 0..2 {
        rows.reverse();
        while matches!(&rows[..], [.., inner, outer] if outer.is_word(inner)) {
            rows.pop();
        }
    }
    let mut cells = rows.iter().flat_map(|row| &row.signs).filter(|&&sign| sign != OUTSIDE);
    let first = cells.next().copied();
    let has_several = cells.any(|&sign| Some(sign) != first);
    if has_several { rows } else { Vec::new() }
}

/// Notes on the lines around the grid. One within it, or one that may be a row of it, is an error.
fn other_lines(lines: &[Line], rows: &[Row]) -> Result<Vec<Note>, TextError> {
    let span = rows[0].line..rows[rows.len() - 1].line;
    let is_row = |line: &Line| rows.binary_search_by_key(&line.number, |row| row.line).is_ok();
    let is_blank = |line: &Line| line.text.trim_matches(SEPARATORS).is_empty();
    let others: Vec<&Line> = lines.iter().filter(|line| !is_row(line) && !is_blank(line)).collect();
    for line in &others {
        let signs = || line.text.chars().filter(|sign| !SEPARATORS.contains(sign));
        let may_be_row =
            signs().count() == rows[0].signs.len() && line.text.contains([OPEN, OUTSIDE]);
        if span.contains(&line.number) || may_be_row {
            let unknown = signs().enumerate().find(|&(_, sign)| !is_sign(sign));
            return Err(unknown.map_or(TextError::Gap { line: line.number }, |(index, sign)| {
                let (character, known) = (sign.into(), "A–Z a–z # .".into());
                TextError::Unknown { line: line.number, cell: index + 1, character, known }
            }));
        }
    }
    Ok(match others[..] {
        [] => Vec::new(),
        [only] => vec![Note::Skipped { line: only.number, text: quoted(&only.text) }],
        [first, ..] => vec![Note::SkippedSeveral { count: others.len(), line: first.number }],
    })
}

fn grid_of(rows: &[Row]) -> Result<Grid<char>, TextError> {
    let (width, height, limit) = (rows[0].signs.len(), rows.len(), Document::MAX_SIDE);
    if let Some(row) = rows.iter().find(|row| row.signs.len() != width) {
        return Err(TextError::Ragged { line: row.line, cells: row.signs.len(), width });
    }
    if width.max(height) > limit {
        return Err(TextError::TooManyCells { width, height, limit });
    }
    Ok(Grid::from_fn(width, height, |cell| rows[cell.y].signs[cell.x]))
}
