//! `popomino solve`

use popomino_core::chain::{Document, Goal, Pieces, queue};

use crate::{answer, popomino, refusal};

/// The CODE of a puzzle that asks for an empty board.
fn clear_all(board: &str, pairs: &str) -> String {
    let mut puzzle = Document::new(board.parse().unwrap());
    puzzle.queue = queue::parse(pairs, puzzle.board.width()).unwrap();
    puzzle.goal = Goal::new(None, Some(Pieces::All));
    puzzle.waits = true;
    puzzle.to_code()
}

#[test]
fn prints_a_solution_a_line_or_json() {
    let puzzle = clear_all("RR....", "(0,1,0,0,0,0) RR");
    assert_eq!(answer(&["solve", &puzzle], ""), ".. 1N\n.. 3N\n.. 34");
    assert_eq!(
        answer(&["solve", "--json"], &puzzle),
        r#"{"solutions":3,"moves":[".. 1N",".. 3N",".. 34"]}"#
    );
}

#[test]
fn threads_do_not_change_the_answer() {
    let puzzle = clear_all("RG....", "RG GR RG");
    let alone = answer(&["solve", &puzzle, "--threads", "1"], "");
    assert!(alone.lines().count() > 10);
    for threads in ["3", "40"] {
        assert_eq!(answer(&["solve", &puzzle, "--threads", threads], ""), alone);
    }
}

#[test]
fn no_solution_is_an_answer() {
    let output = popomino(&["solve", &clear_all("B.....", "RR RR")], "");
    assert!(output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("0 solutions"));
}

#[test]
fn another_size_of_board_is_solved_too() {
    assert_eq!(
        answer(&["solve", &clear_all(".........RR", "RR")], "").lines().last(),
        Some("10-11")
    );
}

#[test]
fn refuses_a_board_without_a_goal_and_a_long_queue() {
    assert!(refusal(&["solve"], "RR....").contains("no goal"));
    assert!(
        refusal(&["solve", &clear_all("R.....", &"RG ".repeat(13))], "").contains("at most 12")
    );
}
