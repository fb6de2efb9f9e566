//! A region as text, which may have pieces in it as letters.

use super::cells::corner_of;
use super::document::validate_pieces;
use super::problem::Problem;
use super::{Document, Goal, Obstacle, Piece, Placement, Supply, TilingError};
use crate::shape::Shape;
use crate::text::{CellReading, Note, Signs, TextError, narrow, read_signs};
use crate::{Error, Grid, Point};

/// A region, and the cells of each piece that lies in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub region: Grid<bool>,
    pub notes: Vec<Note>,
    pieces: Vec<Vec<Point>>,
    /// The signs that were taken for a cell and for a gap, if nobody has said which is which.
    assumed: Option<(char, char)>,
}

impl Board {
    pub fn bare(region: Grid<bool>) -> Self {
        Self { region, notes: Vec::new(), pieces: Vec::new(), assumed: None }
    }

    /// A grid with several letters, or with letters beside its cells, has a piece for each joined
    /// area of one letter. `cells` is the sign of the cells to fill, where that has been said.
    pub fn read(text: &str, cells: Option<char>) -> Result<Self, TextError> {
        if let Some(stroke) = cells.filter(|&sign| "-_*=+".contains(sign) && text.contains(sign)) {
            // A whole row of these would pass for a rule.
            return Self::read(&text.replace(stroke, "▪"), Some('▪'));
        }
        let cells = cells.map(narrow);
        let signs = read_signs(text, cells)?;
        let assumed = signs.cell_and_gap();
        match cells.filter(|_| signs.is_drawn()) {
            Some(cell) => {
                let board = Self::lettered(signs, cell);
                if board.area() == 0 {
                    Err(TextError::NoSign { sign: cell.into() })
                } else {
                    Ok(board)
                }
            }
            None if signs.has_clues() || signs.is_all_gaps() => {
                Ok(Self { assumed, ..Self::lettered(signs, '#') })
            }
            None => {
                let CellReading { cells, notes } = signs.into_cells()?;
                Ok(Self { notes, assumed, ..Self::bare(cells) })
            }
        }
    }

    fn lettered(signs: Signs, cell: char) -> Self {
        let grid = &signs.grid;
        let mut pieces = grid.areas(|at| grid[at] != cell && grid[at].is_ascii_alphabetic());
        // X is also a sign for a wall, as `#` is.
        let is_wall = |cells: &Vec<Point>| grid[cells[0]].eq_ignore_ascii_case(&'x');
        let is_piece = |cells: &Vec<Point>| Shape::from_cells(cells) == Shape::from_name("X5");
        if !signs.has_clues() && pieces.iter().all(is_wall) && !pieces.iter().all(is_piece) {
            pieces.clear();
        }
        let mut region = Grid::from_fn(grid.width(), grid.height(), |at| grid[at] == cell);
        pieces.iter().flatten().for_each(|&at| region[at] = true);
        Self { region, notes: signs.notes, pieces, assumed: None }
    }

    pub fn area(&self) -> usize {
        self.region.points().filter(|&cell| self.region[cell]).count()
    }

    /// The cells that no piece covers.
    fn open_cells(&self) -> usize {
        self.area() - self.pieces.iter().map(Vec::len).sum::<usize>()
    }

    /// Whether pieces cover it all, so that it needs no others.
    pub fn is_full(&self) -> bool {
        !self.pieces.is_empty() && self.open_cells() == 0
    }

    /// Whether it is several pieces, none of which touches another.
    pub fn has_pieces_apart(&self) -> bool {
        let parts = self.region.areas(|at| self.region[at]).len();
        self.is_full() && parts > 1 && parts == self.pieces.len()
    }

    pub fn into_cells(self) -> CellReading {
        CellReading { cells: self.region, notes: self.notes }
    }

    /// Refuses a grid whose gaps are plainly the likelier cells, and notes one whose gaps may be.
    /// `document` has this region, and the pieces that the user has.
    pub fn check_signs(&self, document: &Document) -> Result<Option<Note>, Error> {
        let Some((cell, gap)) = self.assumed else { return Ok(None) };
        let mut document = document.clone();
        if document.goal() == Goal::Fit {
            document.set_goal(Goal::Cover);
        }
        self.add_clues(&mut document)?;
        let gaps = self.region.areas(|at| !self.region[at]);
        let joined_gaps = if let [only] = &gaps[..] { only.len() } else { 0 };
        let is_ruled_out = || Obstacle::find(&document, &Problem::new(&document)).is_some();
        let is_refused = match self.is_full() {
            true => document.piece_area() != Some(self.area()),
            false => self.area() == 0 || (joined_gaps > self.open_cells() && is_ruled_out()),
        };
        let (cell, gap) = (cell.into(), gap.into());
        if is_refused {
            return Err(TextError::WhichCells { cell, gap }.into());
        }
        let is_much = 3 * joined_gaps >= self.region.width() * self.region.height();
        Ok(is_much.then_some(Note::WhichCells { cell, gap }))
    }

    /// Makes its pieces the clues of `document`, which has its region. Those that the document has
    /// no copy for are added to its pieces. Gives a note on that.
    pub fn add_clues(&self, document: &mut Document) -> Result<Option<Note>, TilingError> {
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
        Ok((had_pieces && added > 0).then_some(Note::CluesAdded { count: added }))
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
