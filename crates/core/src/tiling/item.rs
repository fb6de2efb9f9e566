//! A piece's name and value: their limits, and how people write them.

use super::{Piece, TilingError};
use crate::Error;
use crate::text::{narrow, quoted};

pub(super) const CURRENCIES: [char; 10] = ['$', '€', '£', '¥', '￥', '₩', '￦', '円', '원', '元'];
/// Only words that leave a number as it is, which the k of `5k` does not.
const UNITS: [&str; 14] = [
    "",
    "g",
    "gp",
    "gold",
    "coins",
    "pt",
    "pts",
    "points",
    "点",
    "점",
    "分",
    "金币",
    "ゴールド",
    "골드",
];
const TEN_THOUSAND: [char; 3] = ['万', '萬', '만'];

impl Piece {
    /// The most characters in a name.
    pub const MAX_NAME: usize = 40;
    /// The greatest value of a copy. Any sum of values is then exact, in JavaScript too.
    pub const MAX_VALUE: u32 = 1_000_000_000;

    /// What a copy counts for in a packing: its value, or else its area.
    pub fn worth(&self) -> u64 {
        self.value.map_or(self.shape.size() as u64, u64::from)
    }

    pub(super) fn validate_item(&self) -> Result<(), TilingError> {
        match (&self.name, self.value) {
            (Some(name), _) if !is_fit_name(name) => {
                Err(TilingError::PieceName { name: quoted(name), limit: Self::MAX_NAME })
            }
            (_, Some(value)) if value > Self::MAX_VALUE => Err(no_value(&value.to_string())),
            _ => Ok(()),
        }
    }
}

/// Names and values as the piece list takes them.
#[doc(hidden)]
impl Piece {
    /// The piece with a name and a value as they were typed. One that is blank is none.
    ///
    /// ```
    /// let square = popomino_core::tiling::parse_pieces("O4")?.remove(0);
    /// assert_eq!(square.worth(), 4);
    /// assert_eq!(square.described("Ring", "1,500")?.worth(), 1500);
    /// # Ok::<(), popomino_core::Error>(())
    /// ```
    pub fn described(mut self, name: &str, value: &str) -> Result<Self, Error> {
        self.name = Some(name.trim()).filter(|name| !name.is_empty()).map(String::from);
        self.value = (!value.trim().is_empty()).then(|| read_value(value)).transpose()?;
        self.validate_item()?;
        Ok(self)
    }

    /// Whether the two have the same name and value, whatever their shapes.
    pub fn is_described_as(&self, other: &Self) -> bool {
        (&self.name, self.value) == (&other.name, other.value)
    }
}

pub(super) fn is_fit_name(name: &str) -> bool {
    (1..=Piece::MAX_NAME).contains(&name.chars().count())
        && name == name.trim()
        && !name.contains(char::is_control)
}

/// What stands before a closing `500`, `$5` or `(1,500 gold)`, and that amount.
pub(super) fn closing_amount(text: &str) -> Option<(&str, &str)> {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let text = text.trim_end_matches([' ', '\t', ')']);
    let (head, unit) = text.split_at(text.rfind(is_digit)? + 1);
    read_value(&["1", unit].concat()).ok()?;
    let before = head.trim_end_matches(|sign| is_digit(sign) || ".,'万萬만".contains(sign));
    let number = &head[before.len()..];
    // In `Ring,2,500` the commas part columns, and not thousands.
    let is_in_columns = number.starts_with(',') || before.ends_with(",x");
    let start = if is_in_columns { number.rfind(',')? + 1 } else { number.find(is_digit)? };
    let is_symbol = |sign: char| CURRENCIES.contains(&sign) && !sign.is_alphabetic();
    let rest = head[..before.len() + start].trim_end_matches(is_symbol);
    let is_apart =
        !rest.ends_with(|sign: char| sign.is_ascii_alphanumeric() || "+×*✕✖".contains(sign));
    let words = rest.trim_end_matches([' ', '\t', '(', '[']).trim_end_matches(" -");
    is_apart.then_some((words, &text[rest.len()..]))
}

fn read_value(text: &str) -> Result<u32, TilingError> {
    let plain: String = text.chars().map(|sign| narrow(sign).to_ascii_lowercase()).collect();
    let amount = plain.trim().trim_matches(CURRENCIES);
    let values = UNITS.iter().filter_map(|unit| amount_in(amount.strip_suffix(unit)?.trim()));
    values.min().ok_or_else(|| no_value(text.trim()))
}

/// Reads `1500`, or `1万5000`.
fn amount_in(text: &str) -> Option<u32> {
    let Some((high, low)) = text.split_once(TEN_THOUSAND) else { return whole_number(text) };
    // In Chinese, `1万5` is 15,000.
    let low = if low.is_empty() { 0 } else { whole_number(low.trim()).filter(|&low| low > 99)? };
    whole_number(high)?.checked_mul(10_000)?.checked_add(low)
}

/// Reads `1500`, `1,500`, `1 500` or `1500.00`. `1.500` is two different numbers in two countries.
fn whole_number(text: &str) -> Option<u32> {
    let whole = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(text);
    let groups: Vec<&str> = whole.split([',', ' ', '\'']).collect();
    let are_thousands = !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3);
    groups.concat().parse().ok().filter(|_| are_thousands)
}

fn no_value(text: &str) -> TilingError {
    TilingError::PieceValue { value: quoted(text), limit: Piece::MAX_VALUE as usize }
}
