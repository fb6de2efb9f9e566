//! Looks a few lines ahead for a cell that nothing can cover any more.

use crate::tiling::count::Symmetry;
use crate::tiling::count::moves::Moves;
use crate::tiling::problem::Problem;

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
        let covered = u128::from(window[0]) | u128::from(*window.get(1).unwrap_or(&0)) << 64;
        let blocked = covered & self.wanted[position] | !self.inside[position];
        let mut coverable = covered;
        for offsets in &self.forms {
            let starts = !offsets.iter().fold(0, |barred, offset| barred | blocked >> offset);
            coverable = offsets.iter().fold(coverable, |cells, offset| cells | starts << offset);
        }
        self.wanted[position] & !coverable == 0
    }
}

fn windows(open: &[bool]) -> Vec<u128> {
    let mut windows = vec![0; open.len() + 1];
    for (position, &is_open) in open.iter().enumerate().rev() {
        windows[position] = windows[position + 1] << 1 | u128::from(is_open);
    }
    windows
}
