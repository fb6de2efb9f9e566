//! A tiling as source text.

use super::page::Page;
use super::shapes::{cells, rows};
use super::sheet::{NEXT_LINE, Sheet};
use crate::link::Tool;
use crate::shape::Shape;
use crate::text::{read_cells, read_size};
use crate::tiling::parse_pieces_for;
use crate::tiling::{Document, Piece, Placement, Pose, Supply, TilingError};
use crate::{Error, Point};

const NO_PIECES: &str = "none";

pub(super) fn read(page: &mut Page) -> Result<Document, Error> {
    page.keep_to(Tool::Tiling)?;
    page.value("size", read_size)?;
    let rectangle = page.parsed("size", read_cells)?.map(|reading| reading.cells);
    let region = cells(page)?.or(rectangle);
    let mut document = region.map(Document::new).transpose()?.unwrap_or_default();
    document.flip = page.flag("flip", true)?;
    document.gaps = page.flag("gaps", false)?;
    document.turn = page.flag("turn", true)?;
    document.use_all = page.flag("use-all", false)?;
    document.fit = page.flag("fit", false)?;
    page.blame("fit", document.validate())?;
    document.puzzle = page.flag("puzzle", false)?;
    document.no_hints = !page.flag("hints", true)?;
    document.caption = page.words("caption")?.unwrap_or_default();
    if let Some(pieces) = page.parsed("pieces", |list| pieces(list, &document))? {
        document.pieces = pieces;
    }
    document.clues = placements(page, "clues", &document.pieces)?;
    page.blame("clues", document.validate())?;
    document.placed = placements(page, "placed", &document.pieces)?;
    page.blame("placed", document.validate())?;
    Ok(document)
}

fn pieces(list: &str, document: &Document) -> Result<Vec<Piece>, Error> {
    match list.trim() {
        list if list.eq_ignore_ascii_case(NO_PIECES) => Ok(Vec::new()),
        list => parse_pieces_for(list, document),
    }
}

fn placements(page: &Page, key: &str, pieces: &[Piece]) -> Result<Vec<Placement>, Error> {
    let read = |value: &str| {
        let items = value.split([';']).filter(|item| !item.trim().is_empty());
        items.take(Document::MAX_AREA + 1).map(laid_shape).collect::<Option<Vec<_>>>()
    };
    let place = |(shape, pose, at): (Shape, Pose, Point)| {
        let piece = pieces.iter().position(|piece| piece.shape == shape);
        Ok(Placement::new(page.blame(key, piece.ok_or(TilingError::Misplaced))?, pose, at))
    };
    page.value(key, read)?.unwrap_or_default().into_iter().map(place).collect()
}

/// Reads `L4 at 3,1 flipped turned 2`. The cell is the top left corner of the piece's box.
fn laid_shape(item: &str) -> Option<(Shape, Pose, Point)> {
    let words: Vec<&str> = item.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let [name, "at", column, row, ref pose @ ..] = words[..] else { return None };
    let turned = pose.strip_prefix(&["flipped"]).unwrap_or(pose);
    let turns = match turned {
        [] => 0,
        ["turned", turns] => turns.parse().ok()?,
        _ => return None,
    };
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let pose = Pose::new(turned.len() < pose.len(), turns);
    Some((Shape::from_name(name)?, pose, Point::new(index(column)?, index(row)?)))
}

pub(super) fn write(sheet: &mut Sheet, document: &Document) {
    sheet.field("tool", Tool::Tiling.name());
    sheet.caption(&document.caption);
    sheet.list("pieces", document.pieces.iter().map(piece_words), ", ");
    sheet.optional("pieces", document.pieces.is_empty().then_some(NO_PIECES));
    sheet.flag("flip", document.flip, true);
    sheet.flag("turn", document.turn, true);
    sheet.flag("gaps", document.gaps, false);
    sheet.flag("use-all", document.use_all, false);
    sheet.flag("fit", document.fit, false);
    sheet.flag("puzzle", document.puzzle, false);
    sheet.flag("hints", !document.no_hints, true);
    for (key, placements) in [("clues", &document.clues), ("placed", &document.placed)] {
        let words = placements.iter().map(|each| placement_words(each, &document.pieces));
        sheet.list(key, words, &format!(";{NEXT_LINE}"));
    }
    sheet.grid(rows(&document.region));
}

fn piece_words(piece: &Piece) -> String {
    let name = piece.shape.exact_name();
    match piece.supply {
        Supply::Count(1) => name,
        Supply::Count(count) => format!("{name}:{count}"),
        Supply::Any => format!("{name}:any"),
    }
}

fn placement_words(&Placement { piece, pose, at }: &Placement, pieces: &[Piece]) -> String {
    let mut words = format!("{} at {},{}", pieces[piece].shape.exact_name(), at.x + 1, at.y + 1);
    if pose.is_flipped() {
        words.push_str(" flipped");
    }
    if pose.turns() > 0 {
        words.push_str(&format!(" turned {}", pose.turns()));
    }
    words
}
