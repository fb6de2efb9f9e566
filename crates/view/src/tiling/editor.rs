//! The state of the tool, and what a press or a key does to it in each mode.

use popomino_core::Point;
use popomino_core::tiling::{Document, Placement, Pose};
use serde::{Deserialize, Serialize};

use super::play::Hand;
use crate::{History, cells_between};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// A press paints the region.
    Set,
    /// A tiling is shown, and a press makes a piece of it a clue or frees it.
    Solve,
    /// A press lifts or lays a piece.
    Play,
}

#[derive(Debug)]
pub struct Editor {
    /// Its placed pieces are the player's, whatever the mode.
    pub(super) history: History<Document>,
    pub(super) mode: Mode,
    /// The solver's tiling.
    shown: Option<Vec<Placement>>,
    /// Whether the user chose that tiling, so that the link must hold it.
    shown_is_chosen: bool,
    /// The cell that the pointer or the keyboard is on.
    pub(super) cursor: Option<Point>,
    /// During a stroke, whether it paints cells in or out.
    brush: Option<bool>,
    pub(super) hand: Option<Hand>,
    /// How each piece is turned in the tray.
    pub(super) poses: Vec<Pose>,
}

impl Editor {
    pub fn new(mut document: Document) -> Self {
        let mode = if std::mem::take(&mut document.puzzle) { Mode::Play } else { Mode::Solve };
        let is_tiling = mode == Mode::Solve && document.is_complete();
        let shown = is_tiling.then(|| std::mem::take(&mut document.placed));
        Self {
            poses: vec![Pose::default(); document.pieces.len()],
            history: History::new(document),
            mode,
            shown,
            shown_is_chosen: is_tiling,
            cursor: None,
            brush: None,
            hand: None,
        }
    }

    pub(super) fn present(&self) -> &Document {
        self.history.present()
    }

    /// What the address holds.
    pub fn document(&self) -> Document {
        match self.mode {
            Mode::Play => self.on_screen(),
            _ if self.shown_is_chosen => self.solved(),
            _ => self.with(Vec::new()),
        }
    }

    /// What to pass on: a puzzle without the sender's moves, or else the tiling found.
    pub fn shared(&self) -> Document {
        if self.mode == Mode::Play { self.with(Vec::new()) } else { self.solved() }
    }

    /// With the pieces that are in view.
    pub fn on_screen(&self) -> Document {
        match self.mode {
            Mode::Set => self.with(Vec::new()),
            Mode::Solve => self.solved(),
            Mode::Play => self.with(self.present().placed.clone()),
        }
    }

    /// With the solver's tiling, if it has one.
    pub fn solved(&self) -> Document {
        self.with(self.shown.clone().unwrap_or_default())
    }

    /// All that the tilings depend on.
    pub fn problem(&self) -> Document {
        problem_of(self.present())
    }

    fn with(&self, placed: Vec<Placement>) -> Document {
        let mut document = self.present().clone();
        document.placed = placed;
        document.puzzle = self.mode == Mode::Play;
        document
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.cancel();
        self.mode = mode;
    }

    /// Takes the solver's tiling from `tiled`, unless the problem has changed since.
    pub fn show(&mut self, tiled: Document, is_chosen: bool) {
        if problem_of(&tiled) == self.problem() {
            (self.shown, self.shown_is_chosen) = (Some(tiled.placed), is_chosen);
        }
    }

    pub fn has_tiling(&self) -> bool {
        self.shown.is_some()
    }

    /// Moves the cursor, and with it a stroke or a held piece. Says whether it moved.
    pub fn point_at(&mut self, cell: Option<Point>) -> bool {
        let cell = cell.filter(|&cell| self.present().region.contains(cell));
        let from = std::mem::replace(&mut self.cursor, cell);
        if let (Some(inside), Some(to)) = (self.brush, cell) {
            self.paint(cells_between(from.unwrap_or(to), to).chain([to]), inside);
        }
        from != cell
    }

    /// The first key only shows the cursor.
    pub fn move_cursor(&mut self, dx: isize, dy: isize) {
        let step = |cell: Point| {
            cell.offset(dx, dy).filter(|&next| self.present().region.contains(next)).unwrap_or(cell)
        };
        self.point_at(Some(self.cursor.map(step).unwrap_or_default()));
    }

    /// Starts a stroke or a drag at the cursor, and says whether there is anything to do there.
    pub fn press(&mut self, erases: bool) -> bool {
        let Some(cell) = self.cursor else { return false };
        match self.mode {
            Mode::Set => {
                self.brush = Some(!erases && !self.present().region[cell]);
                self.point_at(Some(cell));
                true
            }
            Mode::Solve => self.on_screen().placement_at(cell).is_some(),
            Mode::Play => self.grab(cell),
        }
    }

    /// Ends what [`press`](Self::press) or [`take`](Self::take) started. `was_dragged` is whether
    /// the pointer travelled.
    pub fn release(&mut self, was_dragged: bool) {
        match self.mode {
            Mode::Set => {
                self.brush = None;
                self.history.close_step();
            }
            Mode::Solve if was_dragged => {}
            Mode::Solve => self.toggle_clue(),
            Mode::Play => self.let_go(was_dragged),
        }
    }

    /// Takes back a stroke, or puts a held piece back where it was.
    pub fn cancel(&mut self) {
        self.travel(History::cancel_step);
    }

    pub fn undo(&mut self) {
        self.travel(|history| history.cancel_step() || history.undo());
    }

    pub fn redo(&mut self) {
        self.travel(History::redo);
    }

    /// Any move through the history, an edit included.
    pub(super) fn travel(&mut self, go: impl FnOnce(&mut History<Document>) -> bool) {
        (self.hand, self.brush) = (None, None);
        let before = self.problem();
        go(&mut self.history);
        self.catch_up(&before);
    }

    /// Forgets what was only true of the problem as it was `before`.
    fn catch_up(&mut self, before: &Document) {
        let now = self.problem();
        if now != *before {
            (self.shown, self.shown_is_chosen) = (None, false);
        }
        if (&now.pieces, now.flip) != (&before.pieces, before.flip) {
            self.poses = vec![Pose::default(); now.pieces.len()];
        }
        self.cursor = self.cursor.filter(|&cell| now.region.contains(cell));
    }

    fn paint(&mut self, cells: impl Iterator<Item = Point>, inside: bool) {
        let before = self.problem();
        let mut next = self.present().clone();
        cells.for_each(|cell| next.region[cell] = inside);
        next.drop_misplaced();
        self.history.extend(next);
        self.catch_up(&before);
    }

    /// The tiling stays as it is, so that the author can go on to pick more clues from it.
    fn toggle_clue(&mut self) {
        let mut tiled = self.solved();
        let Some(placement) = self.cursor.and_then(|cell| tiled.placement_at(cell)) else { return };
        let (from, to) = match tiled.clues.contains(&placement) {
            true => (&mut tiled.clues, &mut tiled.placed),
            false => (&mut tiled.placed, &mut tiled.clues),
        };
        from.retain(|&other| other != placement);
        to.push(placement);
        tiled.placed.sort_by_key(|placement| (placement.at, placement.piece));
        self.edit(|document| document.clues.clone_from(&tiled.clues));
        if tiled.is_complete() {
            self.show(tiled, true);
        }
    }
}

fn problem_of(document: &Document) -> Document {
    let mut problem = document.clone();
    problem.placed.clear();
    (problem.puzzle, problem.no_hints, problem.caption) = Default::default();
    problem
}
