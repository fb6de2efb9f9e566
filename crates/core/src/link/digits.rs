//! Numbers, bits and text as base-62 digits.

use super::LinkError;
use crate::Grid;

/// The digits, from 0 up.
pub const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
pub(super) const BASE: usize = ALPHABET.len();

/// Numbers below this are one digit. A greater digit says how many digits follow.
pub const SMALL_NUMBERS: usize = 52;
const BITS_PER_DIGIT: usize = 5;
/// These take one digit each. Any other UTF-16 unit takes three, the first of them past this list.
const COMMON_CHARACTERS: &[u8; 44] = b" abcdefghijklmnopqrstuvwxyz0123456789.,-'!?:";

/// Builds the body of one part of a link.
#[derive(Debug, Default)]
pub(crate) struct Writer(pub(super) String);

impl Writer {
    pub(super) fn written(write: impl FnOnce(&mut Self)) -> String {
        let mut writer = Self::default();
        write(&mut writer);
        writer.0
    }

    /// Writes a value below 62.
    pub fn digit(&mut self, value: usize) {
        self.0.push(char::from(ALPHABET[value]));
    }

    /// Writes any number, in one digit if it is small.
    pub fn number(&mut self, value: usize) {
        if value < SMALL_NUMBERS {
            return self.digit(value);
        }
        let length = value.ilog(BASE) + 1;
        self.digit(SMALL_NUMBERS - 1 + length as usize);
        self.fixed(value, length);
    }

    /// Writes `value` in exactly `length` digits, the most significant first.
    pub(super) fn fixed(&mut self, value: usize, length: u32) {
        for place in (0..length).rev() {
            self.digit(value / BASE.pow(place) % BASE);
        }
    }

    /// Writes a body after its length, so that more can follow it.
    pub fn nested(&mut self, write_body: impl FnOnce(&mut Self)) {
        let body = Self::written(write_body);
        self.number(body.len());
        self.0.push_str(&body);
    }

    /// Writes a grid's width and height, then its cells in reading order, five to a digit.
    pub fn bitmap(&mut self, grid: &Grid<bool>) {
        self.number(grid.width());
        self.number(grid.height());
        let bits: Vec<bool> = grid.points().map(|point| grid[point]).collect();
        for chunk in bits.chunks(BITS_PER_DIGIT) {
            let places = chunk.iter().enumerate();
            self.digit(places.map(|(place, &bit)| usize::from(bit) << place).sum());
        }
    }

    /// Writes text, which must be the last thing in its part.
    pub fn text(&mut self, text: &str) {
        for unit in text.encode_utf16() {
            match COMMON_CHARACTERS.iter().position(|&common| u16::from(common) == unit) {
                Some(index) => self.digit(index),
                None => self.fixed(COMMON_CHARACTERS.len() * BASE * BASE + usize::from(unit), 3),
            }
        }
    }
}

/// Reads what a [`Writer`] wrote.
///
/// It is only used once the link's check has passed. What it cannot read was therefore written on
/// purpose, so its error speaks of a newer version and not of damage.
#[derive(Debug)]
pub(crate) struct Reader<'a>(pub(super) &'a str);

impl<'a> Reader<'a> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn take(&mut self, length: usize) -> Result<&'a str, LinkError> {
        let (taken, rest) = self.0.split_at_checked(length).ok_or(LinkError::Unsupported)?;
        self.0 = rest;
        Ok(taken)
    }

    pub(super) fn letter(&mut self) -> Result<char, LinkError> {
        Ok(char::from(self.take(1)?.as_bytes()[0]))
    }

    pub fn digit(&mut self) -> Result<usize, LinkError> {
        let letter = self.letter()?;
        let value = ALPHABET.iter().position(|&known| char::from(known) == letter);
        value.ok_or(LinkError::Unsupported)
    }

    /// Reads a digit and gives the option at that index.
    pub fn choice<T: Copy>(&mut self, options: &[T]) -> Result<T, LinkError> {
        options.get(self.digit()?).copied().ok_or(LinkError::Unsupported)
    }

    /// Reads a number, refusing one above `limit`.
    pub fn number(&mut self, limit: usize) -> Result<usize, LinkError> {
        let first = self.digit()?;
        let mut value = first as u64;
        if first >= SMALL_NUMBERS {
            value = 0;
            // At most ten digits follow, and 62^10 fits in 64 bits.
            for _ in SMALL_NUMBERS..=first {
                value = value * BASE as u64 + self.digit()? as u64;
            }
        }
        if value > limit as u64 {
            return Err(LinkError::Unsupported);
        }
        Ok(value as usize)
    }

    /// Reads a length, and gives that much as a reader of its own.
    pub fn nested(&mut self) -> Result<Self, LinkError> {
        let length = self.number(usize::MAX)?;
        self.take(length).map(Self)
    }

    /// Reads a grid whose sides are at most `limit`.
    pub fn bitmap(&mut self, limit: usize) -> Result<Grid<bool>, LinkError> {
        let mut grid = Grid::filled(self.number(limit)?, self.number(limit)?, false);
        let mut bits = 0;
        for (index, point) in grid.points().enumerate() {
            if index % BITS_PER_DIGIT == 0 {
                bits = self.digit()?;
            }
            grid[point] = (bits >> (index % BITS_PER_DIGIT)) & 1 == 1;
        }
        Ok(grid)
    }

    /// Reads the rest of the part as text.
    pub fn text(&mut self) -> Result<String, LinkError> {
        let mut units = Vec::new();
        while !self.is_empty() {
            let first = self.digit()?;
            let unit = match first.checked_sub(COMMON_CHARACTERS.len()) {
                None => usize::from(COMMON_CHARACTERS[first]),
                Some(high) => (high * BASE + self.digit()?) * BASE + self.digit()?,
            };
            units.push(u16::try_from(unit).map_err(|_| LinkError::Unsupported)?);
        }
        String::from_utf16(&units).map_err(|_| LinkError::Unsupported)
    }

    /// Reads items until the part ends, refusing more than `limit` of them.
    pub fn list<T>(
        &mut self,
        limit: usize,
        mut read_item: impl FnMut(&mut Self) -> Result<T, LinkError>,
    ) -> Result<Vec<T>, LinkError> {
        let mut items = Vec::new();
        while !self.is_empty() {
            if items.len() == limit {
                return Err(LinkError::Unsupported);
            }
            items.push(read_item(self)?);
        }
        Ok(items)
    }
}
