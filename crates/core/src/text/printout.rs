//! Finds rows among the other things that a program prints.

use super::lines::ROW_BREAK;
use super::rows::{BLANK, Split};
use super::{Alphabet, Line, Row, TextError};

/// Each run of rows of `width` cells. A line without one, such as a label, ends a run; a blank line
/// does not. A row with a stray character is an error.
pub(crate) fn runs_of_rows(
    lines: &[Line],
    alphabet: &Alphabet,
    width: usize,
) -> Result<Vec<Vec<Row>>, TextError> {
    let mut runs = Vec::new();
    let mut run = Vec::new();
    for line in lines {
        let rows = rows_on(line, alphabet, width)?;
        if rows.is_empty() && !line.text.trim().is_empty() {
            runs.push(std::mem::take(&mut run));
        }
        run.extend(rows.into_iter().map(|signs| Row { line: line.number, signs }));
    }
    runs.push(run);
    runs.retain(|run| !run.is_empty());
    Ok(runs)
}

fn rows_on(line: &Line, alphabet: &Alphabet, width: usize) -> Result<Vec<Vec<char>>, TextError> {
    let text = line.text.replace('\'', "\"");
    let parts = text.split([ROW_BREAK, ':']);
    let mut rows = Vec::new();
    for mut cells in parts.flat_map(|part| Split::separated(part).rows) {
        // A loop prints its separator after the last cell too.
        if cells.len() % width == 1 && cells.last() == Some(&BLANK) {
            cells.pop();
        }
        let letters: Vec<char> = cells.iter().filter_map(|&cell| alphabet.letter(cell)).collect();
        if letters.len() == cells.len() && cells.len().is_multiple_of(width) {
            rows.extend(letters.chunks(width).map(<[char]>::to_vec));
        } else if cells.len() == width && letters.len() + 2 >= width && !is_label(&cells) {
            let fault = alphabet.unknown_cell(line.number, cells.into_iter());
            return Err(fault.unwrap_or(TextError::Gap { line: line.number }));
        }
    }
    Ok(rows)
}

/// As in `POP#10`, or `go....`.
fn is_label(cells: &[char]) -> bool {
    cells.iter().filter(|cell| cell.is_ascii_lowercase()).count() > 1
        || cells.starts_with(&['P', 'O'])
}
