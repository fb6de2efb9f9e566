//! Text that is pasted on the page, which may be a region, several drawings or a list of pieces.

use popomino_core::Error;
use popomino_core::text::Note;
use popomino_core::tiling::{Board, Document, read_pieces};

use super::edits::set_pieces;
use super::regions::set_board;
use crate::editor::Notes;

popomino_core::messages! {
    pub enum PasteNote {
        AsPieces { count: usize } = "pasted-as-pieces": "The text has {count} drawings, so they were taken as the pieces, and not as a region.",
    }
}

/// `document` with the region or the pieces in `text` in place of its own, and the notes on that.
pub fn paste(text: &str, mut document: Document) -> Result<(Document, Notes), Error> {
    let mut notes = Notes::new();
    document.puzzle = false;
    let board = Board::read(text);
    let is_joined = |note: &Note| matches!(note, Note::Joined { .. });
    let is_one_grid =
        board.as_ref().is_ok_and(|board| !board.notes.iter().any(is_joined)) && !is_ragged(text);
    // A word, or a list such as `FILN`, would pass for a row that is full of pieces.
    let is_word = board.as_ref().is_ok_and(|board| board.region.height() == 1 && board.is_full());
    let has_blank_line = text.trim().lines().any(|line| line.trim().is_empty());
    match read_pieces(text, &document) {
        Ok(reading) if reading.drawings > 1 && !is_one_grid => {
            notes.push(PasteNote::AsPieces { count: reading.drawings }.into());
            set_pieces(&mut document, reading, &mut notes);
        }
        Ok(reading) if reading.drawings == 0 && (board.is_err() || is_word) => {
            set_pieces(&mut document, reading, &mut notes);
        }
        Err(error) if is_word && text.contains(char::is_lowercase) => return Err(error),
        // Text in several blocks is more likely to be faulty pieces than a faulty region.
        Err(error) if board.is_err() && has_blank_line && text.contains('#') => return Err(error),
        _ => set_board(&mut document, board?, &mut notes)?,
    }
    document.validate()?;
    Ok((document, notes))
}

/// Whether its rows differ in length. Lines with small letters are names or counts.
fn is_ragged(text: &str) -> bool {
    let is_row = |line: &&str| !line.is_empty() && !line.contains(char::is_lowercase);
    let mut lengths = text.lines().map(str::trim).filter(is_row).map(|row| row.chars().count());
    let first = lengths.next();
    lengths.any(|length| Some(length) != first)
}
