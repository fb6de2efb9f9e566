//! The forms that players build, as tables.

use serde::{Deserialize, Serialize};

/// A way to begin a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ChainForm"))]
#[non_exhaustive]
pub enum Form {
    /// The GTR, a turn built at the foot of one wall.
    Gtr,
    /// Each step has three in a column, and its fourth on top of the next.
    Stairs,
    /// Each step holds a piece of the step before between its own.
    Sandwich,
}

/// The bottom rows of a board, which also stand mirrored.
///
/// | Sign | The cell must |
/// |---|---|
/// | `A`, `B`, … | Have the colour of the first step, the second, … Letters that touch differ. |
/// | `a`, `b`, … | Hold anything but that step's colour |
/// | `>` | Stay free for the first step's trigger, while the form is built |
pub(super) type Table = &'static [&'static str];

#[rustfmt::skip]
const GTR: &[Table] = &[
    &["AB.",
      "AAB",
      "BBb"],
];

/// Each step is a column of three or two, and the rest of it falls from the column before.
#[rustfmt::skip]
const STAIRS: &[Table] = &[
    &[".BCDE.",
      ">ABCDE",
      ".ABCDE",
      ".ABCDE"],

    &["....E.",
      ".BCDE.",
      ">ABCD.",
      ".ABCDE",
      ".ABCDE"],

    &["...D..",
      ".BCDE.",
      ">ABCE.",
      ".ABCDE",
      ".ABCDE"],

    &["..C...",
      ".BCDE.",
      ">ABDE.",
      ".ABCDE",
      ".ABCDE"],

    &[".B....",
      ".BCDE.",
      ">ACDE.",
      ".ABCDE",
      ".ABCDE"],

    &[".BCDE.",
      ".BCDE.",
      ">ABCDE",
      ".ABCDE"],

    // The first steps may stand on pieces that were of no use.
    &[".B....",
      ">ACDE.",
      ".ABCDE",
      ".ABCDE",
      ".aBCDE"],

    &[".BC...",
      ">ABDE.",
      ".ABCDE",
      ".ABCDE",
      ".abCDE"],

    &[".BCD..",
      ">ABCE.",
      ".ABCDE",
      ".ABCDE",
      ".abcDE"],

    &[".BCDE.",
      ">ABCD.",
      ".ABCDE",
      ".ABCDE",
      ".abcdE"],

    &[".B....",
      ">A....",
      ".ACDE.",
      ".ABCDE",
      ".aBCDE",
      ".aBCDE"],
];

/// Each step has a piece under the step before it, and the rest falls onto that piece.
#[rustfmt::skip]
const SANDWICH: &[Table] = &[
    &[".BCDE.",
      ">ABCDE",
      ".ABCDE",
      ".BCDEe"],

    &[".BCDE.",
      ".BCDE.",
      ">ABCDE",
      ".BCDEe"],

    &[".BCDE.",
      ">ABCDE",
      ".BCDEe",
      ".BCDEe"],
];

impl Form {
    /// Every form.
    pub const ALL: &[Self] = &[Self::Gtr, Self::Stairs, Self::Sandwich];

    /// `gtr`, `stairs` or `sandwich`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gtr => "gtr",
            Self::Stairs => "stairs",
            Self::Sandwich => "sandwich",
        }
    }

    /// The form of that [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|form| form.name() == name)
    }

    /// Any one of these will do.
    pub(super) fn tables(self) -> &'static [Table] {
        match self {
            Self::Gtr => GTR,
            Self::Stairs => STAIRS,
            Self::Sandwich => SANDWICH,
        }
    }
}
