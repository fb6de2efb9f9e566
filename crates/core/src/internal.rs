//! What Popomino's other crates need of the core beyond its documented items. Any of it may change
//! in any release.

pub use crate::message::worded;
pub use crate::random::Random;

/// Reading chain boards from a grid of text.
pub mod boards {
    pub use crate::chain::text::*;
}

/// What the Chains tool shows of a game, and the fast engine for benchmarks.
pub mod chain {
    pub use crate::chain::goal::fields::GoalFields;
    pub use crate::chain::link::GOAL as GOAL_TAG;
    pub use crate::chain::queue::esports::{esports_for, esports_in};
    pub use crate::chain::search::simd::{Field, Shot, Volley};
    pub use crate::chain::search::triggers::{Trigger, in_reach, triggers};
    pub use crate::chain::search::verdict::{Standing, Verdict, verdict};
    pub use crate::chain::sites::error::SiteError;
}

/// The coach in parts and rounds, for threads and workers, and its tuning.
pub mod coach {
    pub use crate::chain::search::coach::advice::Tally;
    pub use crate::chain::search::coach::error::CoachError;
    pub use crate::chain::search::coach::examination::{Check, Examination, Finding};
    pub use crate::chain::search::coach::heading::heading;
    pub use crate::chain::search::coach::job::{Coach, Effort};
    pub use crate::chain::search::coach::review::Reviewer;
    pub use crate::chain::search::coach::situation::Situation;
    pub use crate::chain::search::coach::trial::Trial;
    pub use crate::chain::search::coach::weights::{Feature, Weights};
}

/// The properties that shapes can be filtered by.
pub mod facet {
    pub use crate::shape::facet::*;
}

/// Reading a text with more known of it, or with fewer readers linked.
pub mod input {
    pub use crate::input::dispatch::{LANGUAGE, names_language, read, read_one};
    pub use crate::input::expected::*;
    pub use crate::input::fault::InputError;
    pub use crate::source::keys::KEYS;
}

/// Checking somebody's own chain program.
pub mod judge {
    pub use crate::chain::judge::*;
}

/// What the page must know of a CODE before any WebAssembly has arrived.
pub mod link {
    pub use crate::link::digits::{ALPHABET, SMALL_NUMBERS};
    pub use crate::link::envelope::{CHECK_LENGTH, checked};
}

/// Filtered lists of shapes, in parts and by number.
pub mod listing {
    pub use crate::shape::listing::*;
}

/// Whether a shape tiles the plane.
pub mod plane {
    pub use crate::shape::plane::*;
}

/// The drills of the Practice page.
pub mod practice {
    pub use crate::chain::search::practice::coach_line::{CoachLine, CoachedGame};
    pub use crate::chain::search::practice::opening::{Opening, OpeningState, Wanting};
    pub use crate::chain::search::practice::reading::{Reading, ReadingMaker};
}

/// The JSON of `popomino tile`.
pub mod report {
    pub use crate::tiling::report::*;
}

/// The Shapes tool's filter and refusals.
pub mod shape {
    pub use crate::shape::drawing::NameError;
    pub use crate::shape::error::ShapeError;
    pub use crate::shape::filter::{Bounds, Filter, Holes};
}

/// Reading a grid of cells, and the limits and refusals of any text.
pub mod text {
    pub use crate::text::*;
}

/// The Tiling tool's other jobs, and its helpers.
pub mod tiling {
    pub use crate::tiling::calendar::localized;
    pub use crate::tiling::catalog::{Catalog, Chart};
    pub use crate::tiling::count::Indexer;
    pub use crate::tiling::dates::DateCheck;
    pub use crate::tiling::link::unsolved_puzzle;
    pub use crate::tiling::list::{add_piece, parse_pieces_for};
    pub use crate::tiling::listing::Listing;
    pub use crate::tiling::method::Tactic;
    pub use crate::tiling::obstacle::Coloring;
    pub use crate::tiling::puzzle::maker::PuzzleReport;
}
