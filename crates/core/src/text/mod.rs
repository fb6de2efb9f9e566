//! Reading grids from text, however it was saved or typed.
//!
//! 1. `lines` undoes what keyboards and markup did to each line.
//! 2. `Excerpt` cuts source code down to its literal, and takes comments off other text.
//! 3. `Layout` takes each line that is all cells for a row.
//! 4. Any other line is skipped with a note, unless it is `near` enough to be a row with a fault.

mod alphabet;
mod cells;
mod characters;
mod code;
mod coordinates;
mod excerpt;
mod layout;
mod lines;
mod messages;
mod near;
mod numbers;
mod printout;
mod rows;
mod signs;

pub(crate) use alphabet::{Alphabet, EMPTY};
pub(crate) use cells::read_signs;
pub use cells::{read_cells, read_size};
pub(crate) use characters::{GARBLED, half_width, is_invisible, narrow, quoted};
pub(crate) use code::{CodeDrawing, drawings_in_code};
pub(crate) use excerpt::Excerpt;
pub(crate) use layout::{Layout, Row, rectangle};
pub(crate) use lines::{Line, lines, source_lines, strip_row_numbers};
pub use messages::{MAX_BYTES, Note, TextError, check_size};
pub(crate) use numbers::respell_numbers;
pub(crate) use printout::runs_of_rows;
pub use signs::CellReading;
pub(crate) use signs::Signs;
