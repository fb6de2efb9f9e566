//! The step in which each piece pops.

use super::{Board, Trace};
use crate::Grid;

impl Trace {
    /// For each piece on `board`, the number of the step that removes it, or 0 if none does.
    ///
    /// `board` is the trace's board after `steps_done` steps, or one that settles into it.
    #[doc(hidden)]
    pub fn pop_numbers(&self, board: &Board, steps_done: usize) -> Grid<u16> {
        let mut numbers = Grid::filled(board.width(), board.height(), 0);
        for (index, step) in self.steps.iter().enumerate().skip(steps_done).rev() {
            numbers = before_falling(&numbers, &step.popped);
            for &point in step.groups.iter().flat_map(|group| &group.cells).chain(&step.cleared) {
                numbers[point] = index as u16 + 1;
            }
        }
        if board == self.before(steps_done) { numbers } else { before_falling(&numbers, board) }
    }
}

fn before_falling(after: &Grid<u16>, unsettled: &Board) -> Grid<u16> {
    let in_place = |point| if unsettled[point].is_empty() { 0 } else { after[point] };
    let mut before = Grid::from_fn(after.width(), after.height(), in_place);
    for fall in unsettled.falls() {
        before[fall.from] = after[fall.to];
    }
    before
}
