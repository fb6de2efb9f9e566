//! A tiling as source text.

use super::page::{Page, items};
use super::sheet::{NEXT_LINE, Sheet, rows};
use super::words;
use crate::link::Tool;
use crate::shape::Shape;
use crate::text::{GARBLED, read_cells, read_size};
use crate::tiling::{Board, Date, Document, Labels, Piece, Placement, Pose, Supply, TilingError};
use crate::tiling::{Switches, parse_pieces_for};
use crate::{Error, Point};

const NO_PIECES: &str = "none";
const TODAY: &str = "today";
/// Longer than a label can be, so that none is written like this by chance.
const ESCAPED_GARBLED: &str = r"\U0000FFFD";

pub(super) fn read(page: &mut Page) -> Result<Document, Error> {
    page.value("size", read_size)?;
    let rectangle = page.parsed("size", read_cells)?.map(|reading| reading.cells);
    let board = match page.tidy_cells(Document::MAX_SIDE) {
        Some(region) => Some(Board::bare(region)),
        None => page.has_grid().then(|| Board::read(&page.grid_text(), None)).transpose()?,
    };
    let region = board.as_ref().map(|board| board.region.clone()).or(rectangle);
    let mut document = with_calendar(page, region.map(Document::new).transpose()?)?;
    if board.as_ref().is_some_and(Board::is_full) {
        document.pieces.clear();
    }
    let labels = |value: &str| Labels::read(&value.replace(ESCAPED_GARBLED, &GARBLED.to_string()));
    document.labels = page.parsed("labels", labels)?.unwrap_or_default();
    page.blame("labels", document.validate())?;
    let switches = Switches {
        flip: page.flag("flip", true)?,
        gaps: page.flag("gaps", false)?,
        turn: page.flag("turn", true)?,
        use_all: page.flag("use-all", false)?,
        fit: page.flag("fit", false)?,
    };
    page.blame("fit", document.set_switches(switches))?;
    document.puzzle = page.flag("puzzle", false)?;
    document.no_hints = !page.flag("hints", true)?;
    document.caption = page.words("caption")?.unwrap_or_default();
    if let Some(pieces) = page.parsed("pieces", |list| pieces(list, &document))? {
        document.pieces = pieces;
    }
    if let Some(board) = board {
        page.notes.extend(board.notes.iter().cloned().chain(board.add_clues(&mut document)?));
    }
    let mut clues = placements(page, "clues", &document)?;
    document.clues.append(&mut clues);
    page.blame("clues", document.validate())?;
    document.placed = placements(page, "placed", &document)?;
    page.blame("placed", document.validate())?;
    Ok(document)
}

/// A date brings the calendar's board and pieces, unless the page has a region of its own.
fn with_calendar(page: &Page, drawn: Option<Document>) -> Result<Document, Error> {
    if page.value("calendar", |value| Some(value == TODAY))? == Some(true) {
        let drawn = drawn.unwrap_or_else(|| Date::FIRST.calendar());
        let calendar = Document { calendar: true, daily: true, ..drawn };
        page.blame("calendar", calendar.date().ok_or(TilingError::TodayWithGrid))?;
        return Ok(calendar);
    }
    let date = page.value("calendar", read_date).unwrap_or(None);
    let calendar = date.is_some() || page.flag("calendar", false)?;
    let document = drawn.or(date.map(Date::calendar)).unwrap_or_default();
    Ok(Document { calendar, ..document })
}

/// Reads `12-25`, month first, or `2031-12-25`.
fn read_date(value: &str) -> Option<Date> {
    let numbers: Option<Vec<usize>> = value.split('-').map(|part| part.parse().ok()).collect();
    let ([month, day] | [1000..=9999, month, day]) = numbers?[..] else { return None };
    Date::new(month, day)
}

fn pieces(list: &str, document: &Document) -> Result<Vec<Piece>, Error> {
    match list.trim() {
        list if list.eq_ignore_ascii_case(NO_PIECES) => Ok(Vec::new()),
        list => parse_pieces_for(list, document),
    }
}

fn placements(page: &Page, key: &str, document: &Document) -> Result<Vec<Placement>, Error> {
    let read = |value: &str| {
        let laid = value.split(';').filter(|item| !item.trim().is_empty());
        laid.take(Document::MAX_AREA + 1).map(laid_shape).collect::<Option<Vec<_>>>()
    };
    let pieces = &document.pieces;
    let mut used = vec![0; pieces.len()];
    document.placements().for_each(|laid| used[laid.piece] += 1);
    let place = |(shape, twins, pose, at): (Shape, usize, Pose, Point)| {
        let piece = (0..pieces.len()).filter(|&piece| pieces[piece].shape == shape).nth(twins);
        let named = Placement::new(page.blame(key, piece.ok_or(TilingError::Misplaced))?, pose, at);
        let is_left = |piece: usize| pieces[piece].supply.limit() != Some(used[piece]);
        let laid = if is_left(named.piece) { named } else { stand_in(named, document, is_left) };
        used[laid.piece] += 1;
        Ok(laid)
    };
    page.value(key, read)?.unwrap_or_default().into_iter().map(place).collect()
}

/// Where pieces may turn, one name will do for the copies of all of a shape's turns.
fn stand_in(named: Placement, document: &Document, is_left: impl Fn(usize) -> bool) -> Placement {
    let shape = &document.pieces[named.piece].shape;
    let (turns, lying) = (shape.turns(), named.pose.of(shape));
    let taker = |(index, piece): (usize, &Piece)| {
        let pose = document.poses().find(|pose| pose.of(&piece.shape) == lying)?;
        Some(Placement::new(index, pose, named.at))
    };
    let pieces = document.pieces.iter().enumerate();
    let mut alike = pieces.filter(|(index, piece)| turns.contains(&piece.shape) && is_left(*index));
    let is_allowed = |laid: &Placement| document.freedom().turns() || laid.pose == named.pose;
    alike.find_map(taker).filter(is_allowed).unwrap_or(named)
}

/// Reads `L4 at 3,1 flipped turned 2`. The cell is the top left corner of the piece's box. `L4#2`
/// is the second item of that shape, and the number that is given is of those before it.
fn laid_shape(item: &str) -> Option<(Shape, usize, Pose, Point)> {
    let words: Vec<&str> = items(item).collect();
    let [name, "at", column, row, ref pose @ ..] = words[..] else { return None };
    let turned = pose.strip_prefix(&["flipped"]).unwrap_or(pose);
    let turns = match turned {
        [] => 0,
        ["turned", turns] => turns.parse().ok()?,
        _ => return None,
    };
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let pose = Pose::new(turned.len() < pose.len(), turns);
    let (name, which) = name.split_once('#').unwrap_or((name, "1"));
    Some((Shape::from_name(name)?, index(which)?, pose, Point::new(index(column)?, index(row)?)))
}

pub(super) fn write(sheet: &mut Sheet, document: &Document) {
    sheet.field("tool", Tool::Tiling.name());
    sheet.caption(&document.caption);
    let has_names = document.pieces.iter().any(|piece| piece.name.is_some());
    let between = format!(",{}", if has_names { NEXT_LINE } else { " " });
    sheet.list("pieces", document.pieces.iter().map(piece_words), &between);
    sheet.optional("pieces", document.pieces.is_empty().then_some(NO_PIECES));
    let switches = document.switches();
    sheet.flag("flip", switches.flip, true);
    sheet.flag("turn", switches.turn, true);
    sheet.flag("gaps", switches.gaps, false);
    sheet.flag("use-all", switches.use_all, false);
    sheet.flag("fit", switches.fit, false);
    sheet.flag("puzzle", document.puzzle, false);
    sheet.flag("hints", !document.no_hints, true);
    for (key, placements) in [("clues", &document.clues), ("placed", &document.placed)] {
        let words = placements.iter().map(|each| placement_words(each, &document.pieces));
        sheet.list(key, words, &format!(";{NEXT_LINE}"));
    }
    let labels = document.labels.rows().into_iter();
    sheet.list("labels", labels.map(|row| row.replace(GARBLED, ESCAPED_GARBLED)), NEXT_LINE);
    if document.is_daily() {
        sheet.field("calendar", TODAY);
        // The grid says for which day the pieces were laid.
        if document.placements().next().is_some() {
            sheet.grid(rows(&document.region));
        }
    } else if let Some(date) = document.date() {
        sheet.field("calendar", date.to_string());
    } else {
        sheet.flag("calendar", document.calendar, false);
        sheet.grid(rows(&document.region));
    }
}

fn piece_words(piece: &Piece) -> String {
    let count = match piece.supply {
        Supply::Count(1) => String::new(),
        Supply::Count(count) => format!(":{count}"),
        Supply::Any => ":any".to_owned(),
    };
    let mut text = piece.shape.exact_name() + &count;
    text.extend(piece.value.map(|value| format!("={value}")));
    let in_quotes = |name: &str| format!(" \"{}\"", words::escaped(name).replace('"', "\"\""));
    text.extend(piece.name.as_deref().map(in_quotes));
    text
}

fn placement_words(&Placement { piece, pose, at }: &Placement, pieces: &[Piece]) -> String {
    let shape = &pieces[piece].shape;
    let twins = pieces[..piece].iter().filter(|other| other.shape == *shape).count();
    let which = if twins > 0 { format!("#{}", twins + 1) } else { String::new() };
    let mut words = format!("{}{which} at {},{}", shape.exact_name(), at.x + 1, at.y + 1);
    if pose.is_flipped() {
        words.push_str(" flipped");
    }
    if pose.turns() > 0 {
        words.push_str(&format!(" turned {}", pose.turns()));
    }
    words
}
