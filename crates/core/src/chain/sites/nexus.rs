//! Puyo Nexus: `/chainsim/?w=6&h=12&hr=1&chain=CELLS`, its older `??(w,h,hr)CELLS` and its wiki
//! tag. inosendo's `??CELLS` has the same digits.

use std::ops::RangeInclusive;

use super::address::without_full_stop;
use super::field::{self, Alphabet};
use super::{Address, SiteError};
use crate::chain::{Board, Document};

const ALPHABET: Alphabet = Alphabet { theirs: "012345678ABC", ours: ".O#IRBYGPHQS" };
const WIDTHS: RangeInclusive<usize> = 3..=16;
const HEIGHTS: RangeInclusive<usize> = 6..=26;
const HIDDEN: RangeInclusive<usize> = 1..=2;

/// Columns, visible rows and hidden rows, as far as the link gives them.
type Size<'a> = [Option<&'a str>; 3];

pub(super) fn read(address: &Address) -> Result<Document, SiteError> {
    if address.path.split('/').any(|folder| matches!(folder, "chain" | "image" | "api")) {
        return Err(SiteError::StoredOnServer);
    }
    let size = [address.parameter("w")?, address.parameter("h")?, address.parameter("hr")?];
    let older = address.bare_query().and_then(|query| query.strip_prefix('?'));
    match address.parameter("chain")?.or(older) {
        Some(chain) => read_chain(without_full_stop(chain), size),
        None if address.parameter("id")?.is_some() => Err(SiteError::StoredOnServer),
        None => Err(SiteError::NoBoard),
    }
}

pub(super) fn read_inosendo(address: &Address) -> Result<Document, SiteError> {
    let query = address.bare_query().ok_or(SiteError::NoBoard)?;
    read_chain(without_full_stop(query.trim_start_matches('?')), Size::default())
}

/// Reads what follows `<puyochain`.
pub(super) fn read_tag(tag: &str) -> Result<Document, SiteError> {
    let (attributes, rest) = tag.split_once('>').ok_or(SiteError::NoBoard)?;
    let (chain, _) = rest.split_once("</").ok_or(SiteError::NoBoard)?;
    let words =
        attributes.split([' ', '\t', '\r', '\n', '=', '"', '\'']).filter(|word| !word.is_empty());
    let value = |name| words.clone().skip_while(|&word| word != name).nth(1);
    read_chain(&chain.split_whitespace().collect::<String>(), ["w", "h", "hr"].map(value))
}

fn read_chain<'a>(mut chain: &'a str, mut size: Size<'a>) -> Result<Document, SiteError> {
    if let Some((numbers, cells)) = chain.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
        let mut numbers = numbers.split(',');
        size = size.map(|given| numbers.next().or(given));
        chain = cells;
    }
    // The site swaps a size that it cannot show for the default.
    let side = |given: Option<&str>, range: RangeInclusive<usize>, default| {
        let side = given.and_then(|given| without_full_stop(given).parse().ok());
        side.filter(|side| range.contains(side)).unwrap_or(default)
    };
    let (width, visible, hidden) = Board::STANDARD_SIZE;
    let board = Board::empty(
        side(size[0], WIDTHS, width),
        side(size[1], HEIGHTS, visible),
        side(size[2], HIDDEN, hidden),
    );
    Ok(Document::new(field::fill(board.unwrap_or_default(), &ALPHABET.read(chain)?)?))
}

pub(super) fn write(document: &Document) -> Result<String, SiteError> {
    let nearest =
        |side: usize, range: RangeInclusive<usize>| side.clamp(*range.start(), *range.end());
    let (width, visible, hidden) = document.board.size();
    // Rows that can no longer be hidden become visible, so that their pieces keep a place.
    let visible = visible + hidden.saturating_sub(*HIDDEN.end());
    let (width, visible, hidden) =
        (nearest(width, WIDTHS), nearest(visible, HEIGHTS), nearest(hidden, HIDDEN));
    let board =
        Board::empty(width, visible, hidden).and_then(|board| board.holding(document.board.grid()));
    let board = board.map_err(|_| SiteError::DoesNotFit {
        site: "Puyo Nexus".into(),
        width: *WIDTHS.end(),
        height: HEIGHTS.end() + hidden,
    })?;
    let hidden = if hidden == 1 { String::new() } else { format!("&hr={hidden}") };
    let chain = ALPHABET.write(&field::cells_of(&board, 1));
    let chain = if chain.is_empty() { "0" } else { &chain };
    Ok(format!("https://puyonexus.com/chainsim/?w={width}&h={visible}{hidden}&chain={chain}"))
}
