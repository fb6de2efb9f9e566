//! Reads the boards that a program printed as it ran.

use super::{COLUMNS, JudgeError, ROWS};
use crate::chain::Color;
use crate::text::{self, Alphabet, Line, Row};
use crate::{Error, Grid};

/// One board as it was printed: dots, letters, and the digits 1 to 5 for colours yet unknown.
pub(super) struct Printed {
    pub line: usize,
    pub cells: Grid<char>,
}

pub(super) struct Output {
    /// At least one.
    pub boards: Vec<Printed>,
    /// The last line, if it is a number.
    pub answer: Option<usize>,
}

pub(super) fn read(output: &str) -> Result<Output, Error> {
    let mut lines = text::lines(output)?;
    let last = lines.iter().rfind(|line| !line.text.trim().is_empty());
    let last = last.map(|line| line.text.trim()).filter(|text| text.len() < COLUMNS);
    let answer = last.and_then(|text| text.parse().ok());
    // A row of digits may start with what looks like its number, so that is the second guess.
    let boards = boards_in(&lines).or_else(|error| {
        text::strip_row_numbers(&mut lines);
        boards_in(&lines).map_err(|_| error)
    })?;
    Ok(Output { boards, answer })
}

fn boards_in(lines: &[Line]) -> Result<Vec<Printed>, Error> {
    let alphabet = Alphabet { read: &cell, known: ". R G B Y P 0 1 2 3 4 5" };
    let mut boards = Vec::new();
    for run in text::runs_of_rows(lines, &alphabet, COLUMNS)? {
        if !run.len().is_multiple_of(ROWS) {
            return Err(JudgeError::Rows { line: run[0].line, rows: run.len() }.into());
        }
        boards.extend(run.chunks(ROWS).map(board));
    }
    if boards.is_empty() { Err(JudgeError::NoBoards.into()) } else { Ok(boards) }
}

fn cell(character: char) -> Option<char> {
    match character {
        '.' | '0' => Some('.'),
        '1'..='5' => Some(character),
        _ => Color::ALL.map(Color::letter).into_iter().find(|&letter| letter == character),
    }
}

fn board(rows: &[Row]) -> Printed {
    let cells = Grid::from_fn(COLUMNS, ROWS, |point| rows[point.y].signs[point.x]);
    Printed { line: rows[0].line, cells }
}
