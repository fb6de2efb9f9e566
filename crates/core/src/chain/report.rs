//! The JSON of `popomino chain --json` and of `simulate()`.

use serde::Serialize;

use super::{Document, Entry, Game, GoalFields, Step};
use crate::Point;

/// A board as read, and what it does. Serialise it to get the documented JSON.
///
/// ```
/// use popomino_core::chain::{Document, Game, Report};
///
/// let document = Document::new("BBBB..".parse()?);
/// let report = Report::new(&document, &Game::new(&document));
/// assert_eq!(serde_json::to_value(report).unwrap()["allClear"], true);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Report {
    /// The board as read, hidden rows included.
    board: Vec<String>,
    chains: usize,
    score: u64,
    nuisance: u64,
    all_clear: bool,
    r#final: Vec<String>,
    steps: Vec<StepReport>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pairs: Vec<String>,
    /// Pairs and nuisance drops, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    queue: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    moves: Vec<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    goal: Option<GoalFields>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct StepReport {
    score: u32,
    groups: Vec<GroupReport>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct GroupReport {
    color: char,
    shape: String,
    cells: Vec<Point>,
}

impl Report {
    /// Describes `document`, given the `game` that it plays out to.
    pub fn new(document: &Document, game: &Game) -> Self {
        let chain = game.last_chain();
        let pairs = document.queue.iter().filter(|entry| matches!(entry, Entry::Pair(..)));
        let has_moves = document.moves().any(|placement| placement.is_some());
        let moves = document.moves().map(|placement| placement.map(|at| at.to_string()));
        Self {
            board: document.board.rows(),
            chains: chain.steps.len(),
            score: chain.score(),
            nuisance: chain.nuisance(),
            all_clear: chain.is_all_clear(),
            r#final: game.end().rows(),
            steps: chain.steps.iter().map(StepReport::new).collect(),
            pairs: pairs.map(Entry::to_string).collect(),
            queue: document.queue.iter().map(Entry::to_string).collect(),
            moves: if has_moves { moves.collect() } else { Vec::new() },
            goal: document.goal.map(GoalFields::from),
        }
    }
}

impl StepReport {
    fn new(step: &Step) -> Self {
        let groups = step.groups.iter().map(|group| GroupReport {
            color: group.color.letter(),
            shape: group.shape().name(),
            cells: group.cells.clone(),
        });
        Self { score: step.score.total, groups: groups.collect() }
    }
}
