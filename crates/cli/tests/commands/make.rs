//! `popomino make`

use popomino_core::lesson::Lesson;

use crate::{answer, json_lines};

const CHAINS: &str = "make chain --theme gtr";
const TILINGS: &str = "make tiling 10x6 --pieces free5";

#[test]
fn the_lesson_has_the_chain_puzzles_of_the_json_on_any_number_of_threads() {
    let rows = json_lines(&format!("{CHAINS} --level 1-3 --count 6 --json --threads 1"));
    assert!(rows.iter().map(|row| &row["level"]).eq(&[1, 1, 2, 2, 3, 3]));
    let source = answer(&format!("{CHAINS} --level 1-3 --count 6 --threads 3"), "");
    let lesson = Lesson::from_code(&answer("link", source)).unwrap();
    assert!(rows.iter().map(|row| &row["code"]).eq(&lesson.pages));
}

#[test]
fn another_seed_gives_another_puzzle() {
    let made = |flags| answer(&format!("{CHAINS} --level 2 {flags}"), "");
    assert_ne!(made(""), made("--seed 1"));
}

#[test]
fn each_line_of_json_is_a_tiling_puzzle_with_one_answer() {
    let puzzles = json_lines(&format!("{TILINGS} --level 2-3 --json"));
    assert!(puzzles.iter().map(|puzzle| &puzzle["level"]).eq(&[2, 3]));
    for puzzle in puzzles {
        let texts = |key| serde_json::from_value::<Vec<String>>(puzzle[key].clone()).unwrap();
        assert_eq!(answer("tile --count", puzzle["code"].as_str().unwrap()), "1");
        let alone = format!("tile --count --cells '#' --pieces \"{}\"", texts("left").join(","));
        assert_eq!(answer(&alone, texts("open").join("\n")), "1");
    }
}

#[test]
fn a_lesson_of_tilings_does_not_depend_on_the_threads() {
    let lesson = |threads| answer(&format!("{TILINGS} --level 1-3 --threads {threads}"), "");
    let alone = lesson(1);
    assert_eq!(alone.matches("puzzle: yes").count(), 3);
    assert_eq!(lesson(3), alone);
}
