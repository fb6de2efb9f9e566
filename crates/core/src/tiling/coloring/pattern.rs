//! Ways to sort the cells into classes, each of which is to get one number.

use rustc_hash::FxHashSet;

use crate::tiling::Document;
use crate::tiling::cells::{MAX_SIDE, cells_at, index_of};
use crate::tiling::method::Effort;
use crate::tiling::problem::Problem;
use crate::{Grid, Point};

/// Periods up to this are always tried, and longer ones up to the length of the longest piece.
const COMMON_PERIOD: usize = 8;
const LONGEST_BLOCK: usize = 16;
/// The algebra takes time that grows with the cube of the classes.
const MOST_CLASSES: usize = 2048;
/// Without a period, every placement is an equation of its own.
const MOST_PLACEMENTS: usize = 20_000;

#[derive(Clone, Copy, Debug)]
pub(super) enum Pattern {
    /// Rows, columns or slanting lines: `(across * x + down * y) % period`.
    Stripes { across: usize, down: usize, period: usize },
    /// One block, repeated both ways.
    Blocks { width: usize, height: usize },
    /// Each cell on its own.
    Free,
}

impl Pattern {
    pub fn all_for(problem: &Problem, placements: usize) -> Vec<Self> {
        let forms = problem.kinds.iter().flat_map(|kind| &kind.forms);
        let longest = forms.map(|form| form.width().max(form.height())).max().unwrap_or(0);
        let mut patterns = Vec::new();
        for period in 2..=longest.max(COMMON_PERIOD) {
            let slants = if period <= COMMON_PERIOD { period } else { 2 };
            let directions = [(1, 0), (0, 1)].into_iter().chain((1..slants).map(|down| (1, down)));
            patterns.extend(directions.map(|(across, down)| Self::Stripes {
                across,
                down,
                period,
            }));
        }
        for width in 2..=longest.clamp(COMMON_PERIOD, LONGEST_BLOCK) {
            let is_tried = |&height: &usize| height == width || width.max(height) <= 6;
            let heights = (2..=LONGEST_BLOCK).filter(is_tried);
            patterns.extend(heights.map(|height| Self::Blocks { width, height }));
        }
        if problem.cells.len() <= MOST_CLASSES && placements <= MOST_PLACEMENTS {
            patterns.push(Self::Free);
        }
        patterns
    }

    /// The most classes that it makes, which is more than any [`key`](Self::key).
    pub fn variety(self) -> usize {
        match self {
            Self::Stripes { period, .. } => period,
            Self::Blocks { width, height } => width * height,
            Self::Free => Document::MAX_AREA,
        }
    }

    /// The same for the cells of one class. Moving two of them alike keeps them in one class.
    fn key(self, cell @ Point { x, y }: Point) -> usize {
        match self {
            Self::Stripes { across, down, period } => (across * x + down * y) % period,
            Self::Blocks { width, height } => y % height * width + x % width,
            Self::Free => index_of(cell),
        }
    }
}

/// What a piece covers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Footprint {
    pub kind: usize,
    /// The class of each of its cells, in order.
    pub classes: Vec<usize>,
}

/// A problem as far as a pattern can tell its cells apart.
pub(super) struct Census {
    pattern: Pattern,
    /// For each key that some cell has, its class.
    classes: Vec<Option<usize>>,
    /// The number of cells in each class.
    pub sizes: Vec<usize>,
    /// Each different one that some placement has.
    pub footprints: Vec<Footprint>,
}

impl Census {
    pub fn new(problem: &Problem, pattern: Pattern, effort: &mut Effort) -> Self {
        let (mut classes, mut sizes) = (vec![None; pattern.variety()], Vec::new());
        for cell in problem.cells.points() {
            let class = *classes[pattern.key(cell)].get_or_insert(sizes.len());
            sizes.resize(sizes.len().max(class + 1), 0);
            sizes[class] += 1;
        }
        let mut census = Self { pattern, classes, sizes, footprints: Vec::new() };
        census.footprints = census.footprints_of(problem, effort);
        census
    }

    fn class(&self, cell: Point) -> Option<usize> {
        self.classes[self.pattern.key(cell)]
    }

    fn footprints_of(&self, problem: &Problem, effort: &mut Effort) -> Vec<Footprint> {
        let (mut footprints, mut known) = (Vec::new(), FxHashSet::default());
        for (index, kind) in problem.kinds.iter().enumerate() {
            for form in &kind.forms {
                let mut is_new = vec![true; self.pattern.variety()];
                for at in problem.cells.places_for(form).points() {
                    *effort += 8;
                    if !std::mem::take(&mut is_new[self.pattern.key(at)]) {
                        continue;
                    }
                    *effort += 40 * kind.size as Effort;
                    let classes = cells_at(form, at).filter_map(|cell| self.class(cell));
                    let mut footprint = Footprint { kind: index, classes: classes.collect() };
                    footprint.classes.sort_unstable();
                    if known.insert(footprint.clone()) {
                        footprints.push(footprint);
                    }
                }
            }
        }
        footprints
    }

    /// The number of each cell, given that of each class.
    pub fn spread(&self, height: usize, numbers: &[u8]) -> Grid<u8> {
        Grid::from_fn(MAX_SIDE, height, |cell| self.class(cell).map_or(0, |class| numbers[class]))
    }
}
