//! For the player, and for the searches and formats of Chains.

use popomino_core::chain::search::Wanted;
use popomino_core::chain::search::coach::Form;
use popomino_core::chain::{Board, Scoring};
use popomino_core::internal::boards::Size;
use popomino_core::internal::judge;
use popomino_view::chain::{Progress, reader};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Note, Part};

/// A board of Baekjoon problem 11559.
#[derive(Debug, Serialize, TS)]
pub struct JudgeCase {
    rows: Vec<String>,
    answer: usize,
    code: String,
}

impl JudgeCase {
    pub fn new(board: &Board) -> Self {
        Self { rows: board.rows(), answer: judge::answer(board), code: judge::code(board) }
    }
}

/// The read-only player only looks.
#[derive(Debug, Deserialize, TS)]
pub struct PlayerCommand {
    pub look: reader::Look,
}

#[derive(Debug, Serialize, TS)]
pub struct PlayerStatus {
    pub caption: String,
}

#[derive(Debug, Serialize, TS)]
pub struct PlayerGlance {
    pub progress: Progress,
}

/// A link for another site, and what it cannot hold.
#[derive(Debug, Serialize, TS)]
pub struct Exported {
    pub url: String,
    pub losses: Vec<Note>,
}

/// The flags of `popomino chain`.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ChainFlags {
    #[ts(as = "Option<Scoring>")]
    pub rules: Option<String>,
    pub size: Size,
    pub pop: Option<usize>,
}

#[derive(Debug, Deserialize, TS)]
pub struct SolveRequest {
    pub code: String,
    pub wanted: Wanted,
    pub part: Part,
}

#[derive(Debug, Deserialize, TS)]
pub struct CoachRequest {
    pub code: String,
    pub style: popomino_core::chain::search::coach::Style,
    pub part: Part,
}

#[derive(Debug, Deserialize, TS)]
pub struct CheckRequest {
    pub code: String,
    pub check: popomino_core::internal::coach::Check,
}

/// What one part of the solver found.
#[derive(Debug, Serialize, Deserialize, TS)]
pub struct SolvedPart {
    /// It can outgrow JavaScript's integers.
    pub count: f64,
    pub listed: Vec<Vec<u8>>,
}

/// The JSON of `popomino solve`.
#[derive(Debug, Serialize, TS)]
pub struct Solutions {
    /// How many there are.
    pub solutions: f64,
    /// The first 100,000, each such as "3N .. 21".
    pub moves: Vec<String>,
}

/// Pieces to add to a board, so that it fires.
#[derive(Debug, Serialize, TS)]
pub struct Trigger {
    /// x, y and a colour's letter for each.
    pub pieces: Vec<(usize, usize, char)>,
    pub chains: usize,
    pub reachable: bool,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ComposeRequest {
    pub shapes: Vec<String>,
    pub any_order: bool,
    pub flip: bool,
    #[ts(type = "number")]
    pub seed: u64,
}

#[derive(Debug, Serialize, TS)]
pub struct Composed {
    pub code: String,
    pub text: String,
    /// The pieces that stay behind.
    pub leftovers: usize,
}

#[derive(Debug, Deserialize, TS)]
pub struct PuzzlesRequest {
    pub theme: String,
    /// Such as "3" or "1-5".
    pub level: String,
    #[ts(optional)]
    pub count: Option<usize>,
    #[ts(type = "number")]
    pub seed: u64,
}

#[derive(Debug, Deserialize, TS)]
pub struct ReadingRequest {
    /// The longest chain that may be asked.
    pub steps: usize,
    #[ts(type = "number")]
    pub seed: u64,
}

#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct DealRequest {
    pub pattern: Option<u32>,
    pub colors: usize,
    pub start: Option<String>,
    #[ts(type = "number")]
    pub seed: u64,
}

#[derive(Debug, Deserialize, TS)]
pub struct OpeningRequest {
    pub code: String,
    pub form: Form,
}
