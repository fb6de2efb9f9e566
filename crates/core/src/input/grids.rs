//! The documents of a bare grid.

use super::expected::{Entrance, Expected, Readers};
use super::fault::InputError;
use super::{Form, Reading, tiling};
use crate::chain::text::{self as boards, Size};
use crate::chain::{self, Board};
use crate::link::Tool;
use crate::text::{CellReading, read_size};
use crate::{Error, Message, shape};

pub(super) fn read<R: Readers>(text: &str, expected: &Expected) -> Result<Reading, Error> {
    let read_as = |tool| match tool {
        Tool::Chain | Tool::Lesson if R::CHAINS => read_boards(text, expected),
        Tool::Shapes if R::SHAPES => read_shape(text, expected),
        Tool::Tiling if R::TILING => tiling::read(text, expected),
        _ => Err(InputError::ReaderMissing.into()),
    };
    match expected.entrance {
        Entrance::Paste if expected.digits.is_some() => read_as(Tool::Chain),
        Entrance::Paste if read_size(text).is_some() => read_as(Tool::Tiling),
        // A board of colours that is no shape or region can only be meant for Chains.
        Entrance::Paste
            if !text.contains('#') && matches!(expected.tool, Tool::Shapes | Tool::Tiling) =>
        {
            read_as(expected.tool).or_else(|fault| match fault.code() {
                "text-which-cells" => Err(fault),
                _ => read_as(Tool::Chain).map_err(|_| fault),
            })
        }
        _ => read_as(expected.tool),
    }
}

fn read_boards(text: &str, expected: &Expected) -> Result<Reading, Error> {
    let read = |size| match &expected.digits {
        Some(letters) => boards::read_digits(text, size, letters),
        None => boards::read(text, size),
    };
    let kept = expected.onto.as_deref().and_then(unusual_size).and_then(|size| read(size).ok());
    let reading = kept.map_or_else(|| read(expected.size), Ok)?;
    let codes = reading.boards.into_iter().map(|board| chain::Document::new(board).to_code());
    Ok(Reading::new(Form::Grid, codes.collect(), reading.notes))
}

/// Text does not say which rows are hidden, so a board that is edited as text keeps its size.
fn unusual_size(code: &str) -> Option<Size> {
    let size @ (width, visible, hidden) = chain::Document::from_code(code).ok()?.board.size();
    (size != Board::STANDARD_SIZE)
        .then_some(Size { visible: Some((width, visible)), hidden: Some(hidden) })
}

fn read_shape(text: &str, expected: &Expected) -> Result<Reading, Error> {
    let CellReading { cells, notes } = match expected.cells {
        Some(_) => crate::tiling::Board::read(text, expected.cells)?.into_cells(),
        None => shape::read_drawing(text)?,
    };
    let document = shape::Document::inspecting(&cells)?;
    Ok(Reading::new(Form::Grid, vec![document.to_code()], notes))
}
