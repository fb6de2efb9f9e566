use popomino_core::Point;
use popomino_core::chain::{Mark, sites};

use super::*;

fn with_brush(editor: &mut Editor, brush: &str, inserts: bool) {
    editor.settings.brush = brush.into();
    editor.settings.inserts = inserts;
}

fn painted(editor: &Editor) -> &Board {
    &editor.document().start.board
}

fn edited(rows: &str, edit: Edit) -> Board {
    let mut editor = painting(rows);
    editor.make(edit);
    let after = painted(&editor).clone();
    editor.must(Command::Undo);
    assert_eq!(*painted(&editor), board(rows), "the edit is one undo step");
    after
}

#[test]
fn a_fast_stroke_skips_no_cell_and_is_one_undo_step() {
    let mut editor = painting("......");
    editor.drag(&[(0, 12), (5, 12)]);
    assert_eq!(*painted(&editor), board("RRRRRR"));
    editor.must(Command::Undo);
    assert!(painted(&editor).is_empty());
}

#[test]
fn inserting_pushes_a_column_up_once_and_deleting_pulls_it_down() {
    let mut editor = painting("G.....\nBY....");
    with_brush(&mut editor, "R", true);
    editor.drag(&[(0, 11), (0, 12), (1, 12)]);
    assert_eq!(*painted(&editor), board("G.....\nRY....\nBR...."));
    with_brush(&mut editor, ".", true);
    editor.drag(&[(0, 12)]);
    assert_eq!(*painted(&editor), board("GY....\nRR...."));
}

#[test]
fn a_stroke_that_starts_on_a_mark_takes_marks_off() {
    let mut editor = painting("RG....");
    with_brush(&mut editor, "ring", false);
    editor.drag(&[(0, 12), (2, 12)]);
    editor.drag(&[(1, 12), (3, 12)]);
    assert_eq!(editor.document().start.presentation.marks, [(Point::new(0, 12), Mark::Ring)]);
}

#[test]
fn whole_board_edits_do_what_they_say() {
    let rows = "B.....\n......\nRG...Y";
    assert_eq!(edited(rows, Edit::Mirror), board(".....B\n......\nY...GR"));
    assert_eq!(edited(rows, Edit::Shift(1, 0)), board(".B....\n......\nYRG..."));
    assert_eq!(edited(rows, Edit::Shift(0, 1)), board("B.....\n......"));
    assert_eq!(edited(rows, Edit::SwapColors('R', 'B')), board("R.....\n......\nBG...Y"));
}

#[test]
fn a_random_board_is_settled_and_repeatable() {
    let dealt = edited("......", Edit::Random(7));
    assert!(dealt.falls().is_empty() && dealt.pieces().count() >= 36);
    assert_eq!(edited("......", Edit::Random(7)), dealt);
    assert_ne!(edited("......", Edit::Random(8)), dealt);
}

#[test]
fn a_new_board_drops_what_spoke_of_the_old_one() {
    let other = Document::new(board(TWO_CHAIN)).to_code();
    let mut editor = playing("RG....", "RG").after("3N");
    editor.must(Command::Caption("Old words".into()));
    editor.make(Edit::Board(other));
    assert_eq!(editor.document(), playing(TWO_CHAIN, "RG").document());
}

#[test]
fn in_paint_a_new_board_is_no_longer_the_puzzles() {
    let other = Document::new(board(TWO_CHAIN)).to_code();
    for edit in [Edit::Clear, Edit::Random(1), Edit::Board(other)] {
        let mut editor = opened(PUZZLE).in_mode(Mode::Paint);
        editor.make(edit);
        assert_eq!(editor.code(), Document::new(painted(&editor).clone()).to_code());
    }
}

#[test]
fn paint_answers_for_the_board_alone_whatever_follows_it() {
    let game = sites::import("https://ishikawapuyo.net/simu/ps.html?_0000").unwrap().document;
    for code in [PUZZLE, &game.to_code()] {
        let mut editor = opened(code).in_mode(Mode::Paint);
        with_brush(&mut editor, "G", false);
        editor.drag(&[(5, 12), (5, 9)]);
        assert_eq!((editor.progress().outcome.chains, editor.words().playback.moves), (1, 0));
        assert!(editor.words().queue.pairs > 0, "what follows is still there, and is mentioned");
    }
}

#[test]
fn each_piece_shows_the_step_that_pops_it() {
    let mut editor = painting("G....B\n......\nRGG...\nRRRG..");
    assert_eq!(editor.numbers(), "21221112");
    editor.make(Edit::ShowNumbers(false));
    assert_eq!(editor.numbers(), "");
}

#[test]
fn a_frame_depends_on_the_time_alone() {
    let mut editor = painting(TWO_CHAIN);
    let mut frame_at = |time| {
        editor.see(Look::Seek(time));
        Chains::scene(&editor, CANVAS)
    };
    let forward: Vec<_> = (0..2000).step_by(50).map(&mut frame_at).collect();
    assert_ne!(forward[0], forward[5]);
    assert!((0..40).rev().all(|index| frame_at(index * 50) == forward[index as usize]));
}

#[test]
fn continuing_takes_the_board_on_screen() {
    let mut editor = painting(TWO_CHAIN);
    editor.see(Look::Seek(700));
    editor.make(Edit::ContinueHere);
    assert_eq!(*painted(&editor), board("GGGG.."));
}

#[test]
fn painting_on_a_later_step_changes_the_piece_that_is_seen_there() {
    let mut editor = painting(TWO_CHAIN);
    editor.see(Look::Seek(editor.words().playback.stops[1]));
    with_brush(&mut editor, ".", false);
    editor.drag(&[(0, 12)]);
    assert_eq!(*painted(&editor), board(".GGG.."));
    editor.must(Command::Undo);
    assert_eq!(*painted(&editor), board(TWO_CHAIN));
}

#[test]
fn a_swipe_scrolls_over_a_board_that_was_received_or_watched() {
    let scrolls = |editor: &Editor| Chains::glance(editor).swipe_scrolls;
    assert!(!scrolls(&painting("......")));
    let mut editor = painting(TWO_CHAIN);
    assert!(scrolls(&editor) && editor.status().is_untouched);
    editor.drag(&[(5, 12)]);
    assert!(!scrolls(&editor));
    editor.see(Look::Seek(u32::MAX));
    assert!(scrolls(&editor));
}

#[test]
fn the_glance_follows_a_chain_step_by_step_and_says_when_it_has_played() {
    let mut editor = painting(TWO_CHAIN);
    let stops = editor.words().playback.stops;
    let glances = [0, 1, stops[1], stops[1] + 1, stops[2]].map(|time| {
        editor.see(Look::Seek(time));
        let Progress { steps, has_played, has_ended, .. } = editor.progress();
        assert_eq!(has_played, has_ended);
        (steps, has_played)
    });
    assert_eq!(glances, [(0, false), (1, false), (1, false), (2, false), (2, true)]);
}
