//! What the page's controls and screen readers need to know of the editor.

use popomino_core::internal::report::Report;
use popomino_core::tiling::{Freedom, Goal};
use serde::Serialize;
use ts_rs::TS;

use super::board::Layout;
use super::facts::{copies_left, problem_of};
use super::state::Editor;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TilingView")]
pub struct View {
    pub width: usize,
    pub height: usize,
    /// The board's width and height with its rim, in cells.
    pub extent: (f32, f32),
    pub area: usize,
    pub piece_area: Option<usize>,
    /// Whether there are only so many pieces, and more than the region takes.
    pub has_surplus: bool,
    pub pieces: Vec<PieceView>,
    pub freedom: Freedom,
    pub goal: Goal,
    /// Whether a tiling does leave gaps, which it cannot if the pieces have area enough.
    pub leaves_gaps: bool,
    pub hints: bool,
    pub is_puzzle: bool,
    pub clues: usize,
    /// The pieces in view that are not clues.
    pub placed: usize,
    pub covered: usize,
    /// The cells that the solver's answer covers, whether or not it is in view.
    pub covered_by_answer: usize,
    /// What the pieces in view are worth, and those of the answer, if some piece has a value.
    pub value: Option<f64>,
    pub value_of_answer: Option<f64>,
    pub cells_to_cover: usize,
    pub complete: bool,
    pub held: Option<usize>,
    /// Whether the next step of undo, and that of redo, is a player's move and not the set-up.
    pub can_undo_move: bool,
    pub can_redo_move: bool,
    /// Whether Solutions has a tiling to show.
    pub has_tiling: bool,
    /// Its place in the solver's order, in decimal digits, if that is known.
    pub index: Option<String>,
    /// The CODE of all that the tilings depend on.
    pub problem: String,
    /// The CODE with the pieces that are in view.
    pub position: String,
    /// The region as rows of `#` and `.`, with its clues as letters.
    pub text: String,
    /// The rows of the labels that the author wrote.
    pub labels: String,
    pub is_calendar: bool,
    /// The month and the day that a calendar leaves open.
    pub date: Option<(usize, usize)>,
    /// Whether it is a daily calendar, and still shows today.
    pub follows_today: bool,
    pub has_doubtful_dates: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PieceView {
    /// Its own name, or else its shape's.
    pub name: String,
    pub is_named: bool,
    pub value: Option<u32>,
    pub size: usize,
    /// The rows of the piece as it is turned in the tray.
    pub rows: String,
    /// `null`, as is `left`, for a piece that comes in any number.
    pub count: Option<usize>,
    pub left: Option<usize>,
    /// Whether it fits nowhere in the region, even alone.
    pub is_too_large: bool,
    /// Whether every copy is a clue, so that a player never has one.
    pub is_fixed: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TilingGlance")]
pub struct Glance {
    pub held_fits: bool,
    pub cursor: Option<CellView>,
}

#[derive(Debug, Serialize, TS)]
pub struct CellView {
    pub row: usize,
    pub column: usize,
    pub inside: bool,
    pub piece: Option<usize>,
    pub clue: bool,
    pub label: Option<String>,
}

impl View {
    pub(super) fn of(editor: &Editor) -> Self {
        let (document, problem) = (editor.on_screen(), problem_of(editor.document()));
        let (has_cells, solved) = (document.area() > 0, editor.solved());
        let is_move = |other: Option<_>| other.is_some_and(|other| editor.is_move_away(other));
        let (undone, redone) = editor.neighbors_in_history();
        let piece_view = |index: usize| PieceView {
            name: document.name_of(index),
            is_named: document.pieces[index].name.is_some(),
            value: document.pieces[index].value,
            size: document.pieces[index].shape.size(),
            rows: editor.posed(index).to_string(),
            count: document.pieces[index].supply.limit(),
            left: copies_left(&document, index),
            is_too_large: has_cells && document.is_too_large(index),
            is_fixed: copies_left(&problem, index) == Some(0),
        };
        Self {
            width: document.region.width(),
            height: document.region.height(),
            extent: Layout::proportions(&document),
            area: document.area(),
            piece_area: document.piece_area(),
            has_surplus: document.piece_area().is_some_and(|area| area > document.area()),
            pieces: (0..document.pieces.len()).map(piece_view).collect(),
            freedom: document.freedom(),
            goal: document.goal(),
            leaves_gaps: document.gap_count() > 0,
            hints: !document.no_hints,
            is_puzzle: document.puzzle,
            clues: document.clues.len(),
            placed: document.placed.len(),
            covered: document.covered(),
            covered_by_answer: solved.covered(),
            value: document.has_values().then(|| document.value() as f64),
            value_of_answer: document.has_values().then(|| solved.value() as f64),
            cells_to_cover: document.cells_to_cover(),
            complete: document.is_complete(),
            held: editor.tool.hand.map(|hand| hand.piece),
            can_undo_move: is_move(undone),
            can_redo_move: is_move(redone),
            has_tiling: editor.place.tiling.is_some(),
            index: editor.place.index.clone(),
            problem: problem.to_code(),
            position: document.to_code(),
            text: Report::new(&problem).grid.join("\n"),
            labels: document.labels.rows().join("\n"),
            is_calendar: document.calendar,
            date: document.date().map(|date| (date.month, date.day)),
            follows_today: editor.follows_today(),
            has_doubtful_dates: document.has_doubtful_dates(),
        }
    }
}

impl Glance {
    pub(super) fn of(editor: &Editor) -> Self {
        let document = editor.labelled(editor.on_screen());
        let cursor = editor.cursor.cell.map(|cell| {
            let lying = document.placement_at(cell);
            CellView {
                row: cell.y + 1,
                column: cell.x + 1,
                inside: document.region[cell],
                piece: lying.map(|placement| placement.piece),
                clue: lying.is_some_and(|placement| document.clues.contains(&placement)),
                label: document.labels.at(cell).map(String::from),
            }
        });
        Self { held_fits: editor.with_held_laid().is_some(), cursor }
    }
}
