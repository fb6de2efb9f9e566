//! Pieces as people, programs and files hold them.

use super::entries::{Entry, PUNCTUATION, is_name, padded};
use super::item::is_fit_name;
use super::list::{gathered, has_quoted_names};
use super::{Document, Piece, Supply, TilingError, parse_pieces_for};
use crate::shape::Shape;
use crate::source::words;
use crate::text::{CodeDrawing, GARBLED, Line, Note, TextError, drawings_in_code};
use crate::text::{lines, narrow, quoted, read_cells, respell_numbers};
use crate::{Error, Grid, Message};

/// Each drawing is read on its own, which takes a while.
const MAX_DRAWINGS: usize = 2 * Document::MAX_PIECES;

/// The pieces in a text.
#[derive(Debug)]
pub(crate) struct PieceReading {
    /// Copies of one item are one piece.
    pub pieces: Vec<Piece>,
    /// How many were drawn, which is none in a list.
    pub drawings: usize,
    /// Whether a count or a value shows that even one drawing is no region.
    pub are_items: bool,
    pub notes: Vec<Note>,
}

#[derive(Debug)]
struct Drawing {
    rows: Vec<String>,
    first_line: usize,
    supply: Supply,
    /// The nearest of the names that stand by it.
    name: Option<String>,
    value: String,
}

/// Reads drawings: in a program's lists, side by side in their own letters, or set apart by blank
/// lines or names. Text with no drawing is a list, as for [`parse_pieces_for`].
pub(crate) fn read_pieces(text: &str, document: &Document) -> Result<PieceReading, Error> {
    let mut lines = lines(text)?;
    let listed = |list: &str| {
        let pieces = parse_pieces_for(list, document)?;
        Ok(PieceReading { pieces, drawings: 0, are_items: false, notes: Vec::new() })
    };
    if has_quoted_names(text) && !text.contains(GARBLED) {
        let entries = lines.iter().map(|line| line.source.trim().trim_end_matches(','));
        return listed(&Vec::from_iter(entries.filter(|entry| !entry.is_empty())).join(","));
    }
    let written = lines.clone();
    respell_numbers(&mut lines);
    if let Some(drawings) = drawings_in_code(&lines, MAX_DRAWINGS + 1)? {
        let names = drawings.iter().filter(|drawing| drawing.name.is_some()).count();
        return pieces_of(&of_code(&drawings)?, names, document);
    }
    // Names and values, as in `True Sword +1 = 1.000`, are read as they were written.
    for (line, as_written) in lines.iter_mut().zip(written) {
        if is_name(&line.text) || line.text.contains('=') {
            *line = as_written;
        }
    }
    lines.retain(|line| !is_blank(&line.text));
    let list = || {
        let words: Vec<&str> =
            lines.iter().map(|line| line.text.trim_matches([' ', '\t', ','])).collect();
        listed(&words.join(",").replace(['"', '[', ']'], ""))
    };
    let drawn = |entries: &[Entry]| {
        let names = entries.iter().filter(|entry| entry.name.is_some()).count();
        let mut reading = pieces_of(&of_entries(entries)?, names, document)?;
        reading.are_items |= entries.iter().any(|entry| entry.marks_item);
        reading.notes.extend(number_in_name(&reading));
        Ok::<_, Error>(reading)
    };
    // A list may have several counts on its one line, which no name of a drawing may.
    let entries = match entries(&lines) {
        Err(fault) if lines.len() == 1 => return list().map_err(|_| fault),
        entries => entries?,
    };
    let is_listed = |entry: &Entry| entry.row.is_none_or(|row| row.contains(['_', '/']));
    match entries[..] {
        [] => Err(TextError::NoCells.into()),
        _ if entries.iter().all(is_listed) => list(),
        // One line is more often a list, whose error then names the fault.
        [_] => list().or_else(|error| drawn(&entries).map_err(|_| error)),
        _ => drawn(&entries),
    }
}

/// A note on a name such as `Ring 500`, whose number is too great to be numbering the drawings.
fn number_in_name(reading: &PieceReading) -> Option<Note> {
    let is_great = |word: &str| {
        let digits = word.split(|sign: char| !sign.is_ascii_digit()).next().unwrap_or_default();
        digits.parse().is_ok_and(|number: usize| number > reading.drawings)
    };
    let has_number = |name: &&str| {
        let plain: String = name.chars().map(narrow).collect();
        plain.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '+').any(is_great)
    };
    let unvalued = reading.pieces.iter().filter(|piece| piece.value.is_none());
    let name = unvalued.filter_map(|piece| piece.name.as_deref()).find(has_number)?;
    Some(Note::NumberInName { name: name.into() })
}

fn entries<'a>(lines: &'a [Line]) -> Result<Vec<Entry<'a>>, Error> {
    let mut entries = Vec::new();
    for block in lines.chunk_by(|above, below| above.number + 1 == below.number) {
        let rows: Vec<&str> = block.iter().map(|line| &*line.text).collect();
        // Letters that touch would pass for names.
        let is_lettered = lettered_shapes(&rows).is_some();
        for (index, line) in block.iter().enumerate() {
            let row = Entry { number: line.number, row: Some(&line.text), ..Entry::default() };
            entries.push(if is_lettered { row } else { Entry::of(line, block.get(index + 1))? });
        }
    }
    Ok(entries)
}

/// `names` is how many the text had.
fn pieces_of(
    drawings: &[Drawing],
    mut names: usize,
    document: &Document,
) -> Result<PieceReading, Error> {
    if drawings.len() > MAX_DRAWINGS {
        return Err(TilingError::TooManyPieces { limit: Document::MAX_PIECES }.into());
    }
    let mut given = Vec::new();
    for drawing in drawings {
        let name = drawing.name.as_deref().filter(|name| is_fit_name(name));
        names -= usize::from(name.is_some());
        if name.is_some_and(|name| name.contains(GARBLED)) {
            return Err(TextError::Encoding { line: drawing.first_line }.into());
        }
        // A shape's name is no name of its own.
        let name = name.filter(|name| Shape::from_name(name).is_none()).unwrap_or_default();
        for shape in drawing.shapes()? {
            given.push(Piece::new(shape, drawing.supply).described(name, &drawing.value)?);
        }
    }
    let notes =
        Vec::from_iter((names > 0).then_some(Note::NamesLeftOut { limit: Piece::MAX_NAME }));
    Ok(PieceReading {
        pieces: gathered(&given, document.freedom().turns())?,
        drawings: given.len(),
        are_items: drawings.iter().any(|drawing| !drawing.value.is_empty()),
        notes,
    })
}

/// Pairs of 0 and 1 are coordinates or rows, as the other drawings are.
fn of_code(drawings: &[CodeDrawing]) -> Result<Vec<Drawing>, TilingError> {
    let texts = || drawings.iter().flat_map(|drawing| &drawing.lines).map(|line| &*line.text);
    let are_pairs = texts().all(|text| text.matches([',', '\t']).count() == 1);
    let are_points =
        are_pairs && texts().any(|text| text.contains(|sign| "-23456789".contains(sign)));
    let settled = |line: &Line| match line.text.trim_start_matches('(') {
        pair if are_points => format!("({pair})"),
        row if !are_pairs => row.replace('"', "").replace(',', "\t"),
        _ => line.text.to_string(),
    };
    let drawing = |CodeDrawing { lines, count, name, value }: &CodeDrawing| {
        let (rows, supply) = (lines.iter().map(settled).collect(), supply(count.as_deref())?);
        let first_line = lines.first().map_or(1, |line| line.number);
        let (name, value) = (name.as_deref().map(words::plain), value.clone().unwrap_or_default());
        Ok(Drawing { rows, first_line, supply, name, value })
    };
    drawings.iter().map(drawing).collect()
}

fn of_entries(entries: &[Entry]) -> Result<Vec<Drawing>, TilingError> {
    let mut drawings = Vec::new();
    for block in entries.chunk_by(|above, below| above.number + 1 == below.number) {
        // A title may come first, but a later name alone may be a piece that was meant.
        if !drawings.is_empty() && block.iter().all(|entry| entry.row.is_none()) {
            return Err(TilingError::NoDrawing { line: block[0].number });
        }
        drawings.append(&mut drawings_in(block)?);
    }
    Ok(drawings)
}

/// Words stand above their drawings, unless the block ends with some. A lone drawing has them all.
fn drawings_in(block: &[Entry]) -> Result<Vec<Drawing>, TilingError> {
    let words_come_last = block.last().is_some_and(|entry| entry.row.is_none());
    let runs = block.chunk_by(|above, below| above.row.is_some() == below.row.is_some());
    let is_lone = runs.filter(|run| run[0].row.is_some()).count() == 1;
    let is_same_piece = |above: &Entry, below: &Entry| match words_come_last {
        true => is_lone || above.row.is_some() || below.row.is_none(),
        false => above.row.is_none() || below.row.is_some(),
    };
    let mut drawings = Vec::new();
    for entries in block.chunk_by(is_same_piece) {
        let mut counts = entries.iter().filter(|entry| entry.count.is_some());
        let mut values = entries.iter().filter(|entry| entry.value.is_some());
        if let Some(first_line) = entries.iter().find_map(|it| it.row.map(|_| it.number)) {
            if let Some((line, number)) =
                entries.iter().find_map(|it| Some((it.number, it.unclear?)))
            {
                return Err(TilingError::CountOrValue { line, number: quoted(number) });
            }
            let names = entries.iter().filter(|entry| entry.name.is_some());
            let nearest = names.min_by_key(|entry| entry.number.abs_diff(first_line));
            drawings.push(Drawing {
                rows: entries.iter().filter_map(|entry| entry.row).map(String::from).collect(),
                first_line,
                supply: supply(counts.next().and_then(|entry| entry.count))?,
                name: nearest.and_then(|entry| entry.name).map(String::from),
                value: values.next().and_then(|entry| entry.value).unwrap_or_default().into(),
            });
        }
        if let Some(stray) = counts.chain(values).next() {
            return Err(TilingError::NoDrawing { line: stray.number });
        }
    }
    Ok(drawings)
}

fn supply(count: Option<&str>) -> Result<Supply, TilingError> {
    count.map_or(Ok(Supply::Count(1)), Supply::parse)
}

/// An empty row of a spreadsheet, or a line of dashes, only sets drawings apart.
fn is_blank(text: &str) -> bool {
    let rest = text.trim_matches(PUNCTUATION);
    rest.is_empty() || (rest.len() > 2 && rest.chars().all(|sign| "-=".contains(sign)))
}

impl Drawing {
    /// One, unless it has several letters, or a list of coordinates on each line.
    fn shapes(&self) -> Result<Vec<Shape>, Error> {
        let rows: Vec<&str> = self.rows.iter().map(String::as_str).collect();
        if let Some(shapes) = lettered_shapes(&rows) {
            return Ok(shapes);
        }
        match shape(&rows, self.first_line) {
            Err(error) if error.code() == "text-point-twice" && rows.len() <= MAX_DRAWINGS => {
                let alone = |(line, row)| shape(&[row], line).ok().filter(|shape| shape.size() > 1);
                (self.first_line..).zip(rows).map(alone).collect::<Option<_>>().ok_or(error)
            }
            whole => Ok(vec![whole?]),
        }
    }
}

fn shape(rows: &[&str], first_line: usize) -> Result<Shape, Error> {
    let text = rows.join("\n");
    let padded = |error: Error| match error.code() {
        "text-ragged" => read_cells(&padded(rows)),
        _ => Err(error),
    };
    // Reading it again in its place gives an error the right line.
    let in_place = |_| read_cells(&("\n".repeat(first_line - 1) + &text));
    let reading = read_cells(&text).or_else(padded).or_else(in_place)?;
    if let Some(note) = reading.notes.iter().find(|note| matches!(note, Note::PointTwice { .. })) {
        return Err(note.clone().into());
    }
    let is_whole = reading.notes.iter().all(|note| note.skipped_line().is_none());
    let shape = Shape::from_grid(&reading.cells).filter(|_| is_whole);
    Ok(shape.ok_or(TilingError::NotOnePiece { line: first_line })?)
}

/// The pieces of a drawing in several letters. In words, most letters would stand alone.
fn lettered_shapes(rows: &[&str]) -> Option<Vec<Shape>> {
    let is_plain =
        |row: &&str| row.chars().all(|sign| sign.is_ascii_alphabetic() || " .,;\t".contains(sign));
    // Side by side, pieces may take more room than one region has.
    if rows.len() > Document::MAX_SIDE
        || !rows.iter().all(|row| is_plain(row) && row.len() <= Document::MAX_AREA)
    {
        return None;
    }
    let cell = |field: &str| match field.trim() {
        "" => Some(' '),
        sign => sign.parse().ok(),
    };
    let cells = |row: &&str| match row.contains([',', ';', '\t']) {
        true => row.split([',', ';', '\t']).map(cell).collect(),
        false => Some(row.chars().collect()),
    };
    let rows: Vec<Vec<char>> = rows.iter().map(cells).collect::<Option<_>>()?;
    let width = rows.iter().map(Vec::len).max()?;
    let grid = Grid::from_fn(width, rows.len(), |at| rows[at.y].get(at.x).copied().unwrap_or(' '));
    let areas = grid.areas(|at| grid[at].is_ascii_alphabetic());
    let has_several = areas.iter().any(|area| grid[area[0]] != grid[areas[0][0]]);
    let alone = areas.iter().filter(|area| area.len() == 1).count();
    let is_drawing = has_several && 3 * alone <= areas.len();
    is_drawing.then(|| areas.iter().filter_map(|area| Shape::from_cells(area)).collect())
}
