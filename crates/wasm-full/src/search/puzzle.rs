//! Changes to a puzzle, from one CODE to another. Moves are in the solver's notation.

use popomino_bridge::Thrown;
use popomino_core::chain::search::{Standing, verdict};
use popomino_core::chain::{
    Board, Comparison, Document, Game, Goal, Measure, Pieces, Placement, Target,
};
use wasm_bindgen::prelude::*;

/// Sets the goal from the names of its JSON. An empty `kind` or `clear` leaves that half out.
#[wasm_bindgen(js_name = withGoal)]
pub fn with_goal(
    code: &str,
    kind: &str,
    op: &str,
    n: u16,
    color: &str,
    clear: &str,
) -> Result<String, Thrown> {
    let comparison = named(Comparison::ALL, Comparison::name, op).unwrap_or(Comparison::Exact);
    let pieces = |name| named(Pieces::ALL, Pieces::name, name);
    let target = named(Measure::ALL, Measure::name, kind)
        .map(|measure| Target::new(measure, comparison, n, pieces(color).unwrap_or(Pieces::All)));
    edited(code, |document| {
        document.goal = Goal::new(target, pieces(clear));
        document.waits = document.goal.is_some();
        document.set_moves(&[]);
    })
}

#[wasm_bindgen(js_name = withHints)]
pub fn with_hints(code: &str, has_hints: bool) -> Result<String, Thrown> {
    edited(code, |document| document.no_hints = !has_hints)
}

/// Stores `moves` as the author's answer. No moves take it out.
#[wasm_bindgen(js_name = withAnswer)]
pub fn with_answer(code: &str, moves: &str) -> Result<String, Thrown> {
    edited(code, |document| document.answer = placements(moves).collect())
}

/// Plays `moves` from the start.
#[wasm_bindgen(js_name = withMoves)]
pub fn with_moves(code: &str, moves: &str) -> Result<String, Thrown> {
    edited(code, |document| document.set_moves(&placements(moves).collect::<Vec<_>>()))
}

/// The author's answer, if there is one and it solves the puzzle as it now is.
#[wasm_bindgen(js_name = workingAnswer)]
pub fn working_answer(code: &str) -> Result<Option<String>, Thrown> {
    let mut document = Document::from_code(code)?;
    let answer = std::mem::take(&mut document.answer);
    document.set_moves(&answer);
    let solves = verdict(&document, &Game::new(&document)).state == Standing::Solved;
    let names: Vec<String> = answer.iter().map(Placement::to_string).collect();
    Ok((solves && !names.is_empty()).then(|| names.join(" ")))
}

/// The pivot's column and the child's direction in the first of `moves`, or nothing.
#[wasm_bindgen(js_name = firstPlacement)]
pub fn first_placement(moves: &str) -> Vec<usize> {
    let numbers = |first: Placement| vec![first.column, first.direction as usize];
    placements(moves).next().map(numbers).unwrap_or_default()
}

fn edited(code: &str, edit: impl FnOnce(&mut Document)) -> Result<String, Thrown> {
    let mut document = Document::from_code(code)?;
    edit(&mut document);
    document.validate()?;
    Ok(document.to_code())
}

fn named<T: Copy>(all: &[T], name_of: fn(T) -> &'static str, name: &str) -> Option<T> {
    all.iter().copied().find(|&each| name_of(each) == name)
}

fn placements(moves: &str) -> impl Iterator<Item = Placement> {
    let named = |name| Placement::all(Board::MAX_WIDTH).find(|each| each.to_string() == name);
    moves.split(' ').filter_map(named)
}
