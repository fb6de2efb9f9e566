//! Small boards on which the usual mistakes show.

use serde::Serialize;

use crate::chain::Board;

/// A usual mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Trap {
    /// Each group is counted, and not each step.
    CountsGroups,
    /// Pieces fall before all groups of the step have popped.
    FallsTooSoon,
    /// A piece falls one cell, and not all the way.
    FallsOneCell,
    /// The top row never falls.
    TopRow,
    /// A group's size is taken to be the depth of the search.
    Branches,
    /// Only a group of exactly four pops.
    LargeGroup,
    /// The left edge touches the right one.
    Edges,
}

impl Trap {
    /// Every trap.
    pub const ALL: [Self; 7] = [
        Self::CountsGroups,
        Self::FallsTooSoon,
        Self::FallsOneCell,
        Self::TopRow,
        Self::Branches,
        Self::LargeGroup,
        Self::Edges,
    ];

    /// A board for which a program with this mistake gives the wrong answer.
    pub fn board(self) -> Board {
        let rows = match self {
            Self::CountsGroups => ".Y..Y./RR..BB/RRYYBB",
            Self::FallsTooSoon => ".G..../RRRR../BGGG..",
            Self::FallsOneCell => "..G.../..RR../..GR../..RR../..GG..",
            Self::TopRow => {
                "Y...../R...../R...../R...../R...../Y...../Y...../Y...../G...../B...../G...../B....."
            }
            Self::Branches => ".R..../RRR...",
            Self::LargeGroup => "G...../RRRRR./RGGGR.",
            Self::Edges => "B....B/B....B",
        };
        super::read_input(rows).expect("a trap is a board of the judge's")
    }
}
