//! A tiling document as a CODE. docs/link-format.md describes each part.

use super::{Document, Labels, Piece, Placement, Pose, Supply, Switches};
use crate::link::{Envelope, LinkError, Reader, Tool, Writer};
use crate::shape::read_shape;
use crate::{Error, Point};

const PIECES: char = 'P';
const NAMES: char = 'N';
const VALUES: char = 'V';
const NO_FLIP: char = 'F';
const GAPS: char = 'G';
const NO_TURN: char = 'T';
const USE_ALL: char = 'U';
const FIT: char = 'M';
const CLUES: char = 'K';
const PLACED: char = 'L';
const PUZZLE: char = 'Z';
const NO_HINTS: char = 'H';
const LABELS: char = 'W';
const CALENDAR: char = 'D';
const DAILY: char = 'Y';

/// The count that stands for [`Supply::Any`].
const ANY: usize = 0;

impl Document {
    /// The document's CODE: letters and digits that hold all of it.
    pub fn to_code(&self) -> String {
        let mut link = Envelope::new(Tool::Tiling, |writer| writer.bitmap(&self.region));
        link.write_list(PIECES, &self.pieces, write_piece);
        let names = numbered(&self.pieces, |piece| piece.name.as_deref());
        link.write_list(NAMES, &names, write_name);
        link.write_list(VALUES, &numbered(&self.pieces, |piece| piece.value), write_value);
        let switches = self.switches();
        link.write_flag(NO_FLIP, !switches.flip);
        link.write_flag(GAPS, switches.gaps);
        link.write_flag(NO_TURN, !switches.turn);
        link.write_flag(USE_ALL, switches.use_all);
        link.write_flag(FIT, switches.fit);
        link.write_list(CLUES, &self.clues, write_placement);
        link.write_list(PLACED, &self.placed, write_placement);
        link.write_flag(PUZZLE, self.puzzle);
        link.write_flag(NO_HINTS, self.no_hints);
        link.write_list(LABELS, self.labels.all(), write_label);
        link.write_flag(CALENDAR, self.calendar);
        link.write_flag(DAILY, self.is_daily());
        link.seal(&self.caption)
    }

    /// The document that `code` holds. A cut or altered CODE is refused.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        let mut link = Envelope::open(code, Tool::Tiling)?;
        let region = link.read_main(|reader| reader.bitmap(Self::MAX_SIDE))?;
        let mut pieces = link.read_list(PIECES, Self::MAX_PIECES, read_piece)?;
        for (index, name) in link.read_list(NAMES, Self::MAX_PIECES, read_name)? {
            pieces.get_mut(index).ok_or(LinkError::Unsupported)?.name = Some(name);
        }
        for (index, value) in link.read_list(VALUES, Self::MAX_PIECES, read_value)? {
            pieces.get_mut(index).ok_or(LinkError::Unsupported)?.value = Some(value);
        }
        let switches = Switches {
            flip: !link.read_flag(NO_FLIP)?,
            gaps: link.read_flag(GAPS)?,
            turn: !link.read_flag(NO_TURN)?,
            use_all: link.read_flag(USE_ALL)?,
            fit: link.read_flag(FIT)?,
        };
        let mut document = Self {
            region,
            pieces,
            clues: link.read_list(CLUES, Self::MAX_AREA, read_placement)?,
            placed: link.read_list(PLACED, Self::MAX_AREA, read_placement)?,
            puzzle: link.read_flag(PUZZLE)?,
            no_hints: link.read_flag(NO_HINTS)?,
            labels: Labels::new(link.read_list(LABELS, Self::MAX_AREA, read_label)?)?,
            calendar: link.read_flag(CALENDAR)?,
            daily: link.read_flag(DAILY)?,
            caption: link.close()?,
            ..Self::default()
        };
        document.set_switches(switches)?;
        document.validate()?;
        Ok(document)
    }
}

/// A tiling puzzle's CODE without the player's moves. `None` for the CODE of anything else.
pub fn unsolved_puzzle(code: &str) -> Option<String> {
    let mut link = Envelope::open(code, Tool::Tiling).ok().filter(|link| link.has(PUZZLE))?;
    link.pass_over(PLACED);
    let caption = link.read_caption().ok()?;
    Some(link.seal(&caption))
}

fn write_piece(writer: &mut Writer, piece: &Piece) {
    writer.bitmap(piece.shape.grid());
    writer.number(piece.supply.limit().unwrap_or(ANY));
}

fn read_piece(reader: &mut Reader) -> Result<Piece, LinkError> {
    let shape = read_shape(reader)?;
    let supply = match reader.number(Document::MAX_AREA)? {
        ANY => Supply::Any,
        count => Supply::Count(count),
    };
    Ok(Piece::new(shape, supply))
}

/// What some of the pieces have, each after its piece's index.
fn numbered<'a, T>(pieces: &'a [Piece], of: fn(&'a Piece) -> Option<T>) -> Vec<(usize, T)> {
    pieces.iter().enumerate().filter_map(|(index, piece)| Some((index, of(piece)?))).collect()
}

fn write_name(writer: &mut Writer, &(piece, name): &(usize, &str)) {
    writer.number(piece);
    writer.nested(|writer| writer.text(name));
}

fn read_name(reader: &mut Reader) -> Result<(usize, String), LinkError> {
    Ok((reader.number(Document::MAX_PIECES)?, reader.nested()?.text()?))
}

fn write_value(writer: &mut Writer, &(piece, value): &(usize, u32)) {
    writer.number(piece);
    writer.number(value as usize);
}

fn read_value(reader: &mut Reader) -> Result<(usize, u32), LinkError> {
    Ok((reader.number(Document::MAX_PIECES)?, reader.number(Piece::MAX_VALUE as usize)? as u32))
}

fn write_placement(writer: &mut Writer, placement: &Placement) {
    writer.number(placement.piece);
    writer.digit(placement.pose.0);
    writer.number(placement.at.x);
    writer.number(placement.at.y);
}

fn read_placement(reader: &mut Reader) -> Result<Placement, LinkError> {
    let piece = reader.number(Document::MAX_PIECES)?;
    let pose = Pose(reader.number(Pose::COUNT - 1)?);
    let at = Point::new(reader.number(Document::MAX_SIDE)?, reader.number(Document::MAX_SIDE)?);
    Ok(Placement { piece, pose, at })
}

fn write_label(writer: &mut Writer, (cell, text): &(Point, String)) {
    writer.number(cell.x);
    writer.number(cell.y);
    writer.nested(|writer| writer.text(text));
}

fn read_label(reader: &mut Reader) -> Result<(Point, String), LinkError> {
    let cell = Point::new(reader.number(Document::MAX_SIDE)?, reader.number(Document::MAX_SIDE)?);
    Ok((cell, reader.nested()?.text()?))
}
