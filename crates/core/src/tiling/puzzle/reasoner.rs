//! How a person fills a region: look where there is least choice, and try each way there.

use std::ops::Range;

use crate::shape::Shape;
use crate::tiling::cells::cells_at;
use crate::tiling::method::Effort;
use crate::tiling::problem::{Dealer, Problem};
use crate::tiling::{Document, Placement};
use crate::{Grid, Point, Random};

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

/// One way to lay one kind of piece.
#[derive(Debug)]
struct Place {
    kind: usize,
    form: usize,
    at: Point,
    /// Its stretch of [`Reasoner::covered`].
    cells: Range<usize>,
}

/// What a person looks at: an open cell, or a kind of piece that has to go somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Focus {
    Cell(usize),
    Kind(usize),
}

/// What came of trying.
#[derive(Debug, Default)]
pub(super) struct Findings {
    /// Each as its places.
    pub answers: Vec<Vec<usize>>,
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
#[derive(Debug)]
pub(super) struct Reasoner {
    problem: Problem,
    /// The area of the pieces that a tiling leaves over.
    surplus: usize,
    points: Vec<Point>,
    places: Vec<Place>,
    /// The cells of each place in turn, as indices of `points`.
    covered: Vec<u16>,
    is_open: Vec<bool>,
    /// For each kind, how many copies are laid.
    used: Vec<usize>,
    laid: Vec<usize>,
    /// Scratch: how many places cover each cell, and how many each kind has.
    ways: (Vec<usize>, Vec<usize>),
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
        let surplus = problem.surplus()?;
        if problem.cells.len() > MOST_CELLS || problem.cells_in_all_places() > LARGEST_TABLE {
            return None;
        }
        let points: Vec<Point> = problem.cells.points().collect();
        let mut numbers = Grid::filled(document.region.width(), document.region.height(), 0);
        (0..).zip(&points).for_each(|(number, &point)| numbers[point] = number);
        let (mut places, mut covered) = (Vec::new(), Vec::new());
        for (kind, forms) in problem.kinds.iter().map(|kind| &kind.forms).enumerate() {
            for (form, shape) in forms.iter().enumerate() {
                for at in problem.cells.places_for(shape).points() {
                    let start = covered.len();
                    covered.extend(cells_at(shape, at).map(|cell| numbers[cell]));
                    places.push(Place { kind, form, at, cells: start..covered.len() });
                }
            }
        }
        let (cells, kinds) = (points.len(), problem.kinds.len());
        Some(Self {
            spent: LISTING * covered.len() as Effort,
            problem,
            surplus,
            points,
            places,
            covered,
            is_open: vec![true; cells],
            used: vec![0; kinds],
            laid: Vec::new(),
            ways: (vec![0; cells], vec![0; kinds]),
        })
    }

    /// The places that are still possible.
    pub fn live_places(&mut self) -> Vec<usize> {
        self.still_possible(&Vec::from_iter(0..self.places.len()))
    }

    /// Tries to finish from here, and leaves the pieces as they were.
    pub fn explore(&mut self, mut quest: Quest) -> Findings {
        quest.patience += self.spent;
        let mut findings = Findings { is_whole: true, ..Findings::default() };
        let live = self.live_places();
        self.try_on(&live, &mut quest, &mut findings);
        findings
    }

    /// If this is a dead end, gives the most pieces that had to be laid to see that.
    fn try_on(&mut self, live: &[usize], quest: &mut Quest, found: &mut Findings) -> Option<usize> {
        let Some((_, focus)) = self.choices(live).min() else {
            found.answers.push(self.laid.clone());
            return None;
        };
        let mut options = self.options(focus, live);
        if let Some(random) = &mut quest.order {
            random.shuffle(&mut options);
        }
        let mut dead_end = Some(0);
        for place in options {
            if found.answers.len() >= quest.answers || self.spent > quest.patience {
                found.is_whole = false;
                return None;
            }
            self.lay(place);
            let rest = self.still_possible(live);
            let depth = self.try_on(&rest, quest, found).map(|further| further + 1);
            self.lift();
            found.trials += usize::from(depth.is_some());
            found.depth = found.depth.max(depth.unwrap_or(0));
            dead_end = dead_end.zip(depth).map(|(deepest, depth)| deepest.max(depth));
        }
        dead_end
    }

    /// All that one could look at, each after its number of options. Every tiling takes exactly one
    /// option of each, so a finished one has nothing to look at.
    pub fn choices(&mut self, live: &[usize]) -> impl Iterator<Item = (usize, Focus)> {
        let (by_cell, by_kind) = &mut self.ways;
        by_cell.fill(0);
        by_kind.fill(0);
        for place in live.iter().map(|&place| &self.places[place]) {
            by_kind[place.kind] += 1;
            self.covered[place.cells.clone()].iter().for_each(|&at| by_cell[usize::from(at)] += 1);
        }
        self.spent += LOOK * (live.len() + self.points.len()) as Effort;
        let (this, (by_cell, by_kind)) = (&*self, &self.ways);
        let cells = (0..by_cell.len()).filter(|&cell| this.is_open[cell]);
        // Several copies with several places are no choice of one among them.
        let is_choice = |&kind: &usize| this.copies_left(kind) == 1 || by_kind[kind] <= 1;
        let kinds = (0..by_kind.len()).filter(|&kind| this.is_needed(kind)).filter(is_choice);
        let cells = cells.map(|cell| (by_cell[cell], Focus::Cell(cell)));
        cells.chain(kinds.map(|kind| (by_kind[kind], Focus::Kind(kind))))
    }

    pub fn options(&self, focus: Focus, live: &[usize]) -> Vec<usize> {
        let answers_to = |&place: &usize| match focus {
            Focus::Cell(cell) => self.cells_of(place).any(|own| own == cell),
            Focus::Kind(kind) => self.places[place].kind == kind,
        };
        live.iter().copied().filter(answers_to).collect()
    }

    pub fn lay(&mut self, place: usize) {
        self.set_open(place, false);
        self.used[self.places[place].kind] += 1;
        self.laid.push(place);
    }

    /// Takes back the piece that was laid last.
    pub fn lift(&mut self) {
        let Some(place) = self.laid.pop() else { return };
        self.set_open(place, true);
        self.used[self.places[place].kind] -= 1;
    }

    /// Whether `place` is a cell left empty, and no piece.
    pub fn is_gap(&self, place: usize) -> bool {
        self.problem.kinds[self.places[place].kind].is_gap
    }

    pub fn cell_of(&self, focus: Focus) -> Option<Point> {
        let Focus::Cell(cell) = focus else { return None };
        Some(self.points[cell])
    }

    /// `places` as pieces of the `document` that this was made from, without the gaps.
    pub fn placements(&self, document: &Document, places: &[usize]) -> Vec<Placement> {
        let laid = |&place: &usize| -> (&Shape, Point) {
            let Place { kind, form, at, .. } = self.places[place];
            (&self.problem.kinds[kind].forms[form], at)
        };
        Dealer::new(document).deal(places.iter().filter(|&&place| !self.is_gap(place)).map(laid))
    }

    fn still_possible(&mut self, places: &[usize]) -> Vec<usize> {
        self.spent += LOOK * places.len() as Effort;
        let fits = |&place: &usize| {
            self.copies_left(self.places[place].kind) > 0
                && self.cells_of(place).all(|cell| self.is_open[cell])
        };
        places.iter().copied().filter(fits).collect()
    }

    fn copies_left(&self, kind: usize) -> usize {
        self.problem.kinds[kind].count - self.used[kind]
    }

    /// Whether every tiling from here uses another copy.
    fn is_needed(&self, index: usize) -> bool {
        let kind = &self.problem.kinds[index];
        let cannot_be_spared = self.copies_left(index) * kind.size > self.surplus;
        !kind.is_gap && (self.used[index] < kind.least || cannot_be_spared)
    }

    fn cells_of(&self, place: usize) -> impl Iterator<Item = usize> {
        self.covered[self.places[place].cells.clone()].iter().map(|&cell| usize::from(cell))
    }

    fn set_open(&mut self, place: usize, is_open: bool) {
        for &cell in &self.covered[self.places[place].cells.clone()] {
            self.is_open[usize::from(cell)] = is_open;
        }
    }
}
