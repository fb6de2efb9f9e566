//! The signs that a shape or a region is drawn in.

use super::alphabet::EMPTY;
use super::{Alphabet, Line, Note, Row, TextError};

pub(super) fn is_colored_square(character: char) -> bool {
    matches!(character, '🟥'..='🟫')
}

/// The letter that is most often a word by itself, or with nothing but itself and dots, and the
/// length of those words together.
pub(super) fn lone_letter(lines: &[Line]) -> Option<(char, usize)> {
    let mut counts = [0_usize; 128];
    for line in lines {
        for word in line.text.split(|sign: char| !sign.is_alphanumeric() && sign != EMPTY) {
            let mut letters = word.bytes().filter(|&byte| byte != b'.');
            let Some(first) = letters.clone().next().filter(u8::is_ascii_alphabetic) else {
                continue;
            };
            if letters.all(|letter| letter == first) {
                counts[usize::from(first)] += word.len();
            }
        }
    }
    let commonest = (0..128_u8).max_by_key(|&letter| counts[usize::from(letter)])?;
    Some((char::from(commonest), counts[usize::from(commonest)]))
}

/// Refuses `rows` that have two signs for a cell or for a gap, since the two must then mean
/// different things. Gives a note if a letter stands beside dots, as it may mean either.
pub(super) fn check_signs(
    lines: &[Line],
    rows: &[Row],
    width: usize,
    alphabet: &Alphabet,
) -> Result<Option<Note>, TextError> {
    let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else { return Ok(None) };
    let (mut cell, mut gap) = (None, None);
    for line in lines.iter().filter(|line| (top.line..=bottom.line).contains(&line.number)) {
        if let Some(stroke) = row_of_strokes(&line.text, width) {
            let (character, known) = (stroke.into(), alphabet.known.into());
            return Err(TextError::Unknown { line: line.number, cell: 1, character, known });
        }
        for sign in line.text.chars().filter(char::is_ascii) {
            let Some(letter) = (alphabet.read)(sign) else { continue };
            let usual_sign = if letter == EMPTY { &mut gap } else { &mut cell };
            let first: char = *usual_sign.get_or_insert(sign);
            if !first.eq_ignore_ascii_case(&sign) {
                let (first, second) = (first.into(), sign.into());
                return Err(TextError::Mixed { line: line.number, first, second });
            }
        }
    }
    let letter = cell.filter(|cell| cell.is_ascii_alphabetic() && gap == Some(EMPTY));
    Ok(letter.map(|letter| Note::Letter { letter: letter.into() }))
}

/// A line as wide as the grid and inside it is a row, even if it would pass for a rule.
fn row_of_strokes(line: &str, width: usize) -> Option<char> {
    let strokes: Vec<char> = line.chars().filter(|&sign| !" \t,;".contains(sign)).collect();
    let is_row = strokes.len() == width && strokes.iter().all(|&sign| "-_*".contains(sign));
    strokes.first().copied().filter(|_| is_row)
}
