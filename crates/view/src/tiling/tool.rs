//! Where each command and each press goes.

use popomino_core::Error;
use popomino_core::internal::tiling::{Coloring, unsolved_puzzle};
use popomino_core::link::Caption;
use popomino_core::tiling::{Document, Pose};
use serde::Deserialize;
use ts_rs::TS;

use super::board::Layout;
use super::edits::Edit;
use super::facts::{holds_answer, problem_of};
use super::losses;
use super::marks::Mark;
use super::state::{Editor, Mode, Place, Settings, Tilings};
use super::view::{Glance, View};
use crate::editor::{Change, Losses, Notes, Phase, Spot, Tool, Touch};
use crate::{Position, Scene};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TilingLook")]
pub enum Look {
    /// A tiling in a CODE, with its index if it has one.
    Show(String, Option<String>),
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
    /// Points at a piece or its place, or with `None` at nothing.
    Mark(Option<Mark>),
    /// The twelve names for a calendar, in the reader's language.
    Months(Vec<String>),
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

    fn address(editor: &Editor) -> String {
        if editor.has_chosen_tiling() {
            return editor.solved().to_code();
        }
        let code = editor.document().to_code();
        unsolved_puzzle(&code).unwrap_or(code)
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

    fn losses(before: &Document, after: &Document) -> Losses {
        losses::between(before, after)
    }

    fn receive(&self, mut document: Document) -> Document {
        if let Some(today) = self.today() {
            document.bring_to(today);
        }
        document
    }

    fn open(editor: &mut Editor, document: &Document) {
        editor.mode = if document.puzzle { Mode::Play } else { Mode::Solutions };
        editor.settings.is_author = !document.puzzle;
        editor.place = Place::default();
        editor.tool.poses = vec![Pose::default(); document.pieces.len()];
    }

    fn refresh(editor: &mut Editor) {
        editor.recover_tiling();
        let document = editor.document();
        let (pieces, allowed) = (document.pieces.len(), Vec::from_iter(document.poses()));
        let poses = &mut editor.tool.poses;
        if poses.len() != pieces || poses.iter().any(|pose| !allowed.contains(pose)) {
            *poses = vec![Pose::default(); pieces];
        }
    }

    fn interrupt(&mut self) {
        self.hand = None;
    }

    fn become_part(editor: &mut Editor) {
        editor.settings.is_author = true;
    }

    fn keep_place(editor: &mut Editor, version: &Document) {
        if holds_answer(version) || problem_of(version) != problem_of(editor.document()) {
            editor.place = Place::default();
        }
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
            Look::Show(code, index) => editor.show(code, index),
            Look::Recognize(code, index) => editor.recognize(code, index),
            Look::Explain(code, coloring) => editor.explain(&code, coloring),
            Look::Take(piece) => {
                editor.cursor.cell = None;
                editor.take(piece);
            }
            Look::TakeNext => editor.take_next(),
            Look::Turn => editor.repose(Pose::turned),
            Look::Flip => editor.repose(Pose::flipped),
            Look::Mark(mark) => editor.tool.mark = mark,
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
        Spot { cell: Layout::new(editor.document(), canvas).cell_at(at), ..Spot::default() }
    }

    fn hover(editor: &mut Editor, spot: Spot) -> Change {
        if editor.tool.hand.is_none() || editor.cursor.cell == spot.cell {
            return Change::Nothing;
        }
        editor.cursor.cell = spot.cell;
        Change::Glance
    }

    fn touch(editor: &mut Editor, draft: &mut Document, touch: &Touch, _: &mut Notes) -> Change {
        if touch.phase == Phase::Press && !editor.take_hold(touch) {
            return Change::Nothing;
        }
        let has_moved =
            std::mem::replace(&mut editor.cursor.cell, touch.spot.cell) != touch.spot.cell;
        match (editor.mode, touch.phase, touch.start.cell) {
            (Mode::Set, ..) if !touch.trail.is_empty() => editor.paint(draft, touch),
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
        editor.board_scene(canvas)
    }
}
