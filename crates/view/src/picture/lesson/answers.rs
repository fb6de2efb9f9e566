//! The figures that solve a lesson's chain puzzles.

use popomino_core::Job;
use popomino_core::chain::search::{Solver, Wanted};
use popomino_core::chain::{Placement, Study};

use super::figures::{Numbered, of_move};

/// About a second's work for one puzzle.
const SEARCH_MICROSECONDS: u64 = 1_000_000;

/// One for each move. There are none if no answer is known or found.
pub fn figures(number: usize, puzzle: &Study) -> Vec<Numbered> {
    let mut game = Study::new(puzzle.start.clone());
    game.tree.add(&moves(&game));
    game.start.goal = None;
    (0..game.tree.moves().len()).map(|index| of_move(number, &game, index, "")).collect()
}

/// The stored answer may be left from before an edit, or mistyped.
fn moves(puzzle: &Study) -> Vec<Placement> {
    if puzzle.is_solved_by(&puzzle.start.answer) {
        return puzzle.start.answer.iter().copied().take(puzzle.start.moves().count()).collect();
    }
    let Ok(mut solver) = Solver::new(&puzzle.start, Wanted::First(1)) else { return Vec::new() };
    solver.step(SEARCH_MICROSECONDS);
    solver.finish().listed.first().map_or(Vec::new(), |found| found.placements().collect())
}
