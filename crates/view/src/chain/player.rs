//! One line of play on screen, at some time. It changes no document.

use popomino_core::chain::{Document, Game, Trace};
use serde::Serialize;
use ts_rs::TS;

use super::layout::{Framing, Layout};
use super::timeline::{Action, THINKING_TIME, Timeline};
use crate::Position;
use crate::editor::Change;

#[derive(Debug)]
pub struct Player {
    pub timeline: Timeline,
    pub time: u32,
    pub framing: Framing,
    /// Where a command has asked the time to run on to.
    pub plays_to: Option<u32>,
}

/// What stays the same while a line plays. Times are in milliseconds.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Playback {
    /// Where stepping stops. The last is the end.
    pub stops: Vec<u32>,
    /// How many moves the line has.
    pub moves: usize,
    /// The width and height of the whole view, in cells.
    pub extent: (f32, f32),
}

/// What changes with the time.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub time: u32,
    pub plays_to: Option<u32>,
    /// How many moves have been begun.
    pub moves: usize,
    /// How many steps of the chain in view have been begun.
    pub steps: usize,
    /// Whether the chain in view is over, so that its length is no secret. True if there is none.
    pub has_played: bool,
    /// Whether the time is at the end of the line.
    pub has_ended: bool,
    pub outcome: Outcome,
    /// The board on screen, as letters.
    pub rows: Vec<String>,
}

/// The figures of the chain in view.
#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub chains: usize,
    pub score: u64,
    pub nuisance: u64,
    pub all_clear: bool,
}

impl Player {
    pub fn new(document: Document, framing: Framing) -> Self {
        Self { timeline: Timeline::new(document), time: 0, framing, plays_to: None }
    }

    /// Goes to the start of `document`, which is played out again only if it is another.
    pub fn load(&mut self, document: Document, framing: Framing) {
        if document != self.timeline.document {
            self.timeline = Timeline::new(document);
        }
        self.time = 0;
        self.framing = framing;
        self.plays_to = None;
    }

    pub fn document(&self) -> &Document {
        &self.timeline.document
    }

    pub fn seek(&mut self, time: u32) -> Change {
        let before = (self.moves_made(), self.turn_in_view());
        self.time = time.min(self.timeline.duration());
        self.plays_to = None;
        let is_same = (self.moves_made(), self.turn_in_view()) == before;
        if is_same { Change::Glance } else { Change::View }
    }

    /// Asks for the latest move to be played from just before it falls, or with no move the
    /// board's own chain.
    pub fn play_latest(&mut self) {
        let before = self.moves_made().checked_sub(1);
        self.plays_to = Some(self.next_rest());
        self.time = before.map_or(0, |moves| self.timeline.rest_after(moves) + THINKING_TIME + 1);
    }

    /// How many moves have been begun.
    pub fn moves_made(&self) -> usize {
        self.timeline.moves_by(self.time)
    }

    /// When the move in view has played out.
    pub fn next_rest(&self) -> u32 {
        self.timeline.rest_after(self.moves_made())
    }

    /// The turn whose chain the words describe: the move in view's, or else the board's own.
    pub fn turn_in_view(&self) -> Option<usize> {
        let made = self.moves_made();
        // What a board does by itself is not the doing of a player who is about to move.
        if made == 0 && self.framing.headroom && self.time == self.next_rest() {
            return None;
        }
        self.timeline.last_firing(made).map(|phase| phase.turn)
    }

    pub fn chain_in_view(&self) -> Option<&Trace> {
        self.turn_in_view().map(|turn| self.timeline.trace(turn))
    }

    pub fn playback(&self) -> Playback {
        let size = Layout::with_cell(&self.timeline, self.framing, 1.0).size;
        let stops = self.timeline.stops.clone();
        Playback { stops, moves: self.timeline.moves(), extent: (size.x, size.y) }
    }

    pub fn progress(&self) -> Progress {
        let turn = self.turn_in_view();
        let phase = self.timeline.phase_at(self.time).filter(|phase| Some(phase.turn) == turn);
        let steps = match phase.map(|phase| phase.action) {
            Some(Action::Pop(index) | Action::Fall(index)) => index + 1,
            _ => 0,
        };
        let outcome = self.chain_in_view().map(|chain| Outcome {
            chains: chain.steps.len(),
            score: chain.score(),
            nuisance: chain.nuisance(),
            all_clear: chain.is_all_clear(),
        });
        Progress {
            time: self.time,
            plays_to: self.plays_to,
            moves: self.moves_made(),
            steps,
            has_played: turn.is_none_or(|turn| self.timeline.has_played(turn, self.time)),
            has_ended: self.time == self.timeline.duration(),
            outcome: outcome.unwrap_or_default(),
            rows: self.timeline.moment(self.time).board.rows(),
        }
    }

    /// The position in view as a new start, with what is still to come of `start`'s queue.
    pub fn onward(&self, start: &Document) -> Document {
        let time = if self.time > 0 { self.next_rest() } else { 0 };
        let moment = self.timeline.moment(time);
        let mut next = Document::new(moment.board.clone());
        next.board.settle();
        next.rules = start.rules.clone();
        next.queue = start.queue.iter().skip(moment.turn).cloned().collect();
        next.set_moves(&[]);
        next.presentation = start.presentation.clone();
        if next.board != start.board {
            next.presentation.marks.clear();
        }
        next
    }

    pub fn game(&self) -> &Game {
        &self.timeline.game
    }

    pub fn layout(&self, canvas: Position) -> Layout {
        Layout::fitting(&self.timeline, self.framing, canvas)
    }
}
