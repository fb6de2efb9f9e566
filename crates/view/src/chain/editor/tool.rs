//! Chains as a tool of the shared editor.

use popomino_core::chain::{MoveTree, Study};
use popomino_core::link::Caption;
use popomino_core::{Error, Point};

use super::edit::{Edit, board_alone};
use super::look::Look;
use super::place::{Line, Place, last_move};
use super::play::has_pairs;
use super::state::{Chains, Editor, Mode, Settings};
use super::view::{Glance, View};
use crate::chain::example::is_example;
use crate::chain::study::unspoiled_code;
use crate::editor::{Change, Losses, Notes, Possession, Spot, Tool, Touch};
use crate::{Position, Scene};

impl Tool for Chains {
    type Document = Study;
    type Mode = Mode;
    type Place = Place;
    type Settings = Settings;
    type Edit = Edit;
    type Look = Look;
    type View = View;
    type Glance = Glance;

    fn from_code(code: &str) -> Result<Study, Error> {
        Study::from_code(code)
    }

    fn to_code(study: &Study) -> String {
        study.to_code()
    }

    fn address(editor: &Editor) -> String {
        unspoiled_code(editor.document())
    }

    fn validate(draft: &Study) -> Result<(), Error> {
        Ok(draft.validate()?)
    }

    fn caption(study: &Study) -> &Caption {
        &study.start.caption
    }

    fn set_caption(draft: &mut Study, caption: Caption) {
        draft.start.caption = caption;
    }

    fn losses(before: &Study, after: &Study) -> Losses {
        let is_own = |kind| kind != Possession::Cells || !is_example(&before.start.board);
        let counts = tally(before).into_iter().zip(tally(after));
        let lost = counts.filter(|&((kind, had), (_, has))| has < had && is_own(kind));
        lost.map(|((kind, had), (_, has))| (kind, had - has)).collect()
    }

    fn open(editor: &mut Editor, Study { start, tree, at, .. }: &Study) {
        let (line, is_puzzle) = (tree.line(None), start.goal.is_some());
        // A game opens where its author says, while a puzzle is carried on with.
        let moves = if is_puzzle { line.len() } else { *at };
        editor.place = Place { line: Line(line), moves, seed: editor.tool.first_seed };
        editor.mode = if is_puzzle || has_pairs(start) { Mode::Play } else { Mode::Paint };
        editor.settings.is_author = !is_puzzle;
        editor.settings.practice = None;
        editor.settings.is_halted = false;
        editor.cursor.cell = Some(Point::new(0, start.board.height() - 1));
    }

    fn refresh(editor: &mut Editor) {
        let start = &editor.document().start;
        match editor.mode {
            Mode::Paint => editor.show(board_alone(start)),
            Mode::Puzzle => editor.show(start.clone()),
            Mode::Play => editor.show_place(),
        }
        if std::mem::take(&mut editor.tool.is_fresh) {
            editor.tool.player.play_latest();
        }
        editor.revise_move_list();
    }

    fn interrupt(&mut self) {
        self.stroke = None;
        self.is_fresh = false;
        self.just_made = None;
    }

    fn become_part(editor: &mut Editor) {
        editor.settings.is_author = true;
        if editor.document().start.goal.is_some() {
            editor.mode = Mode::Puzzle;
        }
    }

    fn fit_into_whole(part: &Study, opened: &mut Study) {
        opened.start.presentation.cropped |= part.start.presentation.cropped;
    }

    /// A line that has come back is shown.
    fn keep_place(editor: &mut Editor, Study { tree, .. }: &Study) {
        let shown = &editor.document().tree;
        let is_new = |&leaf: &usize| last_move(shown, &tree.line(Some(leaf))).is_none();
        match tree.leaves().find(is_new) {
            Some(leaf) => editor.place.go_to(tree, Some(leaf)),
            None => editor.place.stay_in(tree),
        }
    }

    fn edit(
        editor: &mut Editor,
        draft: &mut Study,
        edit: Edit,
        _: &mut Notes,
    ) -> Result<(), Error> {
        editor.apply(draft, edit)
    }

    fn retype(&self, place: &Place, Study { tree, .. }: &mut Study, edit: &Edit) -> bool {
        let Edit::Note(text) = edit else { return false };
        let is_plain = self.overlay.solution.is_none() && self.just_made.is_none();
        let fits = text.chars().count() <= MoveTree::MAX_NOTE;
        match last_move(tree, place.moves_made()) {
            Some(index) if is_plain && fits && tree.moves()[index].note != *text => {
                tree.set_note(index, text);
                true
            }
            _ => false,
        }
    }

    fn look(editor: &mut Editor, look: Look) -> Change {
        editor.look(look)
    }

    fn grid_size(editor: &Editor) -> (usize, usize) {
        let board = &editor.document().start.board;
        (board.width(), board.height())
    }

    fn locate(editor: &Editor, at: Position, canvas: Position) -> Spot {
        let layout = editor.tool.player.layout(canvas);
        Spot { cell: layout.hit(at), exact: Position::new(at.x / layout.cell, at.y / layout.cell) }
    }

    fn hover(editor: &mut Editor, spot: Spot) -> Change {
        editor.aim_by_hovering(spot)
    }

    fn touch(editor: &mut Editor, draft: &mut Study, touch: &Touch, notes: &mut Notes) -> Change {
        match editor.mode {
            _ if editor.settings.is_halted => Change::Nothing,
            Mode::Paint | Mode::Puzzle => editor.paint(draft, touch, notes),
            Mode::Play => editor.play(draft, touch),
        }
    }

    fn view(editor: &Editor) -> View {
        View::of(editor)
    }

    fn glance(editor: &Editor) -> Glance {
        Glance::of(editor)
    }

    fn scene(editor: &Editor, canvas: Position) -> Scene {
        super::draw::scene(editor, canvas)
    }
}

fn tally(Study { start, tree, .. }: &Study) -> [(Possession, usize); 8] {
    [
        (Possession::Moves, tree.moves().len()),
        (Possession::Variations, tree.leaves().skip(1).count()),
        (Possession::Notes, tree.moves().iter().filter(|each| !each.note.is_empty()).count()),
        (Possession::Cells, start.board.pieces().count()),
        (Possession::Marks, start.presentation.marks.len()),
        (Possession::Pairs, start.moves().count()),
        (Possession::Goal, start.goal.is_some().into()),
        (Possession::Answer, (!start.answer.is_empty()).into()),
    ]
}
