//! The coach's ghosts and lines.

use super::*;

#[test]
fn a_kept_line_is_one_step_of_undo_and_leaves_the_game_as_it_was() {
    let mut editor = playing("......", "RG BY RG BY").after("1N 2N 3N");
    let before = editor.code();
    editor.make(Edit::KeepLine(line("1N 56 6S"), "Better.".into()));
    assert_eq!(editor.lines(), ["1N 2N 3N", "1N 56 6S"]);
    let in_view = &editor.document().tree.moves()[editor.words().game.current.unwrap()];
    assert_eq!((in_view.placement.to_string().as_str(), in_view.note.as_str()), ("56", "Better."));
    editor.must(Command::Undo);
    assert_eq!(editor.code(), before);
}

#[test]
fn ghosts_go_with_the_position_that_they_were_for() {
    let mut editor = playing("......", "RG BY RG").after("1N");
    let (bare, time) = (editor.figures().len(), editor.progress().time);
    editor.see(Look::Advise(line("2N 34 6S")));
    assert!(editor.figures().len() > bare);
    editor.see(Look::Seek(0));
    editor.see(Look::Seek(time));
    assert_eq!(editor.figures().len(), bare);
}

#[test]
fn a_ghost_that_would_overlap_a_better_one_is_left_out() {
    let figures = |moves| {
        let mut editor = playing("......", "RG BY");
        editor.see(Look::Advise(line(moves)));
        editor.figures().len()
    };
    assert_eq!(figures("1N 12 6S"), figures("1N 6S"));
    assert!(figures("1N 45 6S") > figures("1N 6S"));
}

#[test]
fn a_foreseen_chain_is_numbered_on_its_ghosts_and_on_the_board() {
    let mut editor = playing(".G....\n.R....\n.RG...\n.RG...", "RG BY");
    let code = editor.code();
    editor.see(Look::Foresee(vec![(0, 12, 'R'), (2, 10, 'G')]));
    assert_eq!((editor.numbers(), editor.code()), ("21212112".into(), code));
}
