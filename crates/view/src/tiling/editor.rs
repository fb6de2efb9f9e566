//! The tiling editor: its modes, what each one shows, and what a press does in it.

use popomino_core::link::Caption;
use popomino_core::tiling::{Coloring, Document, Placement, Pose};
use popomino_core::{Error, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Layout;
use super::edits::Edit;
use super::play::Hand;
use super::view::{Glance, View};
use crate::editor::{self, Change, Notes, Phase, Spot, Tool, Touch};
use crate::{Position, Scene};

pub type Editor = editor::Editor<Tilings>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "TilingMode")]
pub enum Mode {
    /// A press paints the region.
    Set,
    /// A tiling is shown, and a press makes a piece of it a clue or frees it.
    #[default]
    Solutions,
    /// A press lifts or lays a piece.
    Play,
}

/// What Solutions shows. It is no part of the document.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "TilingPlace")]
pub struct Place {
    /// The tiling's place in the solver's order, in decimal digits, as it can be of any size. It
    /// has none if it came from a link or was kept around a clue.
    pub(super) index: Option<String>,
    /// The CODE that the solver gave, which brings the tiling back after a reload.
    code: Option<String>,
    #[serde(skip)]
    pub(super) tiling: Option<Vec<Placement>>,
    /// What shows that there is no tiling.
    #[serde(skip)]
    pub(super) coloring: Option<Coloring>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TilingSettings")]
pub struct Settings {
    /// Whether the modes are offered. Somebody who was sent a puzzle has to ask.
    pub is_author: bool,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TilingLook")]
pub enum Look {
    /// The solver's tiling in a CODE, with its index.
    Show(String, String),
    /// The same, but only to give its index to the tiling on screen, if it is that one.
    Recognize(String, String),
    /// The colouring that rules out a tiling of the problem in a CODE.
    Explain(String, Coloring),
    /// Picks a piece from the tray.
    Take(usize),
    TakeNext,
    Turn,
    Flip,
    /// The held piece goes back to where it came from.
    PutBack,
    /// The twelve names for a calendar, in the reader's language.
    Months(Vec<String>),
}

#[derive(Debug, Default)]
pub struct Tilings {
    /// During a stroke, whether it paints cells in or out.
    brush: bool,
    pub(super) hand: Option<Hand>,
    /// How each piece is turned in the tray.
    pub(super) poses: Vec<Pose>,
    pub(super) months: Vec<String>,
}

impl Editor {
    /// With the pieces that are in view.
    pub fn on_screen(&self) -> Document {
        match self.mode {
            Mode::Set => self.with(Vec::new()),
            Mode::Solutions => self.solved(),
            Mode::Play => self.in_play(),
        }
    }

    /// With the solver's tiling, if it has one.
    pub fn solved(&self) -> Document {
        self.with(self.place.tiling.clone().unwrap_or_default())
    }

    /// `document` with a calendar's labels spelt out in the reader's language.
    pub fn labelled(&self, mut document: Document) -> Document {
        document.labels = document.labels_with(&self.tool.months);
        document
    }

    /// What to pass on: a puzzle without the sender's moves, or else the tiling found.
    pub fn shared(&self, as_puzzle: bool) -> Document {
        let mut shared = if as_puzzle { self.with(Vec::new()) } else { self.solved() };
        shared.puzzle = as_puzzle;
        shared
    }

    pub(super) fn with(&self, placed: Vec<Placement>) -> Document {
        let mut document = self.document().clone();
        document.placed = placed;
        document
    }

    /// The tiling in `code`, unless the problem has changed since it was asked for.
    fn tiling_in(&self, code: &str) -> Option<Vec<Placement>> {
        let tiled = Document::from_code(code).ok()?;
        (problem_of(&tiled) == problem_of(self.document())).then_some(tiled.placed)
    }

    fn show(&mut self, code: String, index: String, only_if_shown: bool) {
        let tiling = self.tiling_in(&code);
        if tiling.is_some() && (tiling == self.place.tiling || !only_if_shown) {
            self.place = Place { index: Some(index), code: Some(code), tiling, coloring: None };
        }
    }

    fn explain(&mut self, code: &str, coloring: Coloring) {
        if self.tiling_in(code).is_some() {
            self.place.coloring = Some(coloring);
        }
    }

    fn paint(&mut self, draft: &mut Document, touch: &Touch, notes: &mut Notes) {
        if let (Phase::Press, Some(cell)) = (touch.phase, touch.spot.cell) {
            self.tool.brush = !touch.modifiers.erases && !draft.region[cell];
        }
        touch.trail.iter().for_each(|&cell| draft.region[cell] = self.tool.brush);
        self.follow_problem(draft);
        self.note_lost_clues(draft, notes);
    }

    /// The tiling stays as it is, so that the author can go on to pick more clues from it.
    fn toggle_clue(&mut self, draft: &mut Document, cell: Point) {
        let mut tiled = self.solved();
        let Some(placement) = tiled.placement_at(cell) else { return };
        let (from, to) = match tiled.clues.contains(&placement) {
            true => (&mut tiled.clues, &mut tiled.placed),
            false => (&mut tiled.placed, &mut tiled.clues),
        };
        from.retain(|&other| other != placement);
        to.push(placement);
        tiled.placed.sort_by_key(|placement| (placement.at, placement.piece));
        draft.clues.clone_from(&tiled.clues);
        self.follow_problem(draft);
        self.place.tiling = tiled.is_answered().then_some(tiled.placed);
    }
}

/// Whether the placed pieces are an answer that a link came with, and not a player's.
pub(super) fn holds_answer(document: &Document) -> bool {
    !document.puzzle && document.is_answered()
}

/// All that the tilings depend on.
pub(super) fn problem_of(document: &Document) -> Document {
    let mut problem = document.clone();
    problem.placed.clear();
    (problem.labels, problem.calendar) = Default::default();
    (problem.puzzle, problem.no_hints, problem.caption) = Default::default();
    problem
}

impl Tool for Tilings {
    type Document = Document;
    type Mode = Mode;
    type Place = Place;
    type Settings = Settings;
    type Edit = Edit;
    type Look = Look;
    type View = View;
    type Glance = Glance;

    fn from_code(code: &str) -> Result<Document, Error> {
        Document::from_code(code)
    }

    fn to_code(document: &Document) -> String {
        document.to_code()
    }

    fn address(document: &Document) -> String {
        let mut unsolved = document.clone();
        unsolved.placed.retain(|_| !document.puzzle);
        unsolved.to_code()
    }

    fn validate(draft: &Document) -> Result<(), Error> {
        draft.validate()
    }

    fn caption(document: &Document) -> &Caption {
        &document.caption
    }

    fn set_caption(draft: &mut Document, caption: Caption) {
        draft.caption = caption;
    }

    fn open(editor: &mut Editor, document: &Document) {
        editor.mode = if document.puzzle { Mode::Play } else { Mode::Solutions };
        editor.settings.is_author = !document.puzzle;
        editor.place = Place::default();
        editor.tool.poses.clear();
    }

    fn refresh(editor: &mut Editor) {
        if let (None, Some(code)) = (&editor.place.tiling, &editor.place.code) {
            editor.place.tiling = editor.tiling_in(code);
            if editor.place.tiling.is_none() {
                editor.place = Place::default();
            }
        }
        let document = editor.document();
        let (pieces, allowed) = (document.pieces.len(), Vec::from_iter(document.poses()));
        if editor.place == Place::default() && holds_answer(document) {
            editor.place.tiling = Some(document.placed.clone());
        }
        let poses = &mut editor.tool.poses;
        if poses.len() != pieces || poses.iter().any(|pose| !allowed.contains(pose)) {
            *poses = vec![Pose::default(); pieces];
        }
    }

    fn interrupt(&mut self) {
        self.hand = None;
    }

    fn edit(
        editor: &mut Editor,
        draft: &mut Document,
        edit: Edit,
        notes: &mut Notes,
    ) -> Result<(), Error> {
        editor.apply(draft, edit, notes)
    }

    fn look(editor: &mut Editor, look: Look) -> Change {
        match look {
            Look::Show(code, index) => editor.show(code, index, false),
            Look::Recognize(code, index) => editor.show(code, index, true),
            Look::Explain(code, coloring) => editor.explain(&code, coloring),
            Look::Take(piece) => {
                editor.cursor.cell = None;
                editor.take(piece);
            }
            Look::TakeNext => editor.take_next(),
            Look::Turn => editor.turn(),
            Look::Flip => editor.flip(),
            Look::Months(names) => editor.tool.months = names,
            Look::PutBack => editor.tool.hand = None,
        }
        Change::View
    }

    fn grid_size(editor: &Editor) -> (usize, usize) {
        let region = &editor.document().region;
        (region.width(), region.height())
    }

    fn locate(editor: &Editor, at: Position, canvas: Position) -> Spot {
        let layout = Layout::new(&editor.document().region, canvas.x, canvas.y);
        Spot { cell: layout.cell_at(at), ..Spot::default() }
    }

    fn hover(editor: &mut Editor, spot: Spot) -> Change {
        if editor.tool.hand.is_none() || editor.cursor.cell == spot.cell {
            return Change::Nothing;
        }
        editor.cursor.cell = spot.cell;
        Change::Glance
    }

    fn touch(
        editor: &mut Editor,
        draft: &mut Document,
        touch: &Touch,
        notes: &mut Notes,
    ) -> Change {
        if touch.phase == Phase::Press && !editor.take_hold(touch) {
            return Change::Nothing;
        }
        let has_moved =
            std::mem::replace(&mut editor.cursor.cell, touch.spot.cell) != touch.spot.cell;
        match (editor.mode, touch.phase, touch.start.cell) {
            (Mode::Set, ..) if !touch.trail.is_empty() => editor.paint(draft, touch, notes),
            (Mode::Solutions, Phase::Release, Some(cell)) if !touch.is_drag => {
                editor.toggle_clue(draft, cell);
            }
            // The right button has turned the piece, which stays in hand.
            (Mode::Play, Phase::Release, _) if !touch.modifiers.erases => {
                editor.let_go(draft, touch.is_drag);
            }
            _ => {}
        }
        match touch.phase {
            Phase::Drag if !has_moved => Change::Nothing,
            Phase::Drag => Change::Glance,
            _ => Change::View,
        }
    }

    fn view(editor: &Editor) -> View {
        View::of(editor)
    }

    fn glance(editor: &Editor) -> Glance {
        Glance::of(editor)
    }

    fn scene(editor: &Editor, canvas: Position) -> Scene {
        editor.board_scene(&Layout::new(&editor.document().region, canvas.x, canvas.y))
    }
}
