//! One try at a puzzle: pieces are taken out of a tiling for as long as it stays the only answer.

use std::cmp::Reverse;

use super::grade::grade;
use super::reasoner::{Quest, Reasoner};
use crate::tiling::method::{Effort, MILLISECOND};
use crate::tiling::{Document, Placement, Supply};
use crate::{Grid, Level, Random};

/// So many pieces around one spot may be taken out.
const WINDOW: usize = 24;
/// About so many cells are tiled afresh before each try, if that is quickly done.
const SHAKEN_CELLS: usize = 64;
const SHAKING: Effort = 8 * MILLISECOND;
/// With fewer pieces to place there is nothing to work out.
const FEWEST_PIECES: usize = 2;

#[derive(Debug)]
pub(super) struct Carving {
    wanted: Level,
    /// It goes on until so many pieces are out, if it can.
    enough: usize,
    /// Whether the hole may grow in any direction.
    is_ragged: bool,
    /// Its clues are the pieces that are still in. It has just the pieces of the tiling.
    puzzle: Document,
    /// The clues that have yet to be tried.
    untried: Vec<Placement>,
    /// The cells of the pieces that have been taken out.
    open: Grid<bool>,
    taken: usize,
    level: Option<Level>,
}

impl Carving {
    /// Changes the tiling that is placed in `tiled` around a random spot, and starts there.
    pub fn new(
        tiled: &mut Document,
        wanted: Level,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Self {
        let spot = tiled.placed[random.below(tiled.placed.len())].at;
        let distance = |laid: &Placement| {
            laid.at.x.abs_diff(spot.x).pow(2) + laid.at.y.abs_diff(spot.y).pow(2)
        };
        tiled.placed.sort_by_key(distance);
        shake(tiled, random, effort);
        tiled.placed.sort_by_key(distance);
        let puzzle = as_clues(tiled);
        let mut untried = puzzle.clues[tiled.clues.len()..].to_vec();
        untried.truncate(WINDOW);
        random.shuffle(&mut untried);
        let open = Grid::filled(tiled.region.width(), tiled.region.height(), false);
        let enough = FEWEST_PIECES + wanted.number();
        Self { wanted, enough, is_ragged: false, puzzle, untried, open, taken: 0, level: None }
    }

    /// Allows a hole of any size and shape, for when the usual ones have run out.
    pub fn loosened(self, random: &mut Random) -> Self {
        Self { enough: FEWEST_PIECES + random.below(self.untried.len()), is_ragged: true, ..self }
    }

    /// Tries to take out one more piece, and says whether the carving is over. A piece that makes
    /// a second answer would make it later too, so none is tried twice.
    pub fn advance(&mut self, effort: &mut Effort) -> bool {
        let closest =
            (0..self.untried.len()).min_by_key(|&it| Reverse(self.contact(self.untried[it])));
        let Some(piece) = closest.map(|index| self.untried.remove(index)) else { return true };
        self.puzzle.clues.retain(|&clue| clue != piece);
        match grade(&self.puzzle, effort).filter(|&level| level <= self.wanted) {
            None => self.puzzle.clues.push(piece),
            level => {
                piece.cells(&self.puzzle.pieces).into_iter().for_each(|at| self.open[at] = true);
                (self.level, self.taken) = (level, self.taken + 1);
            }
        }
        self.level == Some(self.wanted) && self.taken >= self.enough
    }

    /// The puzzle and its level, which may fall short of the one that was wanted.
    pub fn finish(mut self) -> Option<(Document, Level)> {
        self.puzzle.clues.sort_by_key(|clue| (clue.at, clue.piece));
        Some((self.puzzle, self.level.filter(|_| self.taken >= FEWEST_PIECES)?))
    }

    /// How many sides `piece` shares with the open cells. A round hole gives least away.
    fn contact(&self, piece: Placement) -> usize {
        let cells = piece.cells(&self.puzzle.pieces).into_iter();
        let sides =
            cells.flat_map(|cell| self.open.neighbors(cell)).filter(|&cell| self.open[cell]);
        if self.is_ragged { sides.count().min(1) } else { sides.count() }
    }
}

/// Lays the first few placed pieces afresh, or any spare ones in their stead.
fn shake(tiled: &mut Document, random: &mut Random, effort: &mut Effort) {
    let mut area = 0;
    let is_within = |laid: &&Placement| {
        area += tiled.pieces[laid.piece].shape.size();
        area <= SHAKEN_CELLS
    };
    let count = tiled.placed.iter().take_while(is_within).count();
    let count = count.max(2 * FEWEST_PIECES).min(tiled.placed.len());
    let mut rest = tiled.clone();
    rest.clues.extend(&tiled.placed[count..]);
    let Some(mut reasoner) = Reasoner::new(&rest, effort) else { return };
    let found = reasoner.explore(Quest { answers: 1, patience: SHAKING, order: Some(random) });
    *effort += reasoner.spent;
    if let Some(answer) = found.answers.first() {
        tiled.placed.splice(..count, reasoner.placements(&rest, answer));
    }
}

/// The tiling with every piece a clue, and with no copy that it does not use.
fn as_clues(tiled: &Document) -> Document {
    let clues = tiled.placements().copied().collect();
    let mut puzzle =
        Document { clues, placed: Vec::new(), pieces: Vec::new(), puzzle: true, ..tiled.clone() };
    // Its clues hold for one date alone.
    puzzle.set_daily(false);
    for (index, piece) in tiled.pieces.iter().enumerate() {
        let copies = puzzle.clues.iter_mut().zip(tiled.placements());
        let copies = copies.filter(|(_, laid)| laid.piece == index);
        let count = copies.map(|(clue, _)| clue.piece = puzzle.pieces.len()).count();
        if count > 0 {
            let mut piece = piece.clone();
            piece.supply = Supply::Count(count);
            puzzle.pieces.push(piece);
        }
    }
    puzzle
}
