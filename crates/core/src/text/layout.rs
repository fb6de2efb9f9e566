//! Tells the lines of a grid from the text around it.

use super::alphabet::{Alphabet, EMPTY};
use super::rows::{BLANK, Split, is_blank, picture};
use super::{Line, Note, TextError, quoted};
use crate::Grid;

/// How to read a grid that has no sign for an empty cell, and draws spaces instead.
#[derive(Clone, Copy)]
pub(crate) enum Spaces {
    /// The grid has this many columns, and no line may be longer.
    Columns(usize),
    /// The grid is as wide as its longest line.
    Free,
}

impl Spaces {
    fn could_draw(self, line: &str, alphabet: &Alphabet) -> bool {
        let mut cells = picture(line).chars();
        let fits = match self {
            Self::Columns(columns) => cells.clone().count() <= columns,
            Self::Free => true,
        };
        fits && cells.all(|cell| alphabet.letter(cell).is_some())
    }
}

/// One row of a grid.
#[derive(Debug)]
pub(crate) struct Row {
    pub line: usize,
    pub letters: Vec<char>,
}

/// A text's lines, sorted into rows and the rest.
pub(crate) struct Layout<'a> {
    pub rows: Vec<Row>,
    /// Whether spaces are empty cells, so that rows may stop short.
    pub is_drawn: bool,
    alphabet: &'a Alphabet<'a>,
    others: Vec<(&'a Line<'a>, Split)>,
}

impl<'a> Layout<'a> {
    pub fn new(
        lines: &'a [Line<'a>],
        alphabet: &'a Alphabet<'a>,
        spaces: Spaces,
    ) -> Result<Self, TextError> {
        let mut layout = Self { rows: Vec::new(), is_drawn: false, alphabet, others: Vec::new() };
        let mut splits: Vec<Split> =
            lines.iter().map(|line| Split::separated(&line.text)).collect();
        let (mut has_dots, mut is_drawn) = (false, true);
        for (line, split) in lines.iter().zip(&splits) {
            if alphabet.spells(split) && !split.rows.iter().all(|row| is_blank(row)) {
                has_dots |= alphabet.has_dot(split);
                is_drawn &= spaces.could_draw(&line.text, alphabet);
            }
        }
        layout.is_drawn = is_drawn && !has_dots;
        for (line, split) in lines.iter().zip(&mut splits) {
            if layout.is_drawn && !alphabet.has_dot(split) {
                *split = Split::drawn(&line.text);
            }
        }
        if has_dots {
            trim_margins(&mut splits, alphabet);
        }
        layout.sort(lines, splits)?;
        Ok(layout)
    }

    fn sort(&mut self, lines: &'a [Line<'a>], splits: Vec<Split>) -> Result<(), TextError> {
        let mut line_with_gap = None;
        let (mut filled, mut lines_with_rows) = (0, 0);
        for (line, split) in lines.iter().zip(splits) {
            if !self.alphabet.spells(&split) {
                self.others.push((line, split));
                continue;
            }
            line_with_gap = line_with_gap.or(split.has_gap.then_some(line.number));
            lines_with_rows += usize::from(!split.rows.iter().all(|row| is_blank(row)));
            for row in &split.rows {
                let letters =
                    row.iter().map(|&cell| self.alphabet.letter(cell).unwrap_or(EMPTY)).collect();
                // Blank rows count only between others; at either end they are margin.
                if !is_blank(row) {
                    filled = self.rows.len() + 1;
                } else if filled == 0 {
                    continue;
                }
                self.rows.push(Row { line: line.number, letters });
            }
        }
        self.rows.truncate(filled);
        match line_with_gap {
            Some(line) if lines_with_rows > 1 => Err(TextError::Gap { line }),
            _ => Ok(()),
        }
    }

    /// The length that most rows have. Of lengths equally common, `usual` wins, then the first.
    pub fn commonest_width(rows: &[Row], usual: usize) -> usize {
        let count = |width| rows.iter().filter(|row| row.letters.len() == width).count();
        // A few rows are enough to find the candidates, and keep the counting linear.
        let candidates = rows.iter().take(16).map(|row| row.letters.len());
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

    /// Skips the lines that are not rows, unless one is inside a grid or may hold a row of
    /// `width` cells.
    pub fn skip_others(&self, grids: &[&[Row]], width: usize) -> Result<Vec<Note>, TextError> {
        let mut ahead = grids.iter().filter_map(|rows| Some(rows.first()?.line..rows.last()?.line));
        let mut grid = ahead.next();
        for (line, split) in &self.others {
            while grid.as_ref().is_some_and(|lines| lines.end < line.number) {
                grid = ahead.next();
            }
            let is_inside = grid.as_ref().is_some_and(|lines| lines.contains(&line.number));
            let may_hold_cells = self.alphabet.hides_row(&line.text, width)
                || self.alphabet.is_spoiled_row(&line.text, width)
                || self.alphabet.nearly_spells(split, width, self.is_drawn);
            if is_inside || line.is_row || may_hold_cells {
                return Err(self.alphabet.unknown_cell(line.number, split));
            }
        }
        Ok(skipped(self.others.iter().map(|&(line, _)| line)))
    }

    /// Why there are no rows, if some line was meant as one.
    pub fn near_miss(&self) -> Option<TextError> {
        let is_near = |split: &Split| self.alphabet.mostly_spells(&split.rows.concat());
        let (line, split) =
            self.others.iter().find(|(line, split)| line.is_row || is_near(split))?;
        Some(self.alphabet.unknown_cell(line.number, split))
    }
}

/// The grid of `rows`, each of which must have `width` letters unless it `may_stop_short`.
pub(crate) fn rectangle<T: Copy>(
    rows: &[Row],
    width: usize,
    may_stop_short: bool,
    cell: fn(char) -> T,
) -> Result<Grid<T>, TextError> {
    if let Some(row) = rows.iter().find(|row| row.letters.len() != width && !may_stop_short) {
        return Err(TextError::Ragged { line: row.line, cells: row.letters.len(), width });
    }
    let letter = |x: usize, y: usize| rows[y].letters.get(x).copied().unwrap_or(EMPTY);
    Ok(Grid::from_fn(width, rows.len(), |point| cell(letter(point.x, point.y))))
}

/// The note about skipping `lines`, if there are any.
pub(super) fn skipped<'a>(mut lines: impl Iterator<Item = &'a Line<'a>>) -> Vec<Note> {
    let Some(first) = lines.next() else { return Vec::new() };
    let line = first.number;
    let text = quoted(first.source.trim_ascii());
    match lines.count() {
        0 => vec![Note::Skipped { line, text }],
        more => vec![Note::SkippedSeveral { count: more + 1, line }],
    }
}

/// Where empty cells are written out, the blank columns on either side and the blank rows are only
/// a spreadsheet's margin. Rows of unequal length end in stray separators, and not in cells.
fn trim_margins(splits: &mut [Split], alphabet: &Alphabet) {
    let end_of = |row: &[char]| row.iter().rposition(|&cell| cell != BLANK).map_or(0, |at| at + 1);
    let mut left = usize::MAX;
    let mut right = 0;
    let mut length = None;
    let mut is_even = true;
    for split in splits.iter().filter(|split| alphabet.spells(split)) {
        for row in &split.rows {
            let Some(start) = row.iter().position(|&cell| cell != BLANK) else { continue };
            (left, right) = (left.min(start), right.max(end_of(row)));
            is_even &= *length.get_or_insert(row.len()) == row.len();
        }
    }
    for split in splits {
        let is_row = alphabet.spells(split);
        split.rows.retain(|row| !is_blank(row));
        for row in &mut split.rows {
            let start = row.iter().take(left).take_while(|&&cell| cell == BLANK).count();
            let end = if is_row && is_even { right } else { end_of(row) };
            *row = row[start..end].to_vec();
        }
    }
}
