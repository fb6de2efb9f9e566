//! What the solver finds.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::Wanted;
use crate::chain::Placement;
use crate::chain::search::placements::placement_of;

/// The moves of one solution.
///
/// `Display` gives a placement for each pair and `..` for each drop: `3N .. 21`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Solution(#[doc(hidden)] pub Vec<u8>);

impl Solution {
    /// Stands for a drop among the codes of placements.
    pub(super) const DROP: u8 = u8::MAX;

    /// Where each pair goes. Pairs that the solution has no need of are left out.
    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.0.iter().filter_map(|&code| placement_of(code))
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &code) in self.0.iter().enumerate() {
            formatter.write_str(if index > 0 { " " } else { "" })?;
            match placement_of(code) {
                Some(placement) => placement.fmt(formatter)?,
                None => formatter.write_str("..")?,
            }
        }
        Ok(())
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// How many solutions were found, and the first of them. In JSON, `{"solutions": 1, "moves": ["34 6S"]}`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// How many there are.
    pub count: u64,
    /// The first ones, in the order of [`Placement::all`].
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

impl Serialize for Solutions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_struct("Solutions", 2)?;
        json.serialize_field("solutions", &self.count)?;
        json.serialize_field("moves", &self.listed)?;
        json.end()
    }
}
