//! Makes a failing board small.

use rustc_hash::FxHashSet;

use super::{COLUMNS, ROWS, trace};
use crate::Point;
use crate::chain::{Board, Cell, Color};

/// Takes pieces out of `board` while it still `fails`, until no single one can go. Those above a
/// piece fall into its place. `fails` is asked about no board twice, and the result is the last
/// board for which it said yes.
pub fn shrink(mut board: Board, mut fails: impl FnMut(&Board) -> bool) -> Board {
    let mut tried = FxHashSet::from_iter([board.clone()]);
    loop {
        let mut untried = smaller(&board).into_iter().filter(|next| tried.insert(next.clone()));
        match untried.find(&mut fails) {
            Some(next) => board = next,
            None => return board,
        }
    }
}

/// The largest cuts come first, as each try runs a program.
fn smaller(board: &Board) -> Vec<Board> {
    let steps = trace(board).steps;
    let mut boards: Vec<Board> = steps.iter().rev().map(|step| step.fallen.clone()).collect();
    boards.extend((1..ROWS).rev().map(|y| without(board, |point| point.y < y)));
    boards.extend((0..COLUMNS).map(|x| without(board, |point| point.x == x)));
    let colors = Color::ALL.map(Cell::Color);
    boards.extend(colors.map(|color| without(board, |point| board[point] == color)));
    boards.extend((0..ROWS).map(|y| without(board, |point| point.y == y)));
    boards.extend(board.pieces().map(|piece| without(board, |point| point == piece)));
    boards
}

fn without(board: &Board, is_taken: impl Fn(Point) -> bool) -> Board {
    let mut rest = board.clone();
    for point in board.pieces().filter(|&point| is_taken(point)) {
        rest[point] = Cell::Empty;
    }
    rest.settle();
    rest
}
