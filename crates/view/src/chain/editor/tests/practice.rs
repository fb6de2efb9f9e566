//! What the drills ask of the editor.

use super::*;
use crate::editor::Modifiers;

#[test]
fn a_halted_board_takes_no_move_and_no_paint_until_another_is_opened() {
    for mut editor in [playing("RR....", "RG BY"), painting("RR....")] {
        let code = editor.code();
        editor.settings.is_halted = true;
        editor.settings.practice = Some("drill".into());
        editor.make(Edit::Drop);
        editor.must(Command::MoveCursor(3, 0));
        editor.must(Command::Tap(Modifiers::default()));
        assert_eq!(editor.code(), code);

        editor.must(Command::Open(PUZZLE.into()));
        assert!(editor.in_hand().is_some() && editor.settings.practice.is_none());
    }
}

#[test]
fn only_a_flat_pair_on_uneven_columns_is_split() {
    let editor = playing("......", "RG BY RG BY").after("1N 34 12 45");
    assert_eq!(editor.splits(), 2);
}

#[test]
fn the_spark_is_offered_only_where_one_piece_pops_something() {
    assert_eq!(painting("RR....").look(Look::SuggestSpark), Change::Nothing);
    let mut editor = painting(".G....\n.RG...\n.RG...\n.RG...");
    editor.see(Look::SuggestSpark);
    editor.see(Look::Fire);
    assert_eq!(editor.progress().outcome.chains, 2);
}
