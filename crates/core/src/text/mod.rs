//! Reading grids from text, however it was saved or typed.
//!
//! Bytes are decoded, cut into tidy lines, and source code is cut down to its literal. Each line
//! is then split into rows of cells. The lines that are rows make the grid, and the text around them
//! is skipped with a note, unless it may hold cells.

mod alphabet;
mod cells;
mod characters;
mod code;
mod coordinates;
mod encoding;
mod layout;
mod lines;
mod numbers;
mod printout;
mod rows;
pub(crate) mod scan;
mod signs;

pub(crate) use alphabet::Alphabet;
pub use cells::{CellReading, read_cells, read_size};
pub(crate) use characters::{half_width, narrow, quoted};
pub(crate) use code::Excerpt;
pub(crate) use encoding::check_size;
pub use encoding::{MAX_BYTES, decode};
pub(crate) use layout::{Layout, Row, Spaces, rectangle};
pub(crate) use lines::{Line, lines, strip_row_numbers};
pub(crate) use numbers::respell_numbers;
pub(crate) use printout::runs_of_rows;

crate::messages! {
    /// Why a text is not a grid.
    pub enum TextError {
        TooLarge { limit: usize } = "text-too-large": "The text is larger than {limit} MB.",
        NotText = "text-binary": "This file is not text. Save it as plain text or CSV, or copy the cells and paste them.",
        Encoding { line: usize } = "text-encoding": "Line {line} has a character that cannot be read. Save the file as UTF-8.",
        NoBoard = "text-no-board": "There is no board in this text. Write a row a line, with . for an empty cell and R G B Y P for the colours.",
        NoCells = "text-no-cells": "There are no cells in this text. Write a row a line, with # for a cell and . for a gap.",
        Digits { line: usize } = "text-digits": "Line {line} is digits, whose colours differ from site to site. Say what the digits mean, write . R G B Y P instead, or give the whole link.",
        DigitLetters { letters: String } = "text-digit-letters": "“{letters}” does not say what the digits mean. Give a cell for each digit from 0 on, such as .RGBYP",
        Unknown { line: usize, cell: usize, character: String, known: String } = "text-unknown-cell": "Cell {cell} of line {line} is “{character}”, which is not one of {known}",
        Ragged { line: usize, cells: usize, width: usize } = "text-ragged": "The row on line {line} is {cells} wide, where the grid is {width} wide.",
        Gap { line: usize } = "text-gap": "There is a gap in the row on line {line}. Write one row a line, with . for an empty cell.",
        Rival { line: usize, grid: usize } = "text-rival": "Line {line} may hold cells too, apart from the grid that starts on line {grid}. Give one grid and nothing else.",
        Computed { line: usize } = "text-computed": "The code on line {line} may add to the grid or reshape it. Write every row out, one a line.",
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
        Joined { line: usize } = "text-joined": "The rows from line {line} on are set apart, but were read as part of the same grid.",
        Letter { letter: String } = "text-letter-cells": "Each “{letter}” was read as a cell, and each dot as a gap. If “{letter}” marks blocked cells, write # for the free ones and . for the blocked ones.",
        Points = "text-as-coordinates": "The pairs of 0 and 1 were read as coordinates. If they are rows, write them with # and .",
        CluesAdded { count: usize } = "text-clues-added": "Some letters of the grid make pieces that were not in the list, so these were added to it. Pieces added: {count}.",
        Floating = "text-floating": "Some pieces are floating. They fall first, which does not count as a step of the chain.",
    }
}
