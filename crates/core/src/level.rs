//! How hard a new puzzle is.

use serde::{Deserialize, Serialize};

use crate::Random;

/// A level of difficulty, from 1 to 5. In JSON it is that number.
///
/// ```
/// use popomino_core::Level;
///
/// assert_eq!(Level::new(3).map(Level::number), Some(3));
/// assert_eq!(Level::new(6), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PuzzleLevel"))]
pub struct Level(usize);

impl Level {
    /// Every level, from the easiest.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// `None` unless `number` is from 1 to 5.
    pub fn new(number: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    /// From 1 to 5.
    pub fn number(self) -> usize {
        self.0
    }
}

impl TryFrom<usize> for Level {
    type Error = &'static str;

    fn try_from(number: usize) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a level is from 1 to 5")
    }
}

/// The levels of a set of puzzles: one level, or a rising range.
///
/// ```
/// use popomino_core::Levels;
///
/// let levels = Levels::parse("2-4").unwrap();
/// let plan = levels.plan(Some(6), 7).into_iter().map(|(level, _seed)| level.number());
/// assert_eq!(Vec::from_iter(plan), [2, 2, 3, 3, 4, 4]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    first: Level,
    last: Level,
}

impl Levels {
    /// The most puzzles in a set, which is the most pages in a lesson.
    pub const MAX_COUNT: usize = crate::lesson::Lesson::MAX_PAGES;

    /// `None` if `last` is below `first`.
    pub fn new(first: Level, last: Level) -> Option<Self> {
        (first <= last).then_some(Self { first, last })
    }

    /// Reads `3` or `1-5`.
    pub fn parse(text: &str) -> Option<Self> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let level = |digits: &str| Level::new(digits.parse().ok()?);
        Self::new(level(first)?, level(last)?)
    }

    /// A level and a seed for each of `count` puzzles, or for one of each level. The levels rise
    /// evenly. A count past [`MAX_COUNT`](Self::MAX_COUNT) is taken for that.
    pub fn plan(self, count: Option<usize>, seed: u64) -> Vec<(Level, u64)> {
        let levels = self.last.0 - self.first.0 + 1;
        let count = count.unwrap_or(levels).min(Self::MAX_COUNT);
        // Fewer puzzles than levels still reach from the first level to the last.
        let rise = |index: usize| match count {
            1 => 0,
            _ if count < levels => index * (levels - 1) / (count - 1),
            _ => index * levels / count,
        };
        let mut seeds = Random::new(seed);
        (0..count).map(|index| (Level(self.first.0 + rise(index)), seeds.bits())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_levels_and_rising_ranges_are_read() {
        for text in ["", "0", "6", "3-2", "1-6", "-3", "1-", "1-2-3", "easy"] {
            assert_eq!(Levels::parse(text), None, "{text}");
        }
        assert_eq!(Levels::parse("3"), Levels::parse("3-3"));
    }

    #[test]
    fn levels_rise_evenly_from_the_first_to_the_last() {
        let levels = |count| {
            let plan = Levels::parse("1-5").unwrap().plan(count, 0);
            Vec::from_iter(plan.into_iter().map(|(level, _)| level.number()))
        };
        assert_eq!(levels(None), [1, 2, 3, 4, 5]);
        assert_eq!(levels(Some(1)), [1]);
        assert_eq!(levels(Some(3)), [1, 3, 5]);
        assert_eq!(levels(Some(7)), [1, 1, 2, 3, 3, 4, 5]);
    }
}
