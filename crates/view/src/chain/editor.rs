//! A chain document being watched, painted or played.

use popomino_core::Point;
use popomino_core::chain::{Board, Cell, Color, Document, Entry, Pair, Placement};

use super::aim::{self, Steer};
use super::brush::{Brush, Stroke};
use super::layout::{Framing, Layout};
use super::timeline::{THINKING_TIME, Timeline};
use super::{edit, pieces, scene};
use crate::{History, Position, Scene, cells_between};

/// What the pointer and the keys do to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watch,
    Paint,
    Play,
}

/// Only the document can be undone. The rest says where the user is looking and pointing.
#[derive(Debug)]
pub struct Editor {
    pub(super) history: History<Document>,
    /// The document played out, or for a while some other document: see [`Self::preview`].
    pub(super) timeline: Timeline,
    pub(super) time: u32,
    pub(super) aim: Placement,
    stroke: Option<Stroke>,
    cursor: Point,
    pub mode: Mode,
    pub shows_rulers: bool,
    pub shows_cursor: bool,
    /// Pieces that are suggested, until the next edit.
    pub ghosts: Vec<(Point, Color)>,
}

impl Editor {
    pub fn new(document: Document) -> Self {
        Self {
            aim: aim::entering(&document.board),
            cursor: Point::new(0, document.board.height() - 1),
            timeline: Timeline::new(document.clone()),
            history: History::new(document),
            time: 0,
            stroke: None,
            mode: Mode::Watch,
            shows_rulers: false,
            shows_cursor: false,
            ghosts: Vec::new(),
        }
    }

    pub fn document(&self) -> &Document {
        self.history.present()
    }

    /// Makes `next` the document, as one undo step.
    pub fn replace(&mut self, next: Document) {
        self.history.push(next);
        self.show_document();
    }

    pub fn clear(&mut self) {
        let mut next = self.document().clone();
        edit::clear(&mut next);
        self.replace(next);
    }

    /// Makes the suggested pieces real, on the settled board.
    pub fn add_ghosts(&mut self) {
        let mut next = self.document().clone();
        next.board.settle();
        for &(point, color) in &self.ghosts {
            if next.board.grid().contains(point) {
                next.board[point] = Cell::Color(color);
            }
        }
        self.replace(next);
    }

    /// Takes back every move after the first `count`.
    pub fn keep_moves(&mut self, count: usize) {
        let mut next = self.document().clone();
        let moves: Vec<_> = next.moves().flatten().take(count).collect();
        next.set_moves(&moves);
        self.replace(next);
    }

    pub fn undo(&mut self) {
        self.history.undo();
        self.show_document();
    }

    /// Undoes an edit that the user never asked for, and so cannot redo.
    pub fn retract(&mut self) {
        self.history.retract();
        self.show_document();
    }

    pub fn redo(&mut self) {
        self.history.redo();
        self.show_document();
    }

    /// Shows `other` from its start, such as a solution, without making it the document.
    pub fn preview(&mut self, other: Document) {
        self.timeline = Timeline::new(other);
        self.time = 0;
    }

    /// Shows the document as it now is: to a painter its start, and to a player its end.
    pub fn show_document(&mut self) {
        self.timeline = Timeline::new(self.document().clone());
        self.time = if self.mode == Mode::Play { self.timeline.duration() } else { 0 };
        self.aim = aim::entering(&self.document().board);
        self.ghosts.clear();
        self.move_cursor(0, 0);
    }

    /// Makes the board on screen the document's, with the pairs that are still to come.
    pub fn continue_from_here(&mut self) {
        let moment = self.timeline.moment(self.time);
        let mut next = self.timeline.document.clone();
        next.board = moment.board.clone();
        next.queue.drain(..moment.turn);
        if self.time > 0 {
            next.presentation.marks.clear();
            next.answer.clear();
        }
        self.replace(next);
    }

    pub fn seek(&mut self, time: u32) {
        self.time = time.min(self.timeline.duration());
    }

    /// The size of the whole view, in cells.
    pub fn extent(&self) -> Position {
        Layout::with_cell(&self.timeline, self.framing(), 1.0).size
    }

    pub fn layout(&self, size: Position) -> Layout {
        Layout::fitting(&self.timeline, self.framing(), size)
    }

    fn framing(&self) -> Framing {
        let document = &self.timeline.document;
        Framing {
            rulers: self.shows_rulers,
            queue: self.mode == Mode::Play || !document.queue.is_empty(),
            headroom: self.mode == Mode::Play,
            cropped: self.mode == Mode::Watch && document.presentation.cropped,
        }
    }

    pub fn scene(&self, layout: &Layout) -> Scene {
        let is_at_rest = self.time == self.timeline.rest_after(self.timeline.moves_by(self.time));
        let in_hand = self.in_hand().filter(|_| is_at_rest);
        let mut scene = scene::board_scene(&self.timeline, self.time, layout, in_hand.is_some());
        if let Some((pair, board)) = in_hand {
            aim::draw(&mut scene, layout, board, pair, self.aim);
        }
        for &(point, color) in self.ghosts.iter().filter(|_| self.time == 0) {
            pieces::ghost(&mut scene, Cell::Color(color), layout.center(point), layout.cell);
        }
        if self.shows_cursor && self.mode == Mode::Paint {
            scene::draw_cursor(&mut scene, layout, self.cursor);
        }
        scene
    }

    /// One piece in the middle of a square, for a palette.
    pub fn swatch(cell: Cell, side: f32) -> Scene {
        let mut scene = Scene::new(side, side);
        pieces::single(&mut scene, cell, Position::new(side / 2.0, side / 2.0), side, 1.0);
        scene
    }
}

/// Painting.
impl Editor {
    pub fn cursor(&self) -> Point {
        self.cursor
    }

    pub fn move_cursor(&mut self, right: isize, down: isize) {
        let board = &self.history.present().board;
        self.cursor.x = self.cursor.x.saturating_add_signed(right).min(board.width() - 1);
        self.cursor.y = self.cursor.y.saturating_add_signed(down).min(board.height() - 1);
    }

    /// Starts a stroke, which is one undo step however many cells it touches.
    pub fn begin_stroke(&mut self, brush: Brush, start: Point) {
        self.end_stroke();
        self.stroke = Some(Stroke::new(brush, self.document(), start));
        self.extend_stroke(Some(start));
    }

    /// Takes the stroke to `point`, or with `None` off the board. Says whether it moved to a new cell.
    pub fn extend_stroke(&mut self, point: Option<Point>) -> bool {
        let Some(stroke) = &mut self.stroke else { return false };
        let previous = std::mem::replace(&mut stroke.last, point);
        let Some(point) = point.filter(|&point| previous != Some(point)) else { return false };
        let mut next = self.history.present().clone();
        let skipped = cells_between(previous.unwrap_or(point), point).filter(|&at| at != point);
        for touched in skipped.chain([point]) {
            // An undo in mid-stroke may have brought back a smaller board.
            if next.board.grid().contains(touched) {
                stroke.touch(&mut next, touched);
            }
        }
        self.cursor = point;
        self.history.extend(next);
        self.show_document();
        true
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
        self.history.close_step();
    }

    pub fn cancel_stroke(&mut self) {
        self.stroke = None;
        self.history.cancel_step();
        self.show_document();
    }
}

/// Playing.
impl Editor {
    /// The pair that the next move would place, and the board that it would land on.
    pub(super) fn in_hand(&self) -> Option<(Pair, &Board)> {
        let rest = self.timeline.rest_after(self.timeline.moves_by(self.time));
        let moment = self.timeline.moment(rest);
        let document = &self.timeline.document;
        let Some(&Entry::Pair(pair, _)) = document.queue.get(moment.turn) else { return None };
        // As in Pon!通, only a move can lose the game: a board may start with its square filled.
        let is_lost = moment.turn > 0 && moment.board.is_dead(&document.rules);
        let is_over = is_lost || (rest == self.timeline.duration() && self.is_solved());
        (self.mode == Mode::Play && !is_over).then_some((pair, moment.board))
    }

    pub fn steer(&mut self, steer: Steer) {
        if let Some((_, board)) = self.in_hand() {
            self.aim = aim::steered(self.aim, steer, board);
        }
    }

    pub fn aim_at(&mut self, placement: Placement) {
        if placement.fits(self.timeline.document.board.width()) {
            self.aim = placement;
        }
    }

    /// Aims as a gesture from `from` to `to` says, and says whether it began on the board.
    pub fn aim_by_gesture(&mut self, from: Position, to: Position, layout: &Layout) -> bool {
        aim::gestured(self.aim, from, to, layout).map(|aim| self.aim = aim).is_some()
    }

    /// Places the pair in hand, in place of any later moves, and goes to just before it falls.
    /// Says whether it could.
    pub fn drop_pair(&mut self) -> bool {
        if !self.in_hand().is_some_and(|(_, board)| board.can_reach(self.aim)) {
            return false;
        }
        let made = self.timeline.moves_by(self.time);
        let mut next = self.timeline.document.clone();
        let moves: Vec<_> = next.moves().flatten().take(made).chain([self.aim]).collect();
        next.set_moves(&moves);
        self.replace(next);
        self.time = self.timeline.rest_after(made) + THINKING_TIME + 1;
        true
    }
}
