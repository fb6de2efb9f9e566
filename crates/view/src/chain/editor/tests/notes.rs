//! Notes on moves, and the move at which a link opens.

use super::*;

/// Three moves, each with its number for a note. The link opens at the second.
fn annotated() -> Editor {
    let mut editor = playing("Y.....", "RR GG BB");
    for (placement, note) in [("12", "1"), ("34", "2"), ("56", "3")] {
        editor.make_moves(placement);
        editor.make(Edit::Note(note.into()));
    }
    editor.see(Look::GoTo(Some(1)));
    editor.make(Edit::OpenHere(true));
    editor
}

fn notes_and_opening(editor: &Editor) -> (String, usize) {
    let Study { tree, at, .. } = editor.document();
    (tree.moves().iter().map(|each| each.note.as_str()).collect(), *at)
}

#[test]
fn a_link_opens_at_its_move() {
    let friend = opened(&annotated().code());
    assert_eq!((friend.progress().moves, friend.words().game.note.as_str()), (2, "2"));
}

#[test]
fn notes_stay_with_their_moves_and_the_opening_stays_in_the_main_line() {
    let cases = [
        (Edit::Mirror, "123", 2),
        (Edit::SwapColors('R', 'G'), "123", 2),
        (Edit::DeleteMove, "1", 1),
        (Edit::Queue("RR BB".into()), "1", 1),
        (Edit::ContinueHere, "3", 0),
        (Edit::Retry, "", 0),
    ];
    for (edit, notes, at) in cases {
        let mut editor = annotated();
        editor.make(edit.clone());
        assert_eq!(notes_and_opening(&editor), (notes.into(), at), "{edit:?}");
    }
    let mut editor = annotated();
    editor.see(Look::GoTo(None));
    editor.make_moves("6N");
    editor.make(Edit::Promote);
    assert_eq!(notes_and_opening(&editor), ("123".into(), 1));
}

#[test]
fn typing_is_one_step_of_undo_or_none_if_it_ends_where_it_began() {
    let mut editor = annotated();
    for (last, after_undo) in [("2ab", 2), ("2", 0)] {
        editor.make(Edit::Note("2a".into()));
        editor.must(Command::Amend(Edit::Note(last.into())));
        editor.must(Command::Undo);
        assert_eq!(notes_and_opening(&editor), ("123".into(), after_undo));
    }
}

#[test]
fn typing_on_from_where_it_began_leaves_the_step_before_it_alone() {
    let mut editor = annotated();
    editor.make(Edit::Note("2a".into()));
    for text in ["2", "2b"] {
        editor.must(Command::Amend(Edit::Note(text.into())));
    }
    editor.must(Command::Undo);
    assert_eq!(notes_and_opening(&editor), ("123".into(), 2));
}

#[test]
fn a_key_in_a_note_neither_copies_the_game_nor_revises_its_list() {
    let mut editor = annotated();
    let revision = editor.words().game.revision;
    editor.make(Edit::Note("2a".into()));
    let moves = editor.document().tree.moves().as_ptr();
    let reply = editor.run(Command::Amend(Edit::Note("2ab".into()))).unwrap();
    assert_eq!((reply.change, editor.document().tree.moves().as_ptr()), (Change::Typing, moves));
    let game = editor.words().game;
    assert_eq!((game.note.as_str(), game.revision), ("2ab", revision));
}

#[test]
fn stepping_revises_the_list_only_on_leaving_a_note_that_was_typed() {
    let mut editor = annotated();
    editor.make(Edit::Note("2a".into()));
    let revision = editor.words().game.revision;
    for look in [Look::Back, Look::Forward, Look::GoTo(Some(2)), Look::GoTo(None)] {
        editor.see(look);
        assert_eq!(editor.words().game.revision, revision + 1);
    }
    editor.make(Edit::SwapColors('R', 'G'));
    assert_eq!(editor.words().game.revision, revision + 2);
}

#[test]
fn a_note_past_the_limit_is_refused_and_the_old_one_stays() {
    let mut editor = annotated();
    editor.make(Edit::Note("2a".into()));
    for command in [Command::Amend, Command::Edit] {
        let refusal = editor.run(command(Edit::Note("連".repeat(501)))).unwrap_err();
        assert_eq!((refusal.code(), editor.words().game.note.as_str()), ("note-too-long", "2a"));
    }
}

#[test]
fn a_puzzles_address_has_no_notes() {
    let mut editor = opened(PUZZLE).after("23");
    editor.make(Edit::Note("Now 34.".into()));
    editor.make(Edit::OpenHere(true));
    assert_eq!(editor.address(), PUZZLE);
}

#[test]
fn the_next_page_goes_on_from_the_move_in_view() {
    let next = playing("R.....\nYRGG..", "BB");
    assert_eq!(annotated().onward(), next.code());
}
