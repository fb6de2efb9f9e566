//! puyop: `/s/FIELD_STEPS`.

use super::address::without_full_stop;
use super::field::{self, Alphabet, WIDTH, digit_of, value_of};
use super::{Address, SiteError};
use crate::chain::{Board, Color, Direction, Document, Entry, Pair, Placement};

/// The cells of the `=` form.
const ALPHABET: Alphabet = Alphabet { theirs: "0123456789", ours: ".RGBYPOHI#" };
const NOT_PLACED: usize = 0;

pub(super) fn read(address: &Address) -> Result<Document, SiteError> {
    let code = address.path.strip_prefix("s/").ok_or(SiteError::NoBoard)?;
    let code = without_full_stop(code).trim_end_matches('/');
    let (cells, steps) = code.split_once('_').unwrap_or((code, ""));
    let cells = match cells.strip_prefix('=') {
        Some(digits) => ALPHABET.read(digits)?,
        None => field::unpack(cells)?,
    };
    let mut document = Document::new(field::fill(Board::standard(), &cells)?);
    let values: Vec<Option<usize>> = steps.chars().map(value_of).collect();
    for (index, step) in values.chunks(2).enumerate() {
        document.queue.push(read_step(step).ok_or(SiteError::BadStep { number: index + 1 })?);
    }
    Ok(document)
}

fn read_step(step: &[Option<usize>]) -> Option<Entry> {
    let &[Some(colors), Some(place)] = step else { return None };
    let pair = Pair { pivot: *Color::ALL.get(colors / 5)?, child: Color::ALL[colors % 5] };
    if place == NOT_PLACED {
        return Some(Entry::Pair(pair, None));
    }
    let placement =
        Placement { column: (place / 8).checked_sub(1)?, direction: Direction::ALL[place / 2 % 4] };
    (place.is_multiple_of(2) && placement.fits(WIDTH)).then_some(Entry::Pair(pair, Some(placement)))
}

pub(super) fn write(document: &Document) -> Result<String, SiteError> {
    let cells = field::pack(&field::standard(&document.board, "puyop")?, &ALPHABET, '=');
    let steps: String = document.queue.iter().filter_map(write_step).flatten().collect();
    let separator = if steps.is_empty() { "" } else { "_" };
    Ok(format!("https://www.puyop.com/s/{cells}{separator}{steps}"))
}

fn write_step(entry: &Entry) -> Option<[char; 2]> {
    let Entry::Pair(pair, placement) = entry else { return None };
    let place = |to: Placement| (to.column + 1) * 8 + to.direction as usize * 2;
    let colors = pair.pivot as usize * 5 + pair.child as usize;
    Some([digit_of(colors)?, digit_of(placement.map_or(NOT_PLACED, place))?])
}
