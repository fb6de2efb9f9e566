//! Looks a few lines ahead for a cell that nothing can cover any more.

use crate::tiling::count::moves::Moves;
use crate::tiling::count::rules::walls;
use crate::tiling::problem::Problem;
use crate::tiling::symmetry::Symmetry;

const WINDOW: usize = u128::BITS as usize;
/// With more cells than this in all the forms, or a smaller piece, nearly every cell can be covered.
const MOST_CELLS: usize = 96;
const SMALLEST_PIECE: usize = 4;

#[derive(Debug)]
pub(super) struct Outlook {
    /// The offsets of each form.
    forms: Vec<Vec<usize>>,
    /// For each position, the window of the cells that the moves are to cover.
    wanted: Vec<u128>,
    /// The same for the whole region, which has more where the moves fold it.
    inside: Vec<u128>,
}

impl Outlook {
    /// `None` where it would cost more than it saves.
    pub fn new(problem: &Problem, moves: &Moves) -> Option<Self> {
        let cells: usize = problem.kinds.iter().map(|kind| kind.size * kind.forms.len()).sum();
        if cells > MOST_CELLS || problem.kinds.iter().any(|kind| kind.size < SMALLEST_PIECE) {
            return None;
        }
        let plain = Moves::new(problem, Symmetry::default()).filter(|it| it.span() <= WINDOW)?;
        let windows = |open| walls(open).iter().map(|walls: &[u64; 2]| !joined(walls)).collect();
        Some(Self {
            wanted: windows(&moves.open),
            inside: windows(&plain.open),
            forms: plain.list.into_iter().map(|step| step.offsets).collect(),
        })
    }

    /// About how many nanoseconds one look takes.
    pub fn effort(&self) -> usize {
        3 * self.forms.iter().map(Vec::len).sum::<usize>()
    }

    /// `window` has the first words of a state. What lies past it counts as open.
    #[inline]
    pub fn is_clear(&self, position: usize, window: &[u64]) -> bool {
        let covered = joined(window);
        let blocked = covered & self.wanted[position] | !self.inside[position];
        let mut coverable = covered;
        for offsets in &self.forms {
            let starts = !offsets.iter().fold(0, |barred, offset| barred | blocked >> offset);
            coverable = offsets.iter().fold(coverable, |cells, offset| cells | starts << offset);
        }
        self.wanted[position] & !coverable == 0
    }
}

#[inline]
fn joined(words: &[u64]) -> u128 {
    u128::from(words[0]) | u128::from(*words.get(1).unwrap_or(&0)) << 64
}
