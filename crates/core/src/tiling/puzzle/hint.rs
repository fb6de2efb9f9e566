//! A piece that is forced, and why; or the first piece that lies wrong.

use serde::Serialize;

use super::grade::PATIENCE;
use super::reasoner::{Focus, Quest, Reasoner};
use crate::tiling::forms::Spot;
use crate::tiling::method::Effort;
use crate::tiling::{Document, Placement, Search};
use crate::{Error, Job, Point};

/// After so much work no further cell or piece is looked at.
const LOOKING: Effort = 10 * PATIENCE;

/// What can be said of the pieces that a player has laid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TilingHint"))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Hint {
    /// Every way to finish has a piece on these cells.
    #[non_exhaustive]
    Forced {
        /// Its index in the document's pieces.
        piece: usize,
        /// Where it goes.
        cells: Vec<Point>,
        /// The cell that nothing else can cover. With none, the piece can go nowhere else.
        cell: Option<Point>,
        /// How many ways there seem to be to cover that cell, or to lay that piece.
        ways: usize,
        /// The most pieces that any other of those ways lays before its dead end.
        depth: usize,
    },
    /// There is no way to finish. There was one until this piece was laid.
    #[non_exhaustive]
    Wrong {
        /// Its index in the document's pieces.
        piece: usize,
        /// Where it lies.
        cells: Vec<Point>,
    },
    /// There is a way to finish, but no piece was seen to be forced.
    Open,
    /// There is no way to finish, even from the clues alone.
    Impossible,
}

/// The job of finding a [`Hint`]. It gives [`Hint::Open`] if it is stopped.
#[derive(Debug)]
pub struct Hinter {
    /// Its clues include the player's pieces, but for those that have been taken back.
    position: Document,
    fixed_clues: usize,
    taken_back: Option<Placement>,
    search: Search,
    hint: Option<Hint>,
}

impl Hinter {
    /// The placed pieces of `document` are the player's, in the order that they were laid.
    ///
    /// # Errors
    ///
    /// If the document is not [valid](Document::validate).
    pub fn new(document: &Document) -> Result<Self, Error> {
        let mut position = document.clone();
        position.clues.append(&mut position.placed);
        let (search, fixed_clues) = (Search::new(&position, 0..1)?, document.clues.len());
        Ok(Self { position, fixed_clues, taken_back: None, search, hint: None })
    }

    /// `None` if another piece has been taken back, so that there is more to search.
    fn conclude(&mut self) -> Option<Hint> {
        if self.search.has_found_any() {
            return Some(match self.taken_back {
                Some(laid) => {
                    Hint::Wrong { piece: laid.piece, cells: laid.cells(&self.position.pieces) }
                }
                None => forced_piece(&self.position).unwrap_or(Hint::Open),
            });
        }
        if self.position.clues.len() == self.fixed_clues {
            return Some(Hint::Impossible);
        }
        self.taken_back = self.position.clues.pop();
        self.search = Search::new(&self.position, 0..1).expect("fewer clues are as valid");
        None
    }
}

impl Job for Hinter {
    type Output = Hint;

    fn step(&mut self, budget: u64) -> bool {
        if self.hint.is_none() && self.search.settle(budget) {
            self.hint = self.conclude();
        }
        self.hint.is_some()
    }

    fn progress(&self) -> f64 {
        if self.hint.is_some() { 1.0 } else { self.search.progress() }
    }

    fn finish(self) -> Hint {
        self.hint.unwrap_or(Hint::Open)
    }
}

/// `position` can be completed, so where all ways but one are dead ends, that one is forced.
fn forced_piece(position: &Document) -> Option<Hint> {
    let mut reasoner = Reasoner::new(position, &mut 0)?;
    while reasoner.spent < LOOKING {
        reasoner.survey();
        let mut choices: Vec<(usize, Focus)> = reasoner.choices().collect();
        choices.sort_unstable();
        let (ways, focus, place, depth) = choices.into_iter().find_map(|(ways, focus)| {
            let (place, depth) = only_way(&mut reasoner, focus)?;
            Some((ways, focus, place, depth))
        })?;
        // A cell that stays empty is no piece to name, but it may force one.
        let Some(piece) = reasoner.cover.piece(place) else {
            reasoner.cover.lay(place);
            continue;
        };
        let laid = reasoner.placements(position, &[piece]).pop()?;
        let cells = laid.cells(&position.pieces);
        let cell = if let Focus::Cell(cell) = focus { Some(cell) } else { None };
        return Some(Hint::Forced { piece: laid.piece, cells, cell, ways, depth });
    }
    None
}

/// The one option of `focus` that is not shown to be a dead end, and the depth of the others.
fn only_way(reasoner: &mut Reasoner, focus: Focus) -> Option<(Spot, usize)> {
    let (mut survivor, mut depth) = (None, 0);
    if reasoner.spent > LOOKING {
        return None;
    }
    for place in reasoner.options(focus) {
        reasoner.cover.lay(place);
        let found = reasoner.explore(Quest { answers: 1, patience: 2 * PATIENCE, order: None });
        reasoner.cover.lift();
        if found.is_whole && found.answers.is_empty() {
            depth = depth.max(found.depth + 1);
        } else if survivor.replace(place).is_some() {
            return None;
        }
    }
    Some((survivor?, depth))
}
