//! `popomino make chain`

use popomino_core::lesson::Lesson;
use serde_json::Value;

use crate::{answer, refusal};

const MAKE: [&str; 4] = ["make", "chain", "--theme", "gtr"];

fn made(flags: &[&str]) -> String {
    answer(&[&MAKE, flags].concat(), "")
}

#[test]
fn the_lesson_has_the_puzzles_of_the_json_on_any_number_of_threads() {
    let rows = made(&["--level", "1-3", "--count", "6", "--json", "--threads", "1"]);
    let rows = Vec::from_iter(rows.lines().map(|row| serde_json::from_str::<Value>(row).unwrap()));
    assert!(rows.iter().map(|row| &row["level"]).eq(&[1, 1, 2, 2, 3, 3]));
    let source = made(&["--level", "1-3", "--count", "6", "--threads", "3"]);
    let lesson = Lesson::from_code(&answer(&["link"], source)).unwrap();
    assert!(rows.iter().map(|row| &row["code"]).eq(&lesson.pages));
}

#[test]
fn another_seed_gives_another_puzzle() {
    assert_ne!(made(&["--level", "2"]), made(&["--level", "2", "--seed", "1"]));
}

#[test]
fn a_flag_past_its_limit_is_refused() {
    let refused = |flag, value| refusal(&[&MAKE[..], &[flag, value]].concat(), "");
    assert!(
        refused("--level", "6").contains("1 to 5") && refused("--level", "3-1").contains("rising")
    );
    assert!(
        refused("--count", "0").contains("1 to 100") && refused("--count", "101").contains("100")
    );
    assert!(refusal(&["make", "chain", "--theme", "fron"], "").contains("all-clear"));
}
