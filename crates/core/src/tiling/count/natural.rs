//! Counts that cannot overflow.

use std::fmt;
use std::ops::AddAssign;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const DIGITS: usize = 18;
const BASE: u64 = 10_u64.pow(DIGITS as u32);

/// A whole number of any size. `Display` gives its decimal digits, and JSON has them as a string.
///
/// ```
/// use popomino_core::tiling::{Count, Counter, Document, parse_pieces};
/// use popomino_core::{Grid, Job};
///
/// let mut document = Document::new(Grid::filled(64, 4, true))?;
/// document.pieces = parse_pieces("I2:any")?;
/// let tilings = Count::merge([Counter::new(&document, 0, 1)?.run()]).tilings;
/// assert!(tilings.to_string().parse::<u128>().unwrap() > u64::MAX.into());
/// # Ok::<(), popomino_core::Error>(())
/// ```
// The counter keeps millions of these and most are small, so only a large one allocates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Natural {
    /// The last eighteen digits.
    low: u64,
    /// The digits before them, unless they are all zero.
    high: Option<Box<Natural>>,
}

impl Natural {
    pub(in crate::tiling) const ONE: Self = Self { low: 1, high: None };

    fn is_zero(&self) -> bool {
        self.low == 0 && self.high.is_none()
    }

    /// How many allocations it has.
    pub(super) fn allocations(&self) -> usize {
        self.high.as_ref().map_or(0, |high| 1 + high.allocations())
    }

    pub(super) fn add_times(&mut self, other: &Self, times: usize) {
        (0..times).for_each(|_| *self += other);
    }

    pub(in crate::tiling) fn is_less_than(&self, other: &Self) -> bool {
        match (&self.high, &other.high) {
            (one, another) if one == another => self.low < other.low,
            (Some(one), Some(another)) => one.is_less_than(another),
            (one, _) => one.is_none(),
        }
    }

    /// `other` must be no greater.
    pub(in crate::tiling) fn subtract(&mut self, other: &Self) {
        let borrows = self.low < other.low;
        self.low = (self.low + BASE - other.low) % BASE;
        if let Some(high) = &mut self.high {
            other.high.iter().for_each(|other| high.subtract(other));
            if borrows {
                high.subtract(&Self::ONE);
            }
        }
        self.high.take_if(|high| high.is_zero());
    }

    /// Divides by at most 18, and gives the remainder.
    pub(super) fn divide(&mut self, divisor: u64) -> u64 {
        let carried = self.high.as_mut().map_or(0, |high| high.divide(divisor));
        self.high.take_if(|high| high.is_zero());
        let value = carried * BASE + self.low;
        self.low = value / divisor;
        value % divisor
    }

    fn parse(digits: &str) -> Option<Self> {
        let (high, low) = digits.split_at_checked(digits.len().saturating_sub(DIGITS))?;
        let high = if high.is_empty() { None } else { Some(Box::new(Self::parse(high)?)) };
        Some(Self { low: low.parse().ok()?, high })
    }

    #[cold]
    fn add_high(&mut self, other: &Self) {
        **self.high.get_or_insert_default() += other;
    }
}

impl AddAssign<&Self> for Natural {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        self.low += other.low;
        if self.low >= BASE {
            self.low -= BASE;
            self.add_high(&Self::ONE);
        }
        if let Some(high) = &other.high {
            self.add_high(high);
        }
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.high {
            Some(high) => write!(formatter, "{high}{:0DIGITS$}", self.low),
            None => write!(formatter, "{}", self.low),
        }
    }
}

impl Serialize for Natural {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Natural {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        Self::parse(&digits).ok_or_else(|| de::Error::custom("expected decimal digits"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_agrees_with_u128_across_the_limb_boundaries() {
        let natural = |value: u128| Natural::parse(&value.to_string()).unwrap();
        let base = u128::from(BASE);
        let values = [0, 1, base - 1, base, base + 7, base * base - 1, base * base, u128::MAX / 3];
        for (a, b) in values.into_iter().flat_map(|a| values.map(|b| (a, b))) {
            assert_eq!(natural(a).is_less_than(&natural(b)), a < b);
            let mut sum = natural(a);
            sum += &natural(b);
            assert_eq!(sum.to_string(), (a + b).to_string());
            sum.subtract(&natural(b));
            assert_eq!(sum, natural(a));
            assert_eq!((u128::from(sum.divide(8)), sum), (a % 8, natural(a / 8)));
        }
    }
}
