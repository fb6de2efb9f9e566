//! `popomino coach`

use serde_json::json;

use crate::{answer, json};

/// A board that is mostly nuisance leaves little to search.
fn crowded(keys: &str) -> String {
    answer("link", format!("{keys}\n..O...\n..O...\n{}", "OOOOOO\n".repeat(8)))
}

#[test]
fn prints_the_best_move_first_whatever_the_threads() {
    let game = crowded("queue: RR GB");
    let advice = json(&format!("coach {game} --json --threads 1"), "");
    assert_eq!(json("coach --json --threads 5", &game), advice);
    let moves = advice["moves"].as_array().unwrap();
    assert!(moves.is_sorted_by(|a, b| a["expected"].as_u64() >= b["expected"].as_u64()));
    let first = format!("{} {}", moves[0]["move"].as_str().unwrap(), moves[0]["expected"]);
    assert_eq!(answer("coach", &game).lines().next(), Some(first.as_str()));
}

#[test]
fn a_review_marks_a_move_that_loses_the_game() {
    let game = crowded("queue: RG GB\nmoves: 3N");
    let text = answer("coach --review", &game);
    assert!(text.starts_with("1. 3N: 0 in reach ? It loses the game. Better: "), "{text}");
    assert_eq!(json("coach --review --json", &game)["mistakes"][0]["reason"], "fatal");
}

#[test]
fn a_form_and_a_target_hold_for_the_advice_and_the_review() {
    let nearly = "queue: GB RY\nR.....\nRRG...\nGGB...";
    let advice = json("coach --form gtr --target 2 --json", nearly);
    assert_eq!(advice["moves"][0]["why"], "completes-base");
    assert_eq!(advice["base"]["missing"], json!([{ "at": [1, 10], "step": 2, "color": "G" }]));
    let spoilt = format!("moves: 2S\n{nearly}");
    assert!(answer("coach --review --form gtr", spoilt).contains("spoils the form"));
}
