//! Firing a still board.

use super::*;

const ONE_PAIR_PUZZLE: &str = "1c6C0E8JpW0Q2L4G5000304X3ySg";

fn suggest(editor: &mut Editor) {
    editor.see(Look::Suggest(vec![(3, 12, 'R')]));
}

#[test]
fn a_received_puzzle_shows_no_trigger_unasked_and_firing_never_edits_it() {
    let mut editor = opened(ONE_PAIR_PUZZLE).in_mode(Mode::Paint);
    suggest(&mut editor);
    assert!(editor.words().hides_triggers && editor.tool.overlay.ghosts.is_empty());
    editor.make(Edit::Fire);
    editor.settings.is_author = true;
    suggest(&mut editor);
    editor.make(Edit::Fire);
    assert!(editor.words().is_previewing && !editor.status().can_undo);
    assert_eq!(editor.address(), ONE_PAIR_PUZZLE);
}

#[test]
fn a_preview_plays_the_chain_and_ends_at_the_painted_board() {
    let mut editor = painting("RRR...");
    let (code, position) = (editor.code(), editor.words().position);
    suggest(&mut editor);
    editor.see(Look::Fire);
    assert_eq!((editor.progress().outcome.chains, editor.words().position), (1, position));
    editor.see(Look::Seek(0));
    assert_eq!((editor.progress().outcome.chains, editor.code()), (0, code));
    editor.make(Edit::Fire);
    assert_eq!(editor.document().start.board, board("RRRR.."));
}
