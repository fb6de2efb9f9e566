//! A region or pieces as text, and the options that go with them.

use super::expected::{Entrance, Expected, TilingOptions};
use super::fault::blame_encoding;
use super::{Form, Found, Reading};
use crate::link::{self, Caption, Tool};
use crate::text::{Note, TextError};
use crate::tiling::{Board, Document, Goal, PieceReading, Switches, TilingError, read_pieces};
use crate::{Error, Message, lesson};

impl TilingOptions {
    /// Changes `found`, if that is a tiling or a lesson of one.
    pub(super) fn overrule(&self, found: &mut Found) -> Result<(), Error> {
        let is_tiling = |page: &String| link::tool_of(page) == Ok(Tool::Tiling);
        let page = lesson::only_page(&found.code).ok().filter(is_tiling);
        if let Some(page) = page.filter(|_| *self != Self::default()) {
            let mut document = Document::from_code(&page)?;
            found.notes.extend(self.apply(&mut document)?.into_iter().map(Error::from));
            found.code = document.to_code();
        }
        Ok(())
    }

    /// Gives the notes on the pieces.
    fn apply(&self, document: &mut Document) -> Result<Vec<Note>, Error> {
        document.placed.clear();
        let old = document.switches();
        document.set_switches(Switches {
            flip: self.flip.unwrap_or(old.flip),
            turn: self.turn.unwrap_or(old.turn),
            gaps: self.gaps.unwrap_or(old.gaps),
            // Asking for one of these two overrules a link that has the other.
            use_all: self.use_all.unwrap_or(old.use_all && self.fit != Some(true)),
            fit: self.fit.unwrap_or(old.fit && self.use_all != Some(true)),
        })?;
        let mut notes = Vec::new();
        if let Some(list) = &self.pieces {
            let reading =
                read_pieces(list, document).map_err(|fault| blame_encoding(fault, list))?;
            (document.pieces, notes) = (reading.pieces, reading.notes);
            document.clues.clear();
        }
        document.validate()?;
        if self.solves.is_some() && document.has_values() {
            let is_packing = document.goal() == Goal::Fit;
            notes.extend(if is_packing { unvalued(document) } else { Some(Note::ValuesUnused) });
        }
        Ok(notes)
    }
}

/// A note on the pieces that have no value, if others have one.
fn unvalued(document: &Document) -> Option<Note> {
    let piece = document.pieces.iter().position(|piece| piece.value.is_none())?;
    document.has_values().then(|| Note::SomeUnvalued { name: document.name_of(piece) })
}

/// The tiling in view, or else the usual one, with the region or the pieces in `text`.
pub(super) fn read(text: &str, expected: &Expected) -> Result<Reading, Error> {
    let onto = expected.onto.as_deref().and_then(|code| Document::from_code(code).ok());
    let has_pieces = onto.is_some() || expected.tiling.pieces.is_some();
    let mut document = onto.unwrap_or_default();
    let pieces = match expected.entrance {
        Entrance::Pieces => Some(read_pieces(text, &document)?),
        Entrance::Paste if expected.cells.is_none() => pieces_meant(text, &document)?,
        _ => None,
    };
    document.puzzle &= expected.entrance != Entrance::Paste;
    let notes = match pieces {
        Some(reading) => take_pieces(&mut document, reading, expected.entrance),
        None => take_region(&mut document, text, has_pieces, expected)?,
    };
    document.validate()?;
    Ok(Reading::new(Form::Grid, vec![document.to_code()], notes))
}

/// One grid is a region. Several drawings, one with a count or a value, or a list, are pieces.
fn pieces_meant(text: &str, document: &Document) -> Result<Option<PieceReading>, Error> {
    let board = Board::read(text, None);
    let is_joined = |note: &Note| matches!(note, Note::Joined { .. });
    let is_one_grid = board.as_ref().is_ok_and(|board| {
        !board.notes.iter().any(is_joined) && !board.has_pieces_apart() && !is_ragged(text)
    });
    // A word, or a list such as `FILN`, would pass for a row that is full of pieces.
    let is_word = board.as_ref().is_ok_and(|board| board.region.height() == 1 && board.is_full());
    let has_blank_line = text.trim().lines().any(|line| line.trim().is_empty());
    // Over one grid, `Level: 12` is a title, except where a bag is being packed.
    let is_faulty_item = |fault: &Error| {
        matches!(fault.code(), "drawing-count-or-value" | "piece-value")
            && (document.goal() == Goal::Fit || (!is_one_grid && text.contains('#')))
    };
    let has_small_letter = text.contains(|sign: char| sign.is_ascii_lowercase());
    match read_pieces(text, document) {
        Ok(mut reading) if reading.are_items || (reading.drawings > 1 && !is_one_grid) => {
            let count = reading.drawings;
            let note = if count > 1 { Note::AsPieces { count } } else { Note::AsItem };
            reading.notes.insert(0, note);
            Ok(Some(reading))
        }
        Ok(reading) if reading.drawings == 0 && (board.is_err() || is_word) => Ok(Some(reading)),
        Err(fault) if (is_word && has_small_letter) || is_faulty_item(&fault) => Err(fault),
        // Text in several blocks is more likely to be faulty pieces than a faulty region.
        Err(fault) if board.is_err() && has_blank_line && text.contains('#') => Err(fault),
        _ => Ok(None),
    }
}

/// Whether its rows differ in length. Lines with small letters are names or counts.
fn is_ragged(text: &str) -> bool {
    let is_row =
        |line: &&str| !line.is_empty() && !line.contains(|sign: char| sign.is_ascii_lowercase());
    let mut lengths = text.lines().map(str::trim).filter(is_row).map(|row| row.chars().count());
    let first = lengths.next();
    lengths.any(|length| Some(length) != first)
}

/// Values ask for a packing, unless they are only being edited under another goal.
fn take_pieces(
    document: &mut Document,
    mut reading: PieceReading,
    entrance: Entrance,
) -> Vec<Note> {
    let are_new = entrance == Entrance::Paste || !document.has_values();
    if reading.pieces != document.pieces {
        document.caption = Caption::default();
    }
    document.pieces = reading.pieces;
    document.clues.clear();
    document.placed.clear();
    if are_new && document.has_values() {
        document.set_goal(Goal::Fit);
    }
    reading.notes.extend(unvalued(document));
    reading.notes
}

/// The rules stay, and so do the pieces, unless the board is full of its own.
fn take_region(
    document: &mut Document,
    text: &str,
    has_pieces: bool,
    expected: &Expected,
) -> Result<Vec<Note>, Error> {
    let (board, options) = (Board::read(text, expected.cells)?, &expected.tiling);
    if options.solves.is_some() && !has_pieces && !board.is_full() {
        return Err(TilingError::NoPieces.into());
    }
    document.replace_region(board.region.clone());
    document.pieces.retain(|_| has_pieces || !board.is_full());
    let mut notes = [board.notes.clone(), options.apply(document)?].concat();
    if !matches!(expected.entrance, Entrance::Content | Entrance::Source) {
        notes.extend(board.check_signs(document)?);
    } else if board.area() == 0 {
        return Err(TextError::NoCells.into());
    }
    document.pieces.retain(|_| options.pieces.is_some() || !board.is_full());
    notes.extend(board.add_clues(document)?);
    Ok(notes)
}
