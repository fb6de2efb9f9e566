//! The editor as a page of a lesson.

use super::*;

fn page(code: &str) -> Editor {
    let mut editor = opened(code);
    editor.must(Command::BecomePart);
    editor
}

#[test]
fn the_caption_and_the_crop_outlast_the_board() {
    let mut editor = page(&painting(TWO_CHAIN).code());
    editor.must(Command::Caption("Look here".into()));
    editor.make(Edit::Crop(true));
    for command in [Command::Edit(Edit::Random(1)), Command::Visit(PUZZLE.into())] {
        editor.must(command);
        assert_eq!(editor.status().caption, "Look here");
        assert!(editor.words().is_cropped && !editor.status().is_visiting);
    }
    editor.must(Command::Caption(String::new()));
    assert_eq!(editor.status().caption, "");
}

#[test]
fn an_example_that_was_made_a_page_is_played_on() {
    let mut editor = page(example::CODE);
    let board = editor.document().start.board.clone();
    editor.must(Command::Mode(Mode::Play));
    assert_eq!(editor.tool.player.document().board, board);
    editor.make_moves("1N");
    assert_eq!(editor.document().start.board, board);
}

#[test]
fn another_version_is_shown_at_the_move_that_differs() {
    let mut editor = page(&playing("......", "RG BY").code()).after("1N");
    let earlier = editor.code();
    editor.make_moves("2N");
    for (version, moves) in [(earlier, 1), (editor.code(), 2)] {
        editor.must(Command::ShowVersion(version));
        assert_eq!((editor.mode, editor.progress().moves), (Mode::Play, moves));
    }
}

#[test]
fn the_whole_is_told_which_edits_amend_the_last() {
    let mut editor = page(PUZZLE);
    let keys = [Command::Caption("a".into()), Command::AmendCaption("ab".into())];
    assert_eq!(keys.map(|key| editor.run(key).unwrap().amends), [false, true]);
    assert!(!editor.status().can_undo && editor.settings.is_author);
}
