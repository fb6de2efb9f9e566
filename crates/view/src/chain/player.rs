//! One line of play on screen, at some time. It changes no document.

use popomino_core::chain::{Document, Entry, Game, Trace};
use serde::Serialize;
use ts_rs::TS;

use super::layout::{Framing, Layout};
use super::scene;
use super::timeline::{Action, THINKING_TIME, Timeline};
use crate::editor::Change;
use crate::{Position, Scene};

#[derive(Debug)]
pub struct Player {
    pub(super) timeline: Timeline,
    pub(super) time: u32,
    pub(super) framing: Framing,
    /// Where a command has asked the time to run on to.
    pub(super) plays_to: Option<u32>,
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
    /// The number of its step that is popping or has just popped, until the chain is over.
    pub popping: Option<usize>,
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
    pub(super) fn new(document: Document, framing: Framing) -> Self {
        Self { timeline: Timeline::new(document), time: 0, framing, plays_to: None }
    }

    /// Goes to the start of `document`, which is played out again only if it is another.
    pub(super) fn load(&mut self, document: Document, framing: Framing) {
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
        if (self.moves_made(), self.turn_in_view()) == before {
            Change::Glance
        } else {
            Change::View
        }
    }

    /// Asks for the latest move to be played from just before it falls, or with no move the
    /// board's own chain.
    pub(super) fn play_latest(&mut self) {
        let before = self.moves_made().checked_sub(1);
        self.plays_to = Some(self.next_rest());
        self.time = before.map_or(0, |moves| self.timeline.rest_after(moves) + THINKING_TIME + 1);
    }

    /// How many moves have been begun.
    pub(super) fn moves_made(&self) -> usize {
        self.timeline.moves_by(self.time)
    }

    /// When the move in view has played out.
    pub(super) fn next_rest(&self) -> u32 {
        self.timeline.rest_after(self.moves_made())
    }

    /// The turn whose chain the words describe: the move in view's, or else the board's own.
    pub(super) fn turn_in_view(&self) -> Option<usize> {
        let made = self.moves_made();
        // What a board does by itself is not the doing of a player who is about to move.
        if made == 0 && self.framing.headroom && self.time == self.next_rest() {
            return None;
        }
        self.last_firing(made)
    }

    /// The last turn that fires a chain between `made` moves and the next.
    pub(super) fn last_firing(&self, made: usize) -> Option<usize> {
        let Timeline { document, game, .. } = &self.timeline;
        let mut moves = 0;
        let mut found = None;
        for (turn, trace) in game.traces().enumerate() {
            moves += usize::from(turn > 0 && matches!(document.queue[turn - 1], Entry::Pair(..)));
            if moves == made && !trace.steps.is_empty() {
                found = Some(turn);
            }
        }
        found
    }

    pub(super) fn chain_in_view(&self) -> Option<&Trace> {
        self.turn_in_view().map(|turn| self.timeline.trace(turn))
    }

    pub fn playback(&self) -> Playback {
        let size = Layout::with_cell(&self.timeline, self.framing, 1.0).size;
        let stops = self.timeline.stops.clone();
        Playback { stops, moves: self.timeline.moves(), extent: (size.x, size.y) }
    }

    pub fn progress(&self) -> Progress {
        let phase = self.timeline.phase_at(self.time);
        let turn = self.turn_in_view();
        let has_played = turn.is_none_or(|turn| self.timeline.has_played(turn, self.time));
        let phase = phase.filter(|phase| Some(phase.turn) == turn);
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
            popping: (steps > 0 && !has_played).then_some(steps),
            has_played,
            has_ended: self.time == self.timeline.duration(),
            outcome: outcome.unwrap_or_default(),
            rows: self.timeline.moment(self.time).board.rows(),
        }
    }

    /// The position in view as a new start, with what is still to come of `start`'s queue.
    pub(super) fn onward(&self, start: &Document) -> Document {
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

    pub(super) fn game(&self) -> &Game {
        &self.timeline.game
    }

    pub(super) fn layout(&self, canvas: Position) -> Layout {
        Layout::fitting(&self.timeline, self.framing, canvas)
    }

    /// With `pair_in_hand`, the queue's next pair is left for the caller to draw.
    pub(super) fn scene_at(&self, time: u32, layout: &Layout, pair_in_hand: bool) -> Scene {
        let mut scene = scene::board_scene(&self.timeline, time, layout, pair_in_hand);
        let made = self.timeline.moves_by(time);
        let turns = self.game().turns.iter().zip(&self.document().queue);
        let mut pairs = turns.filter(|(_, entry)| matches!(entry, Entry::Pair(..)));
        // After a chain, the pair is no longer where it landed.
        if let Some((turn, _)) = made.checked_sub(1).and_then(|index| pairs.nth(index))
            && time == self.timeline.rest_after(made)
            && self.last_firing(made).is_none()
        {
            scene::draw_placed(&mut scene, layout, &turn.landed);
        }
        scene
    }
}
