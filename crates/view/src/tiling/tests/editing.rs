use popomino_core::tiling::Document;
use popomino_core::{Grid, Message, Point, Random};

use super::editor::{Look, Mode, Settings, problem_of};
use super::edits::Edit;
use super::rules::{Freedom, Goal};
use super::tests::{rectangle, solved};
use super::view::View;
use super::{Editor, Tilings, quick_search};
use crate::editor::testing::{Checked, hold_the_five_rules, pointer};
use crate::editor::{Command, CommandOf, Phase, Tool};
use crate::{Figure, Ink, Position};

fn editor_in(mode: Mode, document: Document) -> Editor {
    let mut editor = Editor::new(Tilings::default(), document);
    editor.must(Command::Mode(mode));
    editor
}

fn view(editor: &Editor) -> View {
    Tilings::view(editor)
}

fn drag_from_tray(editor: &mut Editor, piece: usize, cell: (usize, usize)) {
    editor.must(Command::Look(Look::Take(piece)));
    editor.must(pointer::<Tilings>(Phase::Hover, editor.position_of(cell), true));
    editor.must(Command::Edit(Edit::LetGo(true)));
}

#[test]
fn a_stroke_skips_no_cell_and_is_one_step() {
    let mut editor = editor_in(Mode::Set, Document::default());
    editor.drag(&[(0, 0), (9, 0)]);
    assert_eq!(view(&editor).area, 50);
    editor.must(Command::Undo);
    assert_eq!(*editor.document(), Document::default());
}

#[test]
fn a_piece_that_does_not_fit_stays_in_hand_to_be_turned() {
    let mut editor = editor_in(Mode::Play, rectangle(1, 3, "I3"));
    drag_from_tray(&mut editor, 0, (0, 1));
    assert_eq!((view(&editor).held, Tilings::glance(&editor).held_fits), (Some(0), false));
    editor.must(Command::Look(Look::Turn));
    editor.drag(&[(0, 2)]);
    assert!(view(&editor).complete);
    assert!(!editor.take(0));
}

#[test]
fn a_piece_in_hand_is_drawn_above_the_place_where_it_would_lie() {
    let corner_and_alpha = |editor: &Editor| {
        let scene = Tilings::scene(editor, Position::new(400.0, 400.0));
        let piece = scene.items.iter().find(|item| item.paint.ink == Ink::Blue).unwrap();
        let Figure::Polygon { loops, .. } = &piece.figure else { panic!("{piece:?}") };
        (loops[0][0], piece.paint.alpha)
    };
    let mut editor = editor_in(Mode::Play, rectangle(4, 4, "O4:4"));
    drag_from_tray(&mut editor, 0, (1, 1));
    let (laid, laid_alpha) = corner_and_alpha(&editor);
    editor.drag(&[(1, 1)]);
    let (held, held_alpha) = corner_and_alpha(&editor);
    assert!(held.y < laid.y - 10.0 && held_alpha < 0.7 * laid_alpha);
}

#[test]
fn gaps_alone_are_no_tiling() {
    let mut editor = editor_in(Mode::Play, rectangle(3, 3, "O4"));
    editor.must(Command::Edit(Edit::Goal(Goal::LeaveGaps)));
    assert!(view(&editor).leaves_gaps);
    editor.must(Command::Edit(Edit::RemovePiece(None)));
    assert!(!view(&editor).complete);
    let found = quick_search(editor.document(), 1000).unwrap();
    assert_eq!((found.tilings.len(), found.obstacle.unwrap().code()), (0, "tiling-short"));
}

#[test]
fn a_tap_on_any_cell_of_a_gap_lays_the_piece_that_fills_it() {
    let mut document = rectangle(7, 7, "F5");
    let gap: Vec<Point> =
        document.pieces[0].shape.cells().flat_map(|own| own.offset(2, 2)).collect();
    document.region = Grid::from_fn(7, 7, |cell| gap.contains(&cell));
    for cell in gap {
        let mut editor = editor_in(Mode::Play, document.clone());
        editor.must(Command::Look(Look::Take(0)));
        editor.must(Command::Edit(Edit::LetGo(false)));
        assert_eq!(editor.held(), None, "a piece that is tapped in the tray is not on the board");
        editor.drag(&[(cell.x, cell.y)]);
        assert!(view(&editor).complete, "{cell:?}");
    }
}

#[test]
fn a_lifted_piece_goes_back_or_to_the_tray() {
    let mut editor = editor_in(Mode::Play, rectangle(4, 2, "O4:2"));
    drag_from_tray(&mut editor, 0, (0, 0));
    editor.drag(&[(1, 1)]);
    assert_eq!(view(&editor).placed, 0);
    editor.must(Command::Look(Look::PutBack));
    assert_eq!(view(&editor).placed, 1);
    editor.must(pointer::<Tilings>(Phase::Press, editor.position_of((1, 1)), false));
    editor.must(pointer::<Tilings>(Phase::Release, Position::new(-50.0, -50.0), true));
    assert_eq!((view(&editor).placed, view(&editor).held), (0, None));
}

#[test]
fn a_clue_is_picked_from_the_tiling_and_cannot_be_moved() {
    let mut editor = editor_in(Mode::Solutions, solved(Document::default()));
    editor.drag(&[(4, 3)]);
    assert_eq!((view(&editor).clues, view(&editor).complete), (1, true));
    editor.must(Command::Mode(Mode::Play));
    editor.drag(&[(4, 3)]);
    assert_eq!(view(&editor).held, None);
    assert_eq!((editor.shared(true).clues.len(), editor.shared(true).placed.len()), (1, 0));
}

#[test]
fn undoing_a_clue_goes_back_to_the_tiling_that_it_was_picked_from() {
    let mut editor = editor_in(Mode::Solutions, Document::default());
    editor.must(Command::Look(Look::Show(solved(Document::default()).to_code(), "69".into())));
    editor.drag(&[(4, 3)]);
    editor.must(Command::Undo);
    assert_eq!((view(&editor).index, view(&editor).complete), (Some("69".into()), true));
}

#[test]
fn a_colouring_is_drawn_until_the_problem_changes() {
    let document = rectangle(6, 6, "I4:any");
    let coloring = quick_search(&document, 1_000_000).unwrap().coloring.unwrap();
    let digits = |editor: &Editor| {
        let scene = Tilings::scene(editor, Position::new(300.0, 300.0));
        scene.items.iter().filter(|item| matches!(item.figure, Figure::Text { .. })).count()
    };
    let mut editor = editor_in(Mode::Set, document.clone());
    editor.must(Command::Look(Look::Explain(document.to_code(), coloring)));
    assert_eq!(digits(&editor), 36);
    editor.drag(&[(0, 0)]);
    assert_eq!(digits(&editor), 0);
}

#[test]
fn clues_are_never_lost_in_silence() {
    let mut all_clues = solved(Document::default());
    all_clues.clues = std::mem::take(&mut all_clues.placed);
    let mut editor = editor_in(Mode::Set, all_clues.clone());
    let refusal = editor.run(Command::Edit(Edit::Freedom(Freedom::TurnOnly))).unwrap_err();
    assert_eq!((refusal.code(), editor.document()), ("clues-flipped", &all_clues));
    let notes = editor.run(Command::Edit(Edit::Resize(9, 6))).unwrap().notes;
    assert_eq!(notes.iter().map(Message::code).collect::<Vec<_>>(), ["clues-lost"]);
}

#[test]
fn a_tiling_of_an_earlier_problem_is_not_shown() {
    let mut editor = editor_in(Mode::Solutions, Document::default());
    editor.must(Command::Edit(Edit::Freedom(Freedom::TurnOnly)));
    editor.must(Command::Look(Look::Show(solved(Document::default()).to_code(), "0".into())));
    assert!(!view(&editor).has_tiling);
}

impl Checked for Tilings {
    const MODES: &[Mode] = &[Mode::Set, Mode::Solutions, Mode::Play, Mode::Play];

    fn fresh() -> Self {
        Self::default()
    }

    fn examples() -> Vec<Document> {
        let mut puzzle = rectangle(3, 6, "I2:any,L3:2");
        puzzle.puzzle = true;
        vec![rectangle(4, 4, "L3:2,I2:any,S4"), solved(rectangle(2, 4, "I2:any")), puzzle]
    }

    fn any_command(editor: &Editor, random: &mut Random) -> CommandOf<Self> {
        let (a, b) = (random.below(5), random.below(7));
        Command::Edit(match random.below(28) {
            0 => Edit::Freedom([Freedom::TurnAndFlip, Freedom::TurnOnly, Freedom::AsGiven][a % 3]),
            1 => Edit::Resize(a + 1, b),
            2 => Edit::Supply(Some(a), b.to_string()),
            3 => Edit::RemovePiece(Some(a)),
            4 => Edit::AddPiece(["L3", "I2", "S4", "I1", "Q9"][a].into()),
            5 => [
                Edit::FixPlaced,
                Edit::ClearClues,
                Edit::StartOver,
                Edit::Fill(true),
                Edit::PutAway,
            ][a]
                .clone(),
            6 => Edit::Goal([Goal::Cover, Goal::UseAll, Goal::LeaveGaps, Goal::Fit][a % 4]),
            26 => {
                [Edit::TurnPiece(b), Edit::Labels("a . b".into()), Edit::Date(a, b)][a % 3].clone()
            }
            7 => Edit::OfferHints(a > 1),
            8 => Edit::Puzzle(a > 1),
            9 => Edit::Region(["##\n##\n##", "A#\nA#\nBB"][a % 2].into()),
            10 => Edit::Pieces("I2:any".into(), a > 1),
            11 | 12 => Edit::LetGo(a > 1),
            13 => return Command::Settings(Settings { is_author: a > 1 }),
            14..=17 => return Command::Look(first_tiling(editor)),
            18..=21 => {
                return Command::Look(
                    [Look::Turn, Look::Flip, Look::PutBack, Look::Take(b), Look::Take(0)][a]
                        .clone(),
                );
            }
            _ => return Command::Look(Look::TakeNext),
        })
    }

    fn assert_words_fit(editor: &Editor) {
        let (view, on_screen) = (view(editor), editor.on_screen());
        assert_eq!(on_screen.validate(), Ok(()));
        assert_eq!((view.placed, view.complete), (on_screen.placed.len(), on_screen.is_complete()));
        assert!(!view.has_tiling || editor.solved().is_answered(), "a tiling of another problem");
        assert!(editor.mode == Mode::Play || view.held.is_none());
    }

    /// Laying or lifting a piece moves that one alone, and leaves the problem as it is.
    fn assert_nothing_destroyed(before: &Document, editor: &Editor, was_move: bool) {
        let after = editor.document();
        if was_move && before.puzzle {
            assert!(before.placed.iter().filter(|old| !after.placed.contains(old)).count() <= 1);
        }
        assert!(!was_move || problem_of(before) == problem_of(after));
    }

    fn is_move(editor: &Editor, command: &CommandOf<Self>) -> bool {
        let is_press = matches!(command, Command::Pointer(_) | Command::Tap(_));
        editor.mode == Mode::Play && (is_press || matches!(command, Command::Edit(Edit::LetGo(_))))
    }

    fn assert_unspoiled(editor: &Editor, friend: &Editor) {
        assert_eq!(problem_of(friend.document()), problem_of(editor.document()));
        if editor.document().puzzle {
            assert_eq!((friend.mode, view(friend).placed), (Mode::Play, 0));
            assert!(!friend.settings.is_author);
        }
    }
}

/// What the page's solver would send.
fn first_tiling(editor: &Editor) -> Look {
    let mut tiled = problem_of(editor.document());
    let Some(placed) = quick_search(&tiled, 200).unwrap().tilings.pop() else { return Look::Turn };
    tiled.placed = placed;
    Look::Show(tiled.to_code(), "0".into())
}

#[test]
fn random_commands_keep_the_five_rules() {
    hold_the_five_rules::<Tilings>();
}

#[test]
fn allowing_turns_merges_the_bars_and_keeps_the_clue_where_it_is() {
    let mut editor = editor_in(Mode::Set, Document::default());
    editor.must(Command::Edit(Edit::Freedom(Freedom::AsGiven)));
    editor.must(Command::Edit(Edit::Pieces("##\n\n#\n#".into(), true)));
    editor.must(Command::Edit(Edit::Region("A##\nA##".into())));
    assert_eq!(view(&editor).pieces.len(), 2);
    editor.must(Command::Edit(Edit::Freedom(Freedom::TurnOnly)));
    let merged = view(&editor);
    assert_eq!((merged.pieces[0].count, &*merged.text), (Some(2), "I##\nI##"));
    let refusal = editor.run(Command::Edit(Edit::Freedom(Freedom::AsGiven))).unwrap_err();
    assert_eq!(refusal.code(), "clues-turned");
}
