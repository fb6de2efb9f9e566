//! The editor's modes and settings, and what it holds while it shows a line of the study.

use popomino_core::Point;
use popomino_core::chain::{Color, Document, Placement};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::aim;
use super::brush::Stroke;
use super::move_list::Listed;
use super::place::Line;
use crate::chain::Player;
use crate::chain::layout::{Framing, filled_rows};

pub type Editor = crate::editor::Editor<Chains>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ChainMode")]
pub enum Mode {
    /// Shows the painted board alone, whatever follows it. A press paints.
    #[default]
    Paint,
    /// Shows a line of the game or the puzzle. A press places the pair in hand.
    Play,
    /// Shows the puzzle as it starts, or one of its solutions. A press paints.
    Puzzle,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChainSettings")]
pub struct Settings {
    /// A cell's letter, `ring` or `dim`.
    pub brush: String,
    /// Whether painting pushes a column up, and erasing pulls it down.
    pub inserts: bool,
    /// Of playback.
    pub speed: f32,
    /// Whether a puzzle's solutions may be shown. Somebody who was sent one has to ask.
    pub is_author: bool,
    /// Whether the coach advises on each move of a game.
    pub is_coached: bool,
    /// What Practice is asking, as the page wrote it. Another document ends it.
    #[serde(default)]
    pub practice: Option<String>,
    /// Whether the board takes no moves and no paint, as when a drill is over.
    #[serde(default)]
    pub is_halted: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            brush: "R".into(),
            inserts: false,
            speed: 1.0,
            is_author: true,
            is_coached: false,
            practice: None,
            is_halted: false,
        }
    }
}

#[derive(Debug)]
pub struct Chains {
    has_rulers: bool,
    /// For the first queue that has to be dealt.
    pub(super) first_seed: u32,
    pub(super) player: Player,
    pub(super) aim: Placement,
    pub(super) overlay: Overlay,
    /// Whether the last edit made a move or fired a chain, which is yet to be watched.
    pub(super) is_fresh: bool,
    /// The solution that was last on screen.
    pub(super) watched: Line,
    /// The line whose last move the latest edit added. That move may yet turn out to be a slip.
    pub(super) just_made: Option<Line>,
    pub(super) listed: Listed,
    pub(super) stroke: Option<Stroke>,
}

/// What is shown over the document or instead of it, until the next edit or change of mode.
#[derive(Debug, Default)]
pub struct Overlay {
    /// Whether the last try to drop the pair was at a place that it cannot reach.
    pub is_blocked: bool,
    pub help: Option<Help>,
    /// Shown instead of the place, which it leaves as it was.
    pub solution: Option<Line>,
    /// Pieces that would fire the painted board, or that a game's form still lacks.
    pub ghosts: Vec<(Point, Color)>,
    /// Whether the chain that they would fire is on screen, instead of the painted board.
    pub is_previewing: bool,
    pub advised: Option<Advised>,
}

/// What the solver has said of the position on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Help {
    /// The pair in hand is aimed at a move that leads to a solution.
    Hint,
    /// No solution goes on from here.
    DeadEnd,
    /// The line on screen is a solution.
    Solution,
}

/// What the coach has on the board.
#[derive(Clone, Debug)]
pub enum Advised {
    /// For the pair in hand, the best first.
    Moves(Vec<Placement>),
    /// The pieces that its chain still lacks.
    Chain(Vec<(Point, Color)>),
}

impl Chains {
    pub fn new(has_rulers: bool, first_seed: u32) -> Self {
        let blank = Document::default();
        Self {
            has_rulers,
            first_seed,
            aim: aim::entering(&blank.board),
            player: Player::new(blank, Framing::default()),
            overlay: Overlay::default(),
            is_fresh: false,
            watched: Line::default(),
            just_made: None,
            listed: Listed::default(),
            stroke: None,
        }
    }
}

impl Editor {
    /// Puts `document` on screen, at its start.
    pub(super) fn show(&mut self, document: Document) {
        let headroom = self.mode == Mode::Play;
        let queue = headroom || !document.queue.is_empty();
        // The playground, which has the rulers, shows the whole of a board that can be edited.
        let may_crop = self.is_visiting() || (headroom && !self.tool.has_rulers);
        let cropped = document.presentation.cropped && may_crop;
        let rulers = self.tool.has_rulers || document.presentation.rulers;
        // With a row for a piece that may be suggested.
        let fewest_rows = 1 + filled_rows(&document.board);
        self.tool.aim = aim::entering(&document.board);
        self.tool.overlay = Overlay::default();
        self.tool.player.load(document, Framing { rulers, queue, headroom, cropped, fewest_rows });
    }
}
