//! How a person fills a region: look where there is least choice, and try each way there.

use crate::tiling::cover::Cover;
use crate::tiling::dealer::Dealer;
use crate::tiling::forms::{Spot, Tiling};
use crate::tiling::method::Effort;
use crate::tiling::problem::Problem;
use crate::tiling::{Document, Placement};
use crate::{Point, Random};

/// The most open cells, and so the deepest that the reasoning recurses.
const MOST_CELLS: usize = 1024;
/// The most cells in all the places together.
const LARGEST_TABLE: usize = 2_000_000;
/// What it costs to look at one place, and to list one of its cells at the start.
const LOOK: Effort = 8;
const LISTING: Effort = 20;
/// What it costs to set up for each cell of the document's pieces, and of its clues.
const PIECE_CELL: Effort = 800;
const CLUE_CELL: Effort = 80;

/// What a person looks at: an open cell, or a kind of piece that has to go somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Focus {
    Cell(Point),
    Kind(usize),
}

/// What came of trying.
#[derive(Debug, Default)]
pub(super) struct Findings {
    pub answers: Vec<Tiling>,
    /// How many pieces were laid that led nowhere.
    pub trials: usize,
    /// The most of those that lay on the board at once.
    pub depth: usize,
    /// Whether every way was tried.
    pub is_whole: bool,
}

/// When to stop trying, and in what order to try.
pub(super) struct Quest<'a> {
    pub answers: usize,
    pub patience: Effort,
    pub order: Option<&'a mut Random>,
}

/// A document's open cells and spare pieces, with the pieces that are laid on trial.
pub(super) struct Reasoner {
    problem: Problem,
    pub cover: Cover,
    /// How many ways there are to lay a piece, with none on trial.
    places: usize,
    pub spent: Effort,
}

impl Reasoner {
    /// The placed pieces play no part. `None` if the pieces plainly do not add up, or if there is
    /// more to look at than anyone would. Finding that out is added to `effort`.
    pub fn new(document: &Document, effort: &mut Effort) -> Option<Self> {
        let piece_cells: usize = document.pieces.iter().map(|piece| piece.shape.size()).sum();
        *effort += PIECE_CELL * piece_cells as Effort;
        *effort += CLUE_CELL * document.area_of(&document.clues) as Effort;
        let problem = Problem::new(document);
        let table = problem.surplus().map(|_| problem.cells_in_all_places())?;
        if problem.cells.len() > MOST_CELLS || table > LARGEST_TABLE {
            return None;
        }
        let cover = Cover::new(&problem);
        Some(Self { problem, places: cover.spot_count(), cover, spent: LISTING * table as Effort })
    }

    /// Pays for seeing afresh which places are still possible.
    pub fn survey(&mut self) {
        self.spent += LOOK * self.places as Effort;
    }

    /// Tries to finish from here, and leaves the pieces as they were.
    pub fn explore(&mut self, mut quest: Quest) -> Findings {
        quest.patience += self.spent;
        let mut findings = Findings { is_whole: true, ..Findings::default() };
        self.survey();
        self.try_on(&mut quest, &mut findings);
        findings
    }

    /// If this is a dead end, gives the most pieces that had to be laid to see that.
    fn try_on(&mut self, quest: &mut Quest, found: &mut Findings) -> Option<usize> {
        let Some((_, focus)) = self.choices().min() else {
            found.answers.push(self.cover.tiling());
            return None;
        };
        let mut options = self.options(focus);
        if let Some(random) = &mut quest.order {
            random.shuffle(&mut options);
        }
        let mut dead_end = Some(0);
        for spot in options {
            if found.answers.len() >= quest.answers || self.spent > quest.patience {
                found.is_whole = false;
                return None;
            }
            self.spent += LOOK * self.cover.spot_count() as Effort;
            self.cover.lay(spot);
            let depth = self.try_on(quest, found).map(|further| further + 1);
            self.cover.lift();
            found.trials += usize::from(depth.is_some());
            found.depth = found.depth.max(depth.unwrap_or(0));
            dead_end = dead_end.zip(depth).map(|(deepest, depth)| deepest.max(depth));
        }
        dead_end
    }

    /// All that one could look at, each after its number of options. Every tiling takes exactly one
    /// option of each, so a finished one has nothing to look at.
    pub fn choices(&mut self) -> impl Iterator<Item = (usize, Focus)> {
        let cover = &self.cover;
        self.spent += LOOK * (cover.spot_count() + self.problem.cells.len()) as Effort;
        let cells = cover.open.points().map(|at| (cover.options(at) as usize, Focus::Cell(at)));
        let pieces = cover.needed_piles().filter(|(_, pile)| !pile.is_gap);
        // Several copies with several places are no choice of one among them.
        let pieces = pieces.filter(|(_, pile)| pile.copies == 1 || pile.options <= 1);
        cells.chain(pieces.map(|(kind, pile)| (pile.options, Focus::Kind(kind))))
    }

    /// By form, and then in reading order.
    pub fn options(&self, focus: Focus) -> Vec<Spot> {
        let mut spots = match focus {
            Focus::Cell(cell) => self.cover.spots_over(cell),
            Focus::Kind(kind) => self.cover.spots_of(kind),
        };
        spots.sort_unstable_by_key(|&spot| (spot.form(), spot));
        spots
    }

    /// `tiling` as pieces of the `document` that this was made from.
    pub fn placements(&self, document: &Document, tiling: &[Spot]) -> Vec<Placement> {
        Dealer::new(document, &self.problem).deal(tiling)
    }
}
