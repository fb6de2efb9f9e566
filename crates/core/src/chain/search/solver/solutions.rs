//! What the solver finds.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize, Serializer};

use crate::chain::Placement;
use crate::chain::search::placements::placement_of;

/// Which solutions a [`Solver`](super::Solver) looks for.
///
/// ```
/// use popomino_core::chain::search::{Solver, Wanted};
/// use popomino_core::{Job, chain::Document};
///
/// let puzzle = Document::from_code("1cBE04E43MAXapW0Q3OD1G5001501yjRZt")?;
/// let has_one_solution = Solver::new(&puzzle, Wanted::First(2))?.run().count == 1;
/// assert!(has_one_solution);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Wanted {
    /// Counts every solution, and lists up to [`Solutions::MAX_LISTED`].
    All,
    /// Stops at this many.
    First(usize),
    /// One way on from the moves that the document has made. It leaves those moves out.
    Hint,
}

impl Wanted {
    pub(super) fn most_listed(self) -> usize {
        match self {
            Self::All => Solutions::MAX_LISTED,
            Self::First(count) => count.clamp(1, Solutions::MAX_LISTED),
            Self::Hint => 1,
        }
    }
}

/// The moves of one solution.
///
/// `Display` gives a placement for each pair and `..` for each drop: `3N .. 21`.
///
/// ```
/// use popomino_core::chain::search::{Solver, Wanted};
/// use popomino_core::chain::{Document, Game};
/// use popomino_core::Job;
///
/// let mut puzzle = Document::from_code("1cBE04E43MAXapW0Q3OD1G5001501yjRZt")?;
/// let solution = Solver::new(&puzzle, Wanted::First(1))?.run().listed.remove(0);
/// assert_eq!(solution.to_string(), "5N 2S 65");
///
/// puzzle.set_moves(&solution.placements().collect::<Vec<_>>());
/// assert_eq!(Game::new(&puzzle).turns.len(), 3);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Solution {
    /// Below [`DROP`](Self::DROP) a placement, and from there on a run of drops. A queue can have
    /// hundreds of drops, and every part of a search lists up to 100,000 solutions.
    codes: Vec<u8>,
}

#[doc(hidden)]
impl Solution {
    /// The solution as bytes, to be sent from a worker.
    pub fn into_bytes(self) -> Vec<u8> {
        self.codes
    }

    pub fn from_bytes(codes: Vec<u8>) -> Self {
        Self { codes }
    }
}

impl Solution {
    /// The code of one drop. Each greater one is a drop more.
    pub(super) const DROP: u8 = 128;

    /// Takes a code for each entry of the queue.
    pub(super) fn new(moves: impl Iterator<Item = u8>) -> Self {
        let mut codes = Vec::new();
        for code in moves {
            match codes.last_mut() {
                Some(run) if code == Self::DROP && (Self::DROP..u8::MAX).contains(run) => *run += 1,
                _ => codes.push(code),
            }
        }
        Self { codes }
    }

    /// Where each pair goes. Pairs that the solution has no need of are left out.
    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.moves().flatten()
    }

    /// A placement for each pair, and `None` for each drop.
    fn moves(&self) -> impl Iterator<Item = Option<Placement>> {
        self.codes.iter().flat_map(|&code| {
            let count = 1 + code.saturating_sub(Self::DROP);
            std::iter::repeat_n(placement_of(code), count.into())
        })
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.moves().format_with(" ", |step, write| match step {
            Some(placement) => write(&placement),
            None => write(&".."),
        });
        words.fmt(formatter)
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// How many solutions were found, and the first of them.
///
/// ```
/// use popomino_core::chain::search::{Solutions, Solver, Wanted};
/// use popomino_core::{Job, chain::Document};
///
/// let puzzle = Document::from_code("1cBE04E43MAXapW0Q3OD1G5001501yjRZt")?;
/// let part = |index| Solver::part(&puzzle, Wanted::All, index, 2);
/// let solutions = Solutions::merge([part(0)?.run(), part(1)?.run()], Wanted::All);
/// let json = r#"{"solutions":1,"moves":["5N 2S 65"]}"#;
/// assert_eq!(serde_json::to_string(&solutions).unwrap(), json);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solutions {
    /// How many there are.
    #[serde(rename = "solutions")]
    pub count: u64,
    /// The first ones. Moves are ordered by direction, clockwise from upright, and then by column.
    #[serde(rename = "moves")]
    pub listed: Vec<Solution>,
}

impl Solutions {
    /// Solutions past this many are only counted.
    pub const MAX_LISTED: usize = 100_000;

    /// Joins what the parts of one search have found.
    pub fn merge(parts: impl IntoIterator<Item = Self>, wanted: Wanted) -> Self {
        let mut all = Self::default();
        for part in parts {
            all.count = all.count.saturating_add(part.count);
            all.listed.extend(part.listed);
            all.listed.sort();
            all.listed.truncate(wanted.most_listed());
        }
        if wanted != Wanted::All {
            all.count = all.listed.len() as u64;
        }
        all
    }
}
