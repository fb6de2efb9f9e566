//! A set of puzzles of given levels, no two alike.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::carving::Carving;
use crate::link::Caption;
use crate::tiling::method::{Effort, MILLISECOND};
use crate::tiling::problem::open_cells;
use crate::tiling::{Document, Goal, Pose, Search};
use crate::{Error, Job, Level, Random};

/// The work after which one puzzle is given up.
const PATIENCE: Effort = 3000 * MILLISECOND;
/// The work after which every other try takes any puzzle of the level, and not just a tidy one.
const STRICTNESS: Effort = PATIENCE / 20;
/// What a turn costs beside its reasoning.
const TURN: Effort = 20_000;

crate::messages! {
    /// Why there is no set of puzzles.
    enum MakeError {
        Packing = "make-packing": "Puzzles are made from tilings, and this asks for a packing. Choose another goal.",
        NoTiling = "make-no-tiling": "These pieces cannot tile this region, so it has no puzzle.",
        NoPuzzle = "make-no-puzzle": "No puzzle was found that has one answer and at least two pieces to place.",
        TooHard { level: usize, hardest: usize } = "make-too-hard": "No puzzle of level {level} was found for this region and these pieces. The hardest found is of level {hardest}.",
        TooFew { level: usize, found: usize, wanted: usize } = "make-too-few": "Too few different puzzles of level {level} were found: {found} of {wanted}. Ask for fewer, or for other levels.",
    }
}

/// A puzzle with one answer, which uses all of its pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The region, the pieces and the clues, captioned with the level in English.
    pub document: Document,
    /// As [`level_of`](super::level_of) gives it.
    pub level: Level,
}

/// A puzzle as `popomino make tiling --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TilingPuzzle"))]
#[non_exhaustive]
pub struct PuzzleReport {
    /// Its CODE.
    pub code: String,
    /// From 1 to 5.
    pub level: Level,
    /// The rows, with `#` for each cell to fill.
    pub open: Vec<String>,
    /// A name for each copy to place.
    pub left: Vec<String>,
}

impl PuzzleReport {
    /// What the command prints of a puzzle.
    pub fn new(Puzzle { document, level }: &Puzzle) -> Self {
        let copies = document.copies_owed(document.clues.iter()).into_iter().enumerate();
        Self {
            code: document.to_code(),
            level: *level,
            open: open_cells(document).drawn(document.region.width(), |_| '#'),
            left: copies.flat_map(|(piece, count)| vec![document.name_of(piece); count]).collect(),
        }
    }
}

impl Puzzle {
    fn new(document: Document, level: Level) -> Self {
        let caption = Caption::new(&format!("Level {}", level.number())).unwrap_or_default();
        Self { document: Document { caption, ..document }, level }
    }
}

/// The job of making puzzles from a region and its pieces. The same plan gives the same puzzles.
#[derive(Debug)]
pub struct Maker {
    /// Has a tiling placed once the search is over. Each try changes it.
    tiled: Document,
    search: Option<Search>,
    plan: Vec<(Level, u64)>,
    made: Vec<Puzzle>,
    /// The open cells of each puzzle so far, as [`silhouette`] gives them.
    seen: FxHashSet<Vec<(i32, i32)>>,
    carving: Option<Carving>,
    random: Random,
    /// On the puzzle in the making.
    spent: Effort,
    hardest: Option<Level>,
    failure: Option<MakeError>,
}

impl Maker {
    /// Makes a puzzle for each level and seed of a [plan](crate::Levels::plan). Each keeps the clues
    /// of `document`. Its placed pieces play no part.
    ///
    /// # Errors
    ///
    /// If the document is not [valid](Document::validate), or asks for a packing.
    pub fn new(document: &Document, plan: Vec<(Level, u64)>) -> Result<Self, Error> {
        if document.goal() == Goal::Fit {
            return Err(MakeError::Packing.into());
        }
        Ok(Self {
            search: Some(Search::new(document, 0..1)?),
            tiled: document.clone(),
            plan,
            made: Vec::new(),
            seen: FxHashSet::default(),
            carving: None,
            random: Random::new(0),
            spent: 0,
            hardest: None,
            failure: None,
        })
    }

    /// Has it make no puzzle that is like `puzzle`, which must be valid.
    pub fn avoid(&mut self, puzzle: &Document) {
        self.seen.insert(silhouette(puzzle));
    }

    fn is_over(&self) -> bool {
        self.failure.is_some() || self.made.len() == self.plan.len()
    }

    fn take_first_tiling(&mut self, search: Search) {
        match search.finish().tilings.pop() {
            None => self.failure = Some(MakeError::NoTiling),
            Some(tiling) if tiling.is_empty() => self.failure = Some(MakeError::NoPuzzle),
            Some(tiling) => self.tiled.placed = tiling,
        }
    }

    fn advance(&mut self, effort: &mut Effort) {
        let (wanted, seed) = self.plan[self.made.len()];
        if self.spent == 0 {
            // With one sequence for all levels, an easy set would give away a hard one's answers.
            self.random = Random::new(seed.rotate_left(wanted.number() as u32));
        }
        let start = || {
            let carving = Carving::new(&mut self.tiled, wanted, &mut self.random, effort);
            let loosens = self.spent > STRICTNESS && self.random.below(2) == 0;
            if loosens { carving.loosened(&mut self.random) } else { carving }
        };
        let mut carving = self.carving.take().unwrap_or_else(start);
        let is_carved = carving.advance(effort);
        self.spent += *effort;
        if !is_carved {
            self.carving = Some(carving);
            return;
        }
        if let Some((document, level)) = carving.finish() {
            self.hardest = self.hardest.max(Some(level));
            if level == wanted && self.seen.insert(silhouette(&document)) {
                self.made.push(Puzzle::new(document, level));
                self.spent = 0;
            }
        }
        if self.spent > PATIENCE {
            self.failure = Some(self.why_none_of(wanted));
        }
    }

    fn why_none_of(&self, wanted: Level) -> MakeError {
        let level = wanted.number();
        match self.hardest {
            None => MakeError::NoPuzzle,
            Some(hardest) if hardest < wanted => {
                MakeError::TooHard { level, hardest: hardest.number() }
            }
            Some(_) => MakeError::TooFew {
                level,
                found: self.made.iter().filter(|made| made.level == wanted).count(),
                wanted: self.plan.iter().filter(|planned| planned.0 == wanted).count(),
            },
        }
    }
}

impl Job for Maker {
    /// The puzzles so far, or why the plan cannot be met.
    type Output = Result<Vec<Puzzle>, Error>;

    fn step(&mut self, budget: u64) -> bool {
        if let Some(search) = self.search.take_if(|search| search.step(budget)) {
            self.take_first_tiling(search);
        }
        let mut spent = 0;
        while self.search.is_none() && !self.is_over() && spent / 1000 <= budget {
            let mut effort = TURN;
            self.advance(&mut effort);
            spent += effort;
        }
        self.is_over()
    }

    fn progress(&self) -> f64 {
        let of_next = (self.spent as f64 / PATIENCE as f64).min(1.0);
        let made = self.made.len() as f64 + of_next;
        if self.is_over() { 1.0 } else { made / self.plan.len() as f64 }
    }

    fn finish(self) -> Self::Output {
        self.failure.map_or(Ok(self.made), |failure| Err(failure.into()))
    }
}

/// The cells to fill, in a form that moving, turning and mirroring do not change.
fn silhouette(puzzle: &Document) -> Vec<(i32, i32)> {
    let open = open_cells(puzzle);
    let posed = |pose: Pose| {
        let carried = open.points().map(|cell| pose.carry(cell.x as i32, cell.y as i32));
        let mut cells: Vec<(i32, i32)> = carried.collect();
        cells.sort_unstable();
        cells.iter().map(|(x, y)| (x - cells[0].0, y - cells[0].1)).collect()
    };
    Pose::all(true).map(posed).min().unwrap_or_default()
}
