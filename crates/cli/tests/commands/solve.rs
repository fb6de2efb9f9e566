//! `popomino solve`

use crate::{answer, run, text};

fn clear_all(board: &str, pairs: &str) -> String {
    answer("link", format!("goal: clear all\nqueue: {pairs}\n{board}"))
}

#[test]
fn prints_a_solution_a_line_or_json_on_any_size_of_board() {
    let puzzle = clear_all("RR....", "(0,1,0,0,0,0) RR");
    assert_eq!(answer(&format!("solve {puzzle}"), ""), ".. 1N\n.. 3N\n.. 34");
    assert_eq!(
        answer("solve --json", &puzzle),
        r#"{"solutions":3,"moves":[".. 1N",".. 3N",".. 34"]}"#
    );
    assert_eq!(answer("solve", clear_all(".........RR", "RR")).lines().last(), Some("10-11"));
}

#[test]
fn threads_do_not_change_the_answer() {
    let puzzle = clear_all("RG....", "RG GR RG");
    let [one, few, many] = [1, 3, 40].map(|n| answer(&format!("solve --threads {n}"), &puzzle));
    assert!(one.lines().count() > 10);
    assert_eq!((&few, &many), (&one, &one));
}

#[test]
fn no_solution_is_an_answer() {
    let output = run(0, "solve", clear_all("B.....", "RR RR"));
    assert!(output.stdout.is_empty() && text(&output.stderr).contains("0 solutions"));
}
