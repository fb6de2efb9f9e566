//! The limits of a text, and what is said to its writer.

/// The most text that is read: 1 MB.
pub const MAX_BYTES: usize = 1 << 20;
/// The most columns, and the most rows.
const MAX_SIDE: usize = 64;

pub fn check_size(bytes: usize) -> Result<(), TextError> {
    if bytes > MAX_BYTES {
        return Err(TextError::TooLarge { limit: MAX_BYTES >> 20 });
    }
    Ok(())
}

pub(super) fn check_sides(width: usize, height: usize) -> Result<(), TextError> {
    if width.max(height) > MAX_SIDE {
        return Err(TextError::TooManyCells { width, height, limit: MAX_SIDE });
    }
    Ok(())
}

crate::messages! {
    /// Why a text is not a grid.
    pub enum TextError {
        TooLarge { limit: usize } = "text-too-large": "The text is larger than {limit} MB.",
        NotText = "text-binary": "This file is not UTF-8 text. Save it as plain text or CSV in UTF-8, or copy the cells and paste them.",
        Encoding { line: usize } = "text-encoding": "Line {line} has a character that cannot be read. Save the file as UTF-8.",
        Empty = "text-empty": "There is nothing here to read. Give a link, a grid or source text.",
        NoBoard = "text-no-board": "There is no board in this text. Write a row a line, with . for an empty cell and R G B Y P for the colours.",
        NoCells = "text-no-cells": "There are no cells in this text. Write a row a line, with # for a cell and . for a gap.",
        NoSign { sign: String } = "text-no-sign": "“{sign}” is to mark the cells, but the grid has none.",
        WhichCells { cell: String, gap: String } = "text-which-cells": "“{cell}” usually marks the cells to fill, but in this grid “{gap}” may be meant. Say which sign marks the cells.",
        Digits { line: usize } = "text-digits": "Line {line} is digits, whose colours differ from site to site. Say what the digits mean, write . R G B Y P instead, or give the whole link.",
        DigitLetters { letters: String } = "text-digit-letters": "“{letters}” does not say what the digits mean. Give a cell for each digit from 0 on, such as .RGBYP",
        Unknown { line: usize, cell: usize, character: String, known: String } = "text-unknown-cell": "Cell {cell} of line {line} is “{character}”, which is not one of {known}",
        Ragged { line: usize, cells: usize, width: usize } = "text-ragged": "The row on line {line} is {cells} wide, where the grid is {width} wide.",
        Gap { line: usize } = "text-gap": "There is a gap in the row on line {line}. Write one row a line, with . for an empty cell.",
        Rival { line: usize, grid: usize } = "text-rival": "Line {line} may hold cells too, apart from the grid that starts on line {grid}. Give one grid and nothing else.",
        Computed { line: usize } = "text-computed": "The code on line {line} may change the grid, and code is not run. Write every row out, one a line.",
        Mixed { line: usize, first: String, second: String } = "text-mixed-signs": "Line {line} has “{second}” in a grid that also has “{first}”. Use one sign for a cell and one for a gap.",
        SeveralBoards { count: usize } = "text-several-boards": "The text holds {count} boards; give one at a time.",
        TooManyCells { width: usize, height: usize, limit: usize } = "text-grid-too-large": "The grid has {width} columns and {height} rows; it can have {limit} of each.",
        NotAPoint { line: usize } = "text-coordinates": "Something on line {line} is not a pair of coordinates such as (2, 0).",
        RowsOrPoints = "text-ambiguous": "These pairs of 0 and 1 could be rows or coordinates. Write rows with # and . or coordinates as (0, 1).",
    }
}

crate::messages! {
    /// What the reader of a text should know about how it was read.
    pub enum Note {
        Skipped { line: usize, text: String } = "text-skipped-line": "Skipped line {line}, which is not part of the grid: “{text}”",
        SkippedSeveral { count: usize, line: usize } = "text-skipped-lines": "Skipped {count} lines that are not part of the grid; the first is line {line}.",
        SkippedRemark { line: usize, text: String } = "text-skipped-remark": "Skipped what follows the row on line {line}: “{text}”",
        AsWritten = "text-as-written": "The grid was read as written. The code around it was not run.",
        Joined { line: usize } = "text-joined": "The rows from line {line} on are set apart, but were read as part of the same grid.",
        Letter { letter: String } = "text-letter-cells": "Each “{letter}” was read as a cell, and each dot as a gap. If “{letter}” marks blocked cells, write # for the free ones and . for the blocked ones.",
        WhichCells { cell: String, gap: String } = "text-cells-taken": "Each “{cell}” was read as a cell to fill, and each “{gap}” as outside the region.",
        Points = "text-as-coordinates": "The pairs of 0 and 1 were read as coordinates. If they are rows, write them with # and .",
        PointTwice { line: usize } = "text-point-twice": "Line {line} repeats a pair of coordinates, which counts as one cell.",
        CluesAdded { count: usize } = "text-clues-added": "Some letters of the grid make pieces that were not in the list, so these were added to it. Pieces added: {count}.",
        AsPieces { count: usize } = "pasted-as-pieces": "The text has {count} drawings, so they were taken as the pieces, and not as a region.",
        AsItem = "pasted-as-item": "The drawing has a count or a value, so it was taken as a piece, and not as a region.",
        NumberInName { name: String } = "piece-number-in-name": "The number in “{name}” was read as part of the name. Write a count as “x2”, and a value as “= 500”.",
        SomeUnvalued { name: String } = "piece-values-missing": "Pieces with no value, such as “{name}”, count as their area.",
        ValuesUnused = "piece-values-unused": "Values count only in a packing. Use “tile --fit”, or “fit: true” in JavaScript.",
        NamesLeftOut { limit: usize } = "piece-names-left-out": "Some words were left out: a piece keeps one name, of up to {limit} characters.",
        Floating = "text-floating": "Some pieces are floating. They fall first, which does not count as a step of the chain.",
        Block = "text-block": "Each # was read as a block, which never falls or pops. If it is nuisance, write O.",
        FourteenRows = "text-fourteen-rows": "The fourteenth row has pieces in it, so this is a board of 14 rows with no hidden row, and not the standard board.",
        LastComma = "text-last-comma": "The comma or tab at the end of each row was not read as a seventh column. If there is one, write its empty cells as dots.",
        ZeroGoal = "source-goal-zero": "A goal of 0 sets no task here, so it was left out.",
    }
}

impl Note {
    /// The first line that was skipped, if that is what it says.
    pub(crate) fn skipped_line(&self) -> Option<usize> {
        match self {
            Self::Skipped { line, .. } | Self::SkippedSeveral { line, .. } => Some(*line),
            _ => None,
        }
    }
}
