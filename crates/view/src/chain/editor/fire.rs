//! Firing a still board, with the pieces that a search suggests.

use popomino_core::Point;
use popomino_core::chain::{Board, Cell, Color, Study};

use super::edit::board_alone;
use super::state::{Editor, Mode};
use crate::chain::spark::Spark;
use crate::editor::Change;

impl Editor {
    /// What fires the board of a puzzle that somebody was sent may well be its answer.
    pub(super) fn hides_triggers(&self) -> bool {
        self.document().start.goal.is_some() && !self.settings.is_author
    }

    pub(super) fn suggest(&mut self, pieces: &[(usize, usize, char)]) -> Change {
        self.tool.overlay.ghosts = self.ghosts_of(if self.hides_triggers() { &[] } else { pieces });
        Change::Glance
    }

    pub(super) fn suggest_spark(&mut self) -> Change {
        match Spark::find(&board_alone(&self.document().start)) {
            Some(Spark { point, color, .. }) => self.suggest(&[(point.x, point.y, color)]),
            None => Change::Nothing,
        }
    }

    /// Those of `pieces` that are colours on the board.
    pub(super) fn ghosts_of(&self, pieces: &[(usize, usize, char)]) -> Vec<(Point, Color)> {
        let board = &self.document().start.board;
        let ghost = |&(x, y, letter): &(usize, usize, char)| {
            let point = Some(Point::new(x, y)).filter(|&point| board.grid().contains(point));
            point.zip(Color::from_letter(letter))
        };
        pieces.iter().filter_map(ghost).collect()
    }

    /// Makes the suggested pieces real. A board that a game or a puzzle starts from only shows them.
    pub(super) fn fire(&mut self, draft: &mut Study) {
        if draft.start.goal.is_some() || !draft.start.queue.is_empty() {
            return self.preview_fire();
        }
        self.add_ghosts(&mut draft.start.board);
        self.tool.is_fresh = draft != self.document();
    }

    /// Plays the chain that the suggested pieces would fire.
    pub(super) fn preview_fire(&mut self) {
        if self.mode != Mode::Paint || self.tool.overlay.ghosts.is_empty() {
            return;
        }
        let mut fired = board_alone(&self.document().start);
        fired.waits = false;
        self.add_ghosts(&mut fired.board);
        let player = &mut self.tool.player;
        player.load(fired, player.framing);
        // Time 0 is the painted board again.
        player.seek(1);
        player.plays_to = Some(player.timeline.duration());
        self.tool.overlay.is_previewing = true;
    }

    /// Back to the painted board, with its suggestion.
    pub(super) fn end_preview(&mut self) {
        let ghosts = std::mem::take(&mut self.tool.overlay.ghosts);
        self.refresh();
        self.tool.overlay.ghosts = ghosts;
    }

    fn add_ghosts(&self, board: &mut Board) {
        board.settle();
        for &(point, color) in &self.tool.overlay.ghosts {
            board[point] = Cell::Color(color);
        }
    }
}
