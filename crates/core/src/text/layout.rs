//! Tells the lines of a grid from the text around it.

use super::lines::{Role, skipped};
use super::near::{Rows, is_mostly_cells};
use super::rows::{BLANK, Split, is_blank, picture};
use super::{Alphabet, Line, Note, TextError};
use crate::Grid;

/// One row of a grid, in the signs that it was written in.
#[derive(Debug)]
pub(crate) struct Row {
    pub line: usize,
    pub signs: Vec<char>,
}

/// A text's lines, sorted into rows and the rest.
pub(crate) struct Layout<'a> {
    pub rows: Vec<Row>,
    /// Whether spaces are empty cells, so that rows may stop short.
    pub is_drawn: bool,
    alphabet: &'a Alphabet<'a>,
    others: Vec<&'a Line<'a>>,
    /// The first line whose rows might as well be the parts of one.
    line_with_gap: Option<usize>,
}

impl<'a> Layout<'a> {
    /// A grid with no sign for an empty cell is drawn with spaces, if no line is wider than `widest`.
    pub fn new(lines: &'a [Line<'a>], alphabet: &'a Alphabet<'a>, widest: usize) -> Self {
        let is_row =
            |line: &Line, split: &Split| line.role != Role::Words && alphabet.spells(split);
        let mut filled = lines.iter().filter_map(|line| {
            let split = Split::separated(&line.text);
            (is_row(line, &split) && split.signs().any(|sign| sign != BLANK))
                .then_some((line, split))
        });
        let is_drawn = filled.all(|(line, split)| {
            let mut signs = picture(&line.text).chars();
            !split.signs().any(|sign| alphabet.is_dot(sign))
                && signs.clone().count() <= widest
                && signs.all(|sign| alphabet.letter(sign).is_some())
        });
        let (rows, others) = Default::default();
        let mut layout = Self { rows, is_drawn, alphabet, others, line_with_gap: None };
        for line in lines {
            let split = layout.split(line);
            if !is_row(line, &split) {
                layout.others.push(line);
                continue;
            }
            layout.line_with_gap = layout.line_with_gap.or(split.has_gap.then_some(line.number));
            let rows = split.rows.into_iter().map(|signs| Row { line: line.number, signs });
            layout.rows.extend(rows);
        }
        layout.trim_margins();
        layout
    }

    fn split(&self, line: &Line) -> Split {
        let is_drawn = self.is_drawn && !line.text.contains(|sign| self.alphabet.is_dot(sign));
        if is_drawn { Split::drawn(&line.text) } else { Split::separated(&line.text) }
    }

    /// Blank rows at either end are a spreadsheet's margin. Where empty cells are written out, so is
    /// every blank row, and each blank column beside the grid.
    fn trim_margins(&mut self) {
        let rows = &mut self.rows;
        let start = rows.iter().take_while(|row| is_blank(&row.signs)).count();
        rows.drain(..start);
        while rows.pop_if(|row| is_blank(&row.signs)).is_some() {}
        if !rows.iter().flat_map(|row| &row.signs).any(|&sign| self.alphabet.is_dot(sign)) {
            return;
        }
        rows.retain(|row| !is_blank(&row.signs));
        let before = |row: &Row| row.signs.iter().take_while(|&&sign| sign == BLANK).count();
        let after = |row: &Row| row.signs.iter().rev().take_while(|&&sign| sign == BLANK).count();
        let left = rows.iter().map(before).min().unwrap_or(0);
        // Rows of unequal length end in stray separators, and not in cells.
        let is_even = rows.iter().all(|row| row.signs.len() == rows[0].signs.len());
        let right = rows.iter().map(after).min().filter(|_| is_even);
        for row in rows {
            row.signs.truncate(row.signs.len() - right.unwrap_or(after(row)));
            row.signs.drain(..left);
        }
    }

    /// The length that most rows have. Of lengths equally common, `usual` wins, then the first.
    pub fn commonest_width(rows: &[Row], usual: usize) -> usize {
        let count = |width| rows.iter().filter(|row| row.signs.len() == width).count();
        // A few rows are enough to find the candidates, and keep the counting linear.
        let candidates = rows.iter().take(16).map(|row| row.signs.len());
        candidates.fold(usual, |best, width| if count(width) > count(best) { width } else { best })
    }

    /// Splits the rows wherever they stand further apart than they usually do.
    pub fn blocks(&self) -> Vec<&[Row]> {
        let spacing = self.rows.windows(2).map(|pair| pair[1].line - pair[0].line).min();
        self.rows.chunk_by(|above, below| Some(below.line - above.line) == spacing).collect()
    }

    /// A note if a blank line interrupts rows that otherwise follow each other.
    pub fn joined(&self) -> Option<Note> {
        let blocks = self.blocks();
        let [first, second, ..] = blocks[..] else { return None };
        let spans_lines = first.iter().any(|row| row.line != first[0].line);
        spans_lines.then(|| Note::Joined { line: second[0].line })
    }

    /// Skips the lines that are not rows, unless one is inside one of `grids` or may be a row of
    /// `width` cells. Each grid has a row.
    pub fn skip_others(&self, grids: &[&[Row]], width: usize) -> Result<Option<Note>, TextError> {
        let first = self.rows[0].line;
        let spans_lines = self.rows.iter().any(|row| row.line != first);
        if let Some(line) = self.line_with_gap.filter(|_| spans_lines) {
            return Err(TextError::Gap { line });
        }
        let rows = Rows { alphabet: self.alphabet, width, is_drawn: self.is_drawn };
        for line in &self.others {
            let above = grids.partition_point(|grid| grid[0].line <= line.number);
            let last_row = grids[..above].last().and_then(|grid| grid.last());
            let is_inside = last_row.is_some_and(|row| line.number < row.line);
            let split = self.split(line);
            let may_be_row = match line.role {
                Role::Row => true,
                Role::Words => rows.hide_in(&line.text),
                Role::Unknown => rows.may_include(&line.text, &split),
            };
            if is_inside || may_be_row {
                let unknown = self.alphabet.unknown_cell(line.number, split.signs());
                return Err(unknown.unwrap_or(TextError::Rival { line: line.number, grid: first }));
            }
        }
        Ok(skipped(self.others.iter().copied()))
    }

    /// Why there are no rows, if some line was meant as one.
    pub fn near_miss(&self) -> Option<TextError> {
        self.others.iter().find_map(|line| {
            let signs: Vec<char> = self.split(line).signs().collect();
            let is_near = line.role == Role::Row || is_mostly_cells(&signs, self.alphabet);
            self.alphabet.unknown_cell(line.number, signs.into_iter()).filter(|_| is_near)
        })
    }
}

/// The signs of `rows`, each of which must have `width` of them unless it `may_stop_short`.
pub(crate) fn rectangle(
    rows: &[Row],
    width: usize,
    may_stop_short: bool,
) -> Result<Grid<char>, TextError> {
    if let Some(row) = rows.iter().find(|row| row.signs.len() != width && !may_stop_short) {
        return Err(TextError::Ragged { line: row.line, cells: row.signs.len(), width });
    }
    Ok(Grid::from_fn(width, rows.len(), |at| rows[at.y].signs.get(at.x).copied().unwrap_or(BLANK)))
}
