use popomino_core::internal::Random;
use popomino_core::internal::facet::Facet;
use popomino_core::shape::{Document, Kind, Shape};

use super::editor::{Edit, Look, Mode, Settings};
use super::{Card, Editor, Inspection, Shapes};
use crate::editor::testing::{Checked, hold_the_rules, pointer};
use crate::editor::{Command, CommandOf, Modifiers, Phase};

fn editor() -> Editor {
    Editor::new(Shapes::default(), Document::default())
}

fn drawn(editor: &Editor) -> Option<String> {
    editor.document().shape().map(|shape| shape.name())
}

fn painted_cells(editor: &Editor) -> usize {
    editor.tool.pad.cells.rows().flatten().filter(|&&cell| cell).count()
}

#[test]
fn a_stroke_is_one_step_and_the_list_follows_it() {
    let mut editor = editor();
    editor.drag(&[(1, 2), (3, 2)]);
    editor.drag(&[(2, 3)]);
    assert_eq!((drawn(&editor).unwrap().as_str(), editor.document().n), ("T4", 4));
    editor.must(Command::Undo);
    assert_eq!((drawn(&editor).unwrap().as_str(), editor.document().n), ("I3", 3));
    editor.must(Command::Undo);
    assert_eq!(*editor.document(), Document::default());
}

#[test]
fn a_stroke_from_a_painted_cell_erases_and_parts_leave_the_list_alone() {
    let mut editor = editor();
    editor.drag(&[(1, 2), (4, 2)]);
    editor.drag(&[(2, 2), (2, 4)]);
    assert_eq!((drawn(&editor), editor.document().n, painted_cells(&editor)), (None, 4, 3));
}

#[test]
fn a_press_on_the_edge_leaves_the_grid_until_room_is_asked_for() {
    let mut editor = editor();
    let size = |editor: &Editor| (editor.tool.pad.cells.width(), editor.tool.pad.cells.height());
    editor.drag(&[(0, 2)]);
    assert_eq!((size(&editor), editor.tool.pad.is_cramped()), ((7, 6), true));
    editor.must(Command::Look(Look::GrowPad));
    assert_eq!((size(&editor), editor.tool.pad.is_cramped()), ((9, 6), false));
    editor.drag(&[(1, 2)]);
    assert_eq!(drawn(&editor).unwrap(), "I2");
}

#[test]
fn the_pad_grows_up_to_the_largest_drawing() {
    let mut editor = editor();
    for _ in 0..70 {
        editor.must(Command::MoveCursor(1, 0));
        editor.must(Command::Tap(Modifiers::default()));
    }
    assert_eq!(editor.tool.pad.cells.width(), Document::MAX_SIDE);
    assert_eq!(editor.document().validate(), Ok(()));
}

#[test]
fn a_cancelled_stroke_and_a_refused_edit_change_nothing() {
    let mut editor = editor();
    let at = editor.position_of((2, 2));
    for phase in [Phase::Press, Phase::Cancel, Phase::Release] {
        editor.must(pointer::<Shapes>(phase, at, false));
    }
    assert!(editor.run(Command::Edit(Edit::Resize(17))).is_err());
    assert!(!editor.status().can_undo && painted_cells(&editor) == 0);
}

#[test]
fn picking_all_keeps_the_earlier_picks() {
    let mut editor = editor();
    editor.must(Command::Mode(Mode::Pick));
    editor.must(Command::Edit(Edit::Choose("1111".into())));
    editor.must(Command::Edit(Edit::Pick(vec!["111".into(), "1111".into(), "10_11".into()])));
    let names: Vec<String> = editor.document().picked.iter().map(Shape::name).collect();
    assert_eq!(names, ["I4", "I3", "L3"]);
}

#[test]
fn a_facet_outlasts_other_edits_until_the_list_outgrows_it() {
    let mut editor = editor();
    for facet in ["tree", "tiles-plane"] {
        editor.must(Command::Edit(Edit::Facet(facet.into(), Some(true))));
    }
    editor.must(Command::Edit(Edit::Filter("mirror".into(), String::new(), String::new())));
    let mut resize = |n| editor.run(Command::Edit(Edit::Resize(n))).unwrap().notes.len();
    assert_eq!([resize(10), resize(11), resize(12)], [0, 1, 0]);
    assert_eq!(editor.document().filter.facets.names(true), ["tree"]);
    assert!(editor.run(Command::Edit(Edit::Facet("tiles-plane".into(), Some(false)))).is_err());
}

#[test]
fn the_cube_net_filter_is_let_go_at_any_other_size() {
    for (n, wanted) in [(5, true), (7, true), (7, false)] {
        let mut editor = editor();
        editor.must(Command::Edit(Edit::Resize(6)));
        editor.must(Command::Edit(Edit::Facet("cube-net".into(), Some(wanted))));
        let notes = editor.run(Command::Edit(Edit::Resize(n))).unwrap().notes;
        assert_eq!((notes.len(), editor.document().filter.facets.iter().count()), (1, 0));
    }
}

#[test]
fn the_cube_net_filter_returns_when_a_drawing_has_grown_to_six_cells() {
    let mut editor = editor();
    editor.must(Command::Edit(Edit::Resize(6)));
    editor.must(Command::Edit(Edit::Facet("cube-net".into(), Some(true))));
    let filter = editor.document().filter.clone();
    for cell in [(1, 1), (2, 1), (3, 1), (4, 1), (2, 2), (2, 3)] {
        editor.drag(&[cell]);
    }
    assert_eq!((editor.document().n, &editor.document().filter), (6, &filter));
    editor.must(Command::Edit(Edit::ClearFilter));
    editor.drag(&[(2, 3)]);
    editor.drag(&[(2, 3)]);
    assert_eq!(editor.document().filter.facets.iter().count(), 0);
}

#[test]
fn a_card_shows_a_pick_that_lies_another_way_unless_the_list_is_fixed() {
    let mut editor = editor();
    let upright = Shape::from_name("1_1_1").unwrap();
    let shown = |editor: &Editor| Card::new(editor.document(), &upright).pick;
    editor.must(Command::Mode(Mode::Pick));
    editor.must(Command::Edit(Edit::Choose("111".into())));
    assert_eq!(shown(&editor), Some(1));
    editor.must(Command::Edit(Edit::Kind("fixed".into())));
    assert_eq!(shown(&editor), None);
    editor.must(Command::Edit(Edit::Kind("free".into())));
    editor.must(Command::Edit(Edit::Choose(upright.rows())));
    assert_eq!(editor.document().picked, []);
}

#[test]
fn clearing_the_picks_is_told_and_unpicking_one_is_not() {
    let mut editor = editor();
    editor.must(Command::Edit(Edit::Pick(vec!["111".into(), "1111".into()])));
    assert!(editor.notes_on(Command::Edit(Edit::Unpick("111".into()))).is_empty());
    assert_eq!(editor.notes_on(Command::Edit(Edit::ClearPicks)), ["removed-picks"]);
}

impl Checked for Shapes {
    const MODES: &[Mode] = &[Mode::Inspect, Mode::Pick];

    fn fresh() -> Self {
        Self::default()
    }

    fn examples() -> Vec<Document> {
        let square = Document::inspecting(Shape::from_name("O4").unwrap().grid());
        vec![Document::default(), Document::new(8, Kind::Free).unwrap(), square.unwrap()]
    }

    fn any_command(_: &Editor, random: &mut Random) -> CommandOf<Self> {
        let rows = String::from(["11_11", "010_111", "111", "10_01", "nonsense"][random.below(5)]);
        let is_on = random.below(2) == 0;
        Command::Edit(match random.below(14) {
            0 => Edit::Resize(random.below(18)),
            1 => Edit::Kind(Kind::ALL[random.below(3)].name().into()),
            2 => Edit::Filter(["", "mirror"][random.below(2)].into(), "0".into(), "3x2".into()),
            3 => Edit::Plain(is_on),
            4 => Edit::Draw(rows),
            5 => Edit::ClearDrawing,
            6 => Edit::Pick(vec![rows, "1".into()]),
            7 => Edit::Unpick(rows),
            8 if is_on => Edit::ClearPicks,
            8 => return Command::Settings(Settings::default()),
            9 => return Command::Look(Look::GrowPad),
            10 if is_on => Edit::ClearFilter,
            10 | 11 => {
                let facet = Facet::ALL[random.below(Facet::COUNT)];
                Edit::Facet(facet.name().into(), [None, Some(true), Some(false)][random.below(3)])
            }
            _ => Edit::Choose(rows),
        })
    }

    fn assert_words_fit(editor: &Editor) {
        assert_eq!(Inspection::of(editor.document()).cells, painted_cells(editor));
    }

    /// The nearest that Shapes has to a line is its picks, which only unpicking shortens.
    fn assert_nothing_destroyed(before: &Document, editor: &Editor, was_move: bool) {
        assert!(!was_move || editor.document().picked.starts_with(&before.picked));
    }

    fn is_move(_: &Editor, command: &CommandOf<Self>) -> bool {
        matches!(command, Command::Edit(Edit::Pick(_) | Edit::Draw(_)) | Command::Pointer(_))
    }

    fn assert_unspoiled(editor: &Editor, friend: &Editor) {
        assert_eq!(friend.document(), editor.document(), "a list has no secret");
    }

    fn possessions(document: &Document) -> Vec<usize> {
        vec![document.picked.len(), document.drawing.iter().count()]
    }

    fn erases_by_hand(_: &Editor, command: &CommandOf<Self>) -> bool {
        let is_press = matches!(command, Command::Pointer(_) | Command::Tap(_));
        is_press || matches!(command, Command::Edit(Edit::Unpick(_) | Edit::Choose(_)))
    }

    fn going_back_and_previewing(_: &Editor) -> Vec<CommandOf<Self>> {
        vec![Command::Look(Look::GrowPad)]
    }

    /// Picks that a kind of list makes alike stay apart.
    fn assert_keeps_what_was_given(before: &Document, command: &CommandOf<Self>, editor: &Editor) {
        if let Command::Edit(Edit::Kind(_) | Edit::Filter(..) | Edit::Resize(_)) = command {
            let after = editor.document();
            assert_eq!((&after.picked, &after.drawing), (&before.picked, &before.drawing));
        }
    }
}

#[test]
fn random_commands_keep_the_rules() {
    hold_the_rules::<Shapes>();
}
