//! Lists of pieces as text, such as `free5,O4` or `I2:any`.

use super::document::validate_pieces;
use super::entries::{closing_count, padded};
use super::letters::{Wish, settle};
use super::{Document, Piece, Supply, TilingError};
use crate::Error;
use crate::shape::{self, Kind, Shape, shapes_lettered};
use crate::source::words;
use crate::text::{narrow, quoted, read_cells, read_size};

const SETS: [(&str, Kind); 2] = [("free", Kind::Free), ("one-sided", Kind::OneSided)];
const ROW_SIGNS: [char; 5] = ['#', '.', '0', '1', ' '];
const LONGEST_VALUE: usize = 20;
/// What a name may stand between. Phones and other keyboards type the later ones.
const QUOTES: [(char, char); 3] = [('"', '"'), ('“', '”'), ('「', '」')];

/// Reads comma-separated `NAME[:COUNT]`. NAME is a shape, a drawing (`##/#.`), a size (`3x2`) or a
/// set (`free5`, `one-sided4`), and COUNT is a number or `any`. A shape that is given again, lying
/// the same way, has its counts added. Bare letters are read if only one size has them all, as in
/// `J,L,O`. A value and a name in quotes may follow: `O4:2=500 "Ring"`.
///
/// ```
/// use popomino_core::tiling::{Supply, parse_pieces};
///
/// let pieces = parse_pieces("free4:2, 111_101:any")?;
/// assert_eq!((pieces.len(), pieces[0].supply), (6, Supply::Count(2)));
/// # Ok::<(), popomino_core::Error>(())
/// ```
pub fn parse_pieces(list: &str) -> Result<Vec<Piece>, Error> {
    read_list(list, None, true)
}

/// As [`parse_pieces`], for `document`. Its area may settle what a bare letter means.
pub fn parse_pieces_for(list: &str, document: &Document) -> Result<Vec<Piece>, Error> {
    // Where cells may stay open, the area says nothing about the pieces.
    let area = Some(document.area()).filter(|_| !document.goal().allows_gaps());
    read_list(list, area, document.freedom().turns())
}

fn read_list(list: &str, area: Option<usize>, turn: bool) -> Result<Vec<Piece>, Error> {
    let (mut wishes, mut descriptions) = (Vec::new(), Vec::new());
    let entries = entries(list)?;
    for (entry, own_name) in &entries {
        for entry in spaced_names(entry) {
            let valued = entry.split_once('=').filter(|(_, value)| !value.trim().is_empty());
            let (entry, value) = valued.unwrap_or((entry, ""));
            // With nothing before it, `X5` is a pentomino.
            let with_times = || closing_count(entry).filter(|(name, _)| !name.trim().is_empty());
            let counted = entry.split_once(':').or_else(with_times);
            let (name, count) = counted.unwrap_or((entry, "1"));
            wishes.extend(wishes_in(name.trim(), Supply::parse(count)?)?);
            descriptions.resize(wishes.len(), (own_name, value));
            if wishes.len() > Document::MAX_AREA {
                return Err(TilingError::TooManyPieces { limit: Document::MAX_PIECES }.into());
            }
        }
    }
    let mut given = Vec::new();
    let shapes = settle(&wishes, area)?.into_iter().zip(&wishes);
    for ((shape, wish), (name, value)) in shapes.zip(descriptions) {
        given.push(Piece::new(shape, wish.supply).described(name, value)?);
    }
    Ok(gathered(&given, turn)?)
}

/// Each entry in plain characters, and the name in quotes that ends it.
fn entries(list: &str) -> Result<Vec<(String, String)>, TilingError> {
    let mut entries = Vec::new();
    let (mut entry, mut name, mut rest) = (String::new(), String::new(), list.chars());
    while let Some(sign) = rest.next().filter(|_| entries.len() <= Document::MAX_AREA) {
        if let Some(&(_, closing)) = QUOTES.iter().find(|(opening, _)| *opening == sign) {
            let unclosed = || TilingError::UnknownPiece { name: quoted(list.trim()) };
            let (inside, after) = in_quotes(rest.as_str(), closing).ok_or_else(unclosed)?;
            (name, rest) = (words::plain(&inside), after.chars());
        } else if narrow(sign) == ',' && !parts_thousands(&entry, rest.as_str()) {
            entries.push((std::mem::take(&mut entry), std::mem::take(&mut name)));
        } else {
            entry.push(narrow(sign));
        }
    }
    entries.push((entry, name));
    Ok(entries)
}

/// What stands before the `closing` quote, and after it. A doubled quote is a part of the text.
fn in_quotes(text: &str, closing: char) -> Option<(String, &str)> {
    let (mut inside, mut rest) = (String::new(), text);
    loop {
        let (part, after) = rest.split_once(closing)?;
        inside.push_str(part);
        let Some(more) = after.strip_prefix(closing) else { return Some((inside, after)) };
        inside.push(closing);
        rest = more;
    }
}

/// Whether a comma is that of `T4=1,500`. The only piece of three digits is `111`.
fn parts_thousands(before: &str, after: &str) -> bool {
    let is_in_piece = |sign: &char| sign.is_ascii_digit() || "_/:=".contains(*sign);
    let group: String = after.chars().map(narrow).take_while(is_in_piece).take(4).collect();
    let is_group = group.len() == 3 && group.parse().is_ok_and(|number: u32| number != 111);
    // A value is short, so that a long entry is not gone through at each comma.
    let is_in_value = before.chars().rev().take(LONGEST_VALUE).any(|sign| sign == '=');
    is_group && is_in_value && before.ends_with(|sign: char| sign.is_ascii_digit())
}

/// Whether `text` is a list with names in quotes, and not drawings or code.
pub(super) fn has_quoted_names(text: &str) -> bool {
    let opens = |sign: char| QUOTES.iter().any(|&(opening, _)| opening == sign);
    let is_row = |line: &str| line.contains(['#', '1']) && line.trim_matches(ROW_SIGNS).is_empty();
    text.split_once(opens).is_some_and(|(start, _)| parse_pieces(start).is_ok())
        && !text.lines().any(is_row)
}

/// The words of `entry` if they are different names, as in `F I L`, and else all of it.
fn spaced_names(entry: &str) -> Vec<&str> {
    let words: Vec<&str> = entry.split_whitespace().take(Document::MAX_PIECES + 1).collect();
    let is_name = |word: &str| word.starts_with(|sign: char| sign.is_ascii_uppercase());
    let is_new = |(index, word): (usize, &&str)| is_name(word) && !words[..index].contains(word);
    let is_list =
        (2..=Document::MAX_PIECES).contains(&words.len()) && words.iter().enumerate().all(is_new);
    if is_list { words } else { vec![entry] }
}

/// Makes one piece of the copies of an item. Its turns stay apart, since the rules may change,
/// unless pieces may `turn` and would otherwise be past the limits.
pub(super) fn gathered(given: &[Piece], turn: bool) -> Result<Vec<Piece>, TilingError> {
    let gather = |joins_turns: bool| {
        let mut pieces = Vec::new();
        for piece in given {
            let alike = if joins_turns { piece.shape.turns() } else { vec![piece.shape.clone()] };
            add_copies(&mut pieces, piece.clone(), &alike);
            if pieces.len() > Document::MAX_PIECES {
                break;
            }
        }
        validate_pieces(&pieces).map(|()| pieces)
    };
    gather(false).or_else(|refusal| if turn { gather(true) } else { Err(refusal) })
}

fn wishes_in(name: &str, supply: Supply) -> Result<Vec<Wish>, Error> {
    let wish =
        |name: &str, shapes, is_letter| Wish { name: quoted(name), shapes, is_letter, supply };
    // Capitals may run together, as in `FILNPT`.
    let is_run = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase());
    let letters = if is_run { name.split_inclusive(|_| true).collect() } else { vec![name] };
    let lettered = letters.iter().map(|letter| wish(letter, shapes_lettered(letter), true));
    let lettered: Vec<Wish> = lettered.take(Document::MAX_AREA + 1).collect();
    if lettered.iter().all(|wish| !wish.shapes.is_empty()) {
        return Ok(lettered);
    }
    Ok(shapes_named(name)?.into_iter().map(|shape| wish(name, vec![shape], false)).collect())
}

/// Adds `new` to the piece that has its shape, name and value and lies the same way, or else to the end.
pub fn add_piece(pieces: &mut Vec<Piece>, new: Piece) {
    let shape = new.shape.clone();
    add_copies(pieces, new, &[shape]);
}

fn add_copies(pieces: &mut Vec<Piece>, new: Piece, alike: &[Shape]) {
    match pieces
        .iter_mut()
        .find(|piece| alike.contains(&piece.shape) && piece.is_described_as(&new))
    {
        Some(piece) => {
            let counts = piece.supply.limit().zip(new.supply.limit());
            piece.supply = counts.map_or(Supply::Any, |(old, new)| Supply::Count(old + new));
        }
        None => pieces.push(new),
    }
}

impl Supply {
    /// Reads a number or `any`.
    pub fn parse(text: &str) -> Result<Self, TilingError> {
        let (text, limit) = (text.trim(), Document::MAX_AREA);
        match text.parse() {
            Ok(count) if (1..=limit).contains(&count) => Ok(Self::Count(count)),
            _ if text.eq_ignore_ascii_case("any") => Ok(Self::Any),
            _ => Err(TilingError::PieceCount { count: quoted(text), limit }),
        }
    }
}

fn shapes_named(name: &str) -> Result<Vec<Shape>, Error> {
    if let Some(shape) = Shape::from_name(name).or_else(|| drawn(name)) {
        return Ok(vec![shape]);
    }
    let lowercase = name.to_ascii_lowercase();
    let set = |&(prefix, kind)| Some((lowercase.strip_prefix(prefix)?.parse().ok()?, kind));
    let unknown = || TilingError::UnknownPiece { name: quoted(name) };
    let (n, kind) = SETS.iter().find_map(set).ok_or_else(unknown)?;
    // One more than the limit is enough to be refused.
    let listed = shape::list(n, kind)?.take(Document::MAX_PIECES + 1);
    let mut shapes: Vec<Shape> = listed.collect();
    shapes.sort_by_cached_key(Shape::name);
    Ok(shapes)
}

fn drawn(name: &str) -> Option<Shape> {
    if read_size(name).is_some() {
        return Shape::from_grid(&read_cells(name).ok()?.cells);
    }
    let is_drawn = name.chars().all(|sign| "#X1.0/".contains(sign));
    let rows: Vec<&str> = name.split('/').collect();
    Shape::from_grid(&read_cells(&padded(&rows)).ok().filter(|_| is_drawn)?.cells)
}
