//! Nothing of the user's goes without a word.

use super::*;

/// A game of two lines, with a note.
fn studied() -> Editor {
    let mut editor = playing("Y.....", "RG BY RG").after("1N 2N");
    editor.make(Edit::Note("Flat.".into()));
    editor.see(Look::Back);
    editor.make_moves("3N");
    editor
}

#[test]
fn a_new_game_or_board_says_what_went_with_the_old_one() {
    for edit in [Edit::Retry, Edit::Deal(1, 3), Edit::Queue("YY".into()), Edit::ContinueHere] {
        let mut editor = studied();
        let notes = editor.notes_on(Command::Edit(edit));
        assert_eq!(notes, ["removed-moves", "removed-variations", "removed-notes"]);
        assert!(editor.notes_on(Command::Undo).is_empty());
        assert_eq!(editor.document(), studied().document());
    }
}

#[test]
fn a_move_that_is_deleted_on_purpose_is_told_too() {
    let notes = studied().run(Command::Edit(Edit::DeleteMove)).unwrap().notes;
    let sentences = Vec::from_iter(notes.iter().map(ToString::to_string));
    assert_eq!(sentences, ["Moves removed: 1.", "Variations removed: 1."]);
}

#[test]
fn clearing_a_board_is_told_but_erasing_by_hand_is_not() {
    let mut editor = painting(TWO_CHAIN);
    editor.must(Command::Caption("Two".into()));
    assert_eq!(editor.notes_on(Command::Edit(Edit::Clear)), ["removed-cells", "removed-caption"]);
    editor.must(Command::Undo);
    editor.settings.brush = ".".into();
    for command in [Command::Tap(Default::default()), Command::Caption(String::new())] {
        assert!(editor.notes_on(command).is_empty());
    }
    assert_eq!(editor.document().start.board, board("G.....\nRGG...\n.RRG.."));
}
