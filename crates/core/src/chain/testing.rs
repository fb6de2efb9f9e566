//! Short ways to write boards and puzzles in tests, and random ones.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::Point;
use crate::chain::{
    Board, Cell, Color, Comparison, Document, Goal, Measure, Pair, Pieces, Placement, Target, queue,
};

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(11559);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A standard board with `rows`, set apart by spaces, on its floor.
pub fn board(rows: &str) -> Board {
    let mut board = Board::standard();
    for (row, y) in rows.split_whitespace().rev().zip((0..board.height()).rev()) {
        for (x, letter) in row.chars().enumerate() {
            board[Point::new(x, y)] = Cell::from_letter(letter).unwrap();
        }
    }
    board
}

pub fn target(measure: Measure, comparison: Comparison, n: u16, pieces: Pieces) -> Option<Goal> {
    Goal::new(Some(Target::new(measure, comparison, n, pieces)), None)
}

pub fn puzzle(rows: &str, pairs: &str, goal: Option<Goal>) -> Document {
    let queue = queue::parse(pairs, 6).unwrap();
    Document { queue, goal, waits: true, ..Document::new(board(rows)) }
}

pub fn line(moves: &str) -> Vec<Placement> {
    moves.split_whitespace().map(|name| Placement::from_name(name).unwrap()).collect()
}

pub fn played(document: &Document, moves: &str) -> Document {
    let mut document = document.clone();
    document.set_moves(&line(moves));
    document
}

/// Standard boards whose columns hold `heights` cells each, drawn from `letters`. A dot among
/// them makes pieces float.
pub fn boards(
    letters: &'static str,
    heights: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = Board> {
    let cells: Vec<Cell> = letters.chars().filter_map(Cell::from_letter).collect();
    let column = prop::collection::vec(prop::sample::select(cells), heights);
    prop::collection::vec(column, 6).prop_map(|columns| {
        let mut board = Board::standard();
        for (x, column) in columns.into_iter().enumerate() {
            for (cell, y) in column.into_iter().zip((0..board.height()).rev()) {
                board[Point::new(x, y)] = cell;
            }
        }
        board
    })
}

/// Boards of the standard size or less, with or without a hidden row, filled as [`boards`] are.
pub fn small_boards(
    letters: &'static str,
    heights: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = Board> {
    let width = prop_oneof![2 => Just(6), 1 => 1..=6_usize];
    (boards(letters, heights), width, 1..=12_usize, 0..=1_usize).prop_map(
        |(standard, width, visible, hidden)| {
            let mut board = Board::empty(width, visible, hidden).unwrap();
            let cut = standard.height() - board.height();
            for point in board.grid().points() {
                board[point] = standard[Point::new(point.x, point.y + cut)];
            }
            board
        },
    )
}

/// Pairs of the first `colors` colours.
pub fn pairs(colors: usize) -> impl Strategy<Value = Pair> {
    let pair = |(pivot, child): (usize, usize)| Pair {
        pivot: Color::ALL[pivot],
        child: Color::ALL[child],
    };
    (0..colors, 0..colors).prop_map(pair)
}
