//! The numbered queues of Puyo Puyo eSports, and how they start.

use serde::Serialize;

use super::esports::{pairs, palette};
use crate::Random;
use crate::chain::{Color, Pair};

/// How the colours of the first two pairs repeat, whichever way up each pair is.
///
/// ```
/// use popomino_core::chain::queue::Start;
///
/// assert_eq!(Start::named("ABAC"), Start::named("abcb"));
/// assert_eq!(Start::named("ABCD"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// How many colours the first pair has, the second, and both together.
    colors: [usize; 3],
}

impl Start {
    /// Reads four letters, such as `AABB`. No queue starts with four different colours.
    pub fn named(name: &str) -> Option<Self> {
        let letters: [u8; 4] = name.to_ascii_uppercase().as_bytes().try_into().ok()?;
        let start = Self::of(letters);
        (letters.iter().all(u8::is_ascii_uppercase) && start.colors[2] < 4).then_some(start)
    }

    fn of<T: PartialEq>(pieces: [T; 4]) -> Self {
        let kinds = |all: &[T]| (0..all.len()).filter(|&at| !all[..at].contains(&all[at])).count();
        Self { colors: [kinds(&pieces[..2]), kinds(&pieces[2..]), kinds(&pieces)] }
    }
}

/// One of the queues that Puyo Puyo eSports deals. In JSON it is what `popomino deal` prints.
///
/// ```
/// use popomino_core::chain::queue::{Pattern, Start};
///
/// assert_eq!(Pattern::new(9690, 4).unwrap().pairs[1].to_string(), "GR");
///
/// let first = Pattern::pick(Start::named("AABB"), 4, 7).unwrap().pairs[0];
/// assert_eq!(first.pivot, first.child);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Deal"))]
#[non_exhaustive]
pub struct Pattern {
    /// From 1 to 65,536: the game's seed plus one.
    #[serde(rename = "pattern")]
    pub number: u32,
    /// There are 128.
    #[serde(serialize_with = "as_words")]
    #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
    pub pairs: Vec<Pair>,
}

impl Pattern {
    /// How many patterns there are.
    pub const COUNT: u32 = 65_536;

    /// `None` unless there is a pattern of that `number`, and there are 3 to 5 `colors`.
    pub fn new(number: u32, colors: usize) -> Option<Self> {
        let exists =
            (1..=Self::COUNT).contains(&number) && (3..=Color::ALL.len()).contains(&colors);
        exists.then(|| Self { number, pairs: pairs(number - 1, palette(colors)) })
    }

    /// The one that `seed` picks among those with this `start`, or among all. `None` unless there
    /// are 3 to 5 `colors`.
    pub fn pick(start: Option<Start>, colors: usize, seed: u64) -> Option<Self> {
        let mut random = Random::new(seed);
        loop {
            let pattern = Self::new(1 + random.below(Self::COUNT as usize) as u32, colors)?;
            if start.is_none_or(|start| start == pattern.start()) {
                return Some(pattern);
            }
        }
    }

    fn start(&self) -> Start {
        let (first, second) = (self.pairs[0], self.pairs[1]);
        Start::of([first.pivot, first.child, second.pivot, second.child])
    }
}

fn as_words<S: serde::Serializer>(pairs: &[Pair], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(pairs.iter().map(Pair::to_string))
}
