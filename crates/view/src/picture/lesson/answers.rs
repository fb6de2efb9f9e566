//! The figures that solve a lesson's puzzles.

use popomino_core::chain::search::{Solver, Wanted};
use popomino_core::chain::{Placement, Study};
use popomino_core::{Error, Job, tiling};

use super::figures;
use crate::picture::{Picture, Poster};

/// About a second's work for one puzzle.
const SEARCH_MICROSECONDS: u64 = 1_000_000;

pub fn is_puzzle(page: &str) -> bool {
    Study::from_code(page).is_ok_and(|study| study.start.goal.is_some())
        || tiling::Document::from_code(page).is_ok_and(|document| document.puzzle)
}

/// The first repeats the `goal`. There are none if no answer is known or found.
pub fn figures(number: usize, page: &str, goal: &str) -> Result<Vec<Poster>, Error> {
    let Ok(puzzle) = Study::from_code(page) else { return tiled(number, page, goal) };
    let mut game = Study::new(puzzle.start);
    game.tree.add(&moves(&game));
    game.start.goal = None;
    let figure = |index| figures::of_move(number, &game, index, if index == 0 { goal } else { "" });
    Ok((0..game.tree.moves().len()).map(figure).collect())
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

fn tiled(number: usize, page: &str, goal: &str) -> Result<Vec<Poster>, Error> {
    let mut document = tiling::Document::from_code(page)?;
    document.puzzle = false;
    document.placed = Vec::new();
    if document.goal() == tiling::Goal::Fit {
        // A packing that might be beaten is no answer.
        let mut packer = tiling::Packer::new(&document)?;
        packer.step(SEARCH_MICROSECONDS);
        let packing = packer.finish();
        if !packing.is_best {
            return Ok(Vec::new());
        }
        document.placed = packing.placed;
    }
    let picture = crate::tiling::picture(&document)?;
    // Only a picture of a whole tiling shows its pieces being laid.
    let figure =
        picture.animation.is_some().then(|| Picture { headline: number.to_string(), ..picture });
    Ok(figure.into_iter().map(|picture| Poster::new(picture, goal)).collect())
}
