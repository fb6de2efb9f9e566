//! Reads the boards that a program printed as it ran.

use super::{COLUMNS, JudgeError, Phase, ROWS, label};
use crate::chain::{Board, Color};
use crate::text::{self, Alphabet, Line, Row};
use crate::{Error, Grid, Point};

/// One board as it was printed: dots, letters, and the digits 1 to 5 for colours yet unknown.
pub(super) struct Printed {
    pub line: usize,
    pub cells: Grid<char>,
    /// When its label says that it was printed.
    pub label: Option<Phase>,
}

impl Printed {
    pub fn has(&self, cell: char) -> bool {
        self.cells.rows().any(|row| row.contains(&cell))
    }

    /// With letters for its digits.
    pub fn spelled(&self, legend: &[(char, char)]) -> Self {
        let letter = |cell| legend.iter().find(|(digit, _)| *digit == cell).map_or(cell, |it| it.1);
        Self { cells: Grid::from_fn(COLUMNS, ROWS, |point| letter(self.cells[point])), ..*self }
    }
}

pub(super) struct Output {
    pub boards: Vec<Printed>,
    /// The last line, if it is a number.
    pub answer: Option<usize>,
}

pub(super) fn read(output: &str) -> Result<Output, Error> {
    let mut lines = text::lines(output)?;
    let last = lines.iter().rfind(|line| !line.text.trim().is_empty());
    let last = last.map(|line| line.text.trim()).filter(|text| text.len() < COLUMNS);
    let answer = last.and_then(|text| text.parse().ok());
    let mut boards = boards_in(&lines);
    // A row of digits may start with what looks like its number, so that is the second guess.
    let has_some =
        |boards: &Result<Vec<Printed>, _>| boards.as_ref().is_ok_and(|it| !it.is_empty());
    if !has_some(&boards) {
        text::strip_row_numbers(&mut lines);
        boards = Some(boards_in(&lines)).filter(has_some).unwrap_or(boards);
    }
    Ok(Output { boards: boards?, answer })
}

fn boards_in(lines: &[Line]) -> Result<Vec<Printed>, Error> {
    let alphabet = Alphabet { read: &cell, known: ". R G B Y P 0 1 2 3 4 5" };
    let mut boards = Vec::new();
    let mut rest = lines;
    for run in text::runs_of_rows(lines, &alphabet, COLUMNS)? {
        if !run.len().is_multiple_of(ROWS) {
            return Err(JudgeError::Rows { line: run[0].line, rows: run.len() }.into());
        }
        for rows in run.chunks(ROWS) {
            let up_to = |number| rest.partition_point(|line| line.number <= number);
            boards.push(board(rows, label_in(&rest[..up_to(rows[0].line)])));
            rest = &rest[up_to(rows[ROWS - 1].line)..];
        }
    }
    // Labels that seem to stand beneath their boards would each be taken for the next one's.
    if boards.first().is_some_and(|first| first.label.is_none()) && label_in(rest).is_some() {
        boards.iter_mut().for_each(|board| board.label = None);
    }
    Ok(boards)
}

/// The last label among `lines`, of which one may go on with a board.
fn label_in(lines: &[Line]) -> Option<Phase> {
    lines.iter().rev().find_map(|line| {
        let before_board = line.text.rsplit_once(':').filter(|(_, after)| after.len() >= COLUMNS);
        let words = before_board.map_or(&*line.text, |(words, _)| words);
        label::phase(words)
    })
}

fn cell(character: char) -> Option<char> {
    match character {
        '.' | '0' => Some('.'),
        '1'..='5' => Some(character),
        _ => Color::ALL.map(Color::letter).into_iter().find(|&letter| letter == character),
    }
}

fn board(rows: &[Row], label: Option<Phase>) -> Printed {
    let cells = Grid::from_fn(COLUMNS, ROWS, |point| rows[point.y].signs[point.x]);
    Printed { line: rows[0].line, cells, label }
}

/// One of our boards, as a program would print it.
pub(super) fn letters(board: &Board) -> Grid<char> {
    Grid::from_fn(COLUMNS, ROWS, |point| board[point].letter())
}

/// How many pieces of each colour each column holds. A pop changes this, and a fall does not.
pub(super) fn census(cells: &Grid<char>) -> Vec<usize> {
    let count = |x, letter| (0..ROWS).filter(|&y| cells[Point::new(x, y)] == letter).count();
    (0..COLUMNS).flat_map(|x| Color::ALL.map(|color| count(x, color.letter()))).collect()
}
