//! `popomino coach`

use popomino_core::chain::{Direction, Document, Placement, queue};
use serde_json::Value;

use crate::{answer, refusal};

/// A board that is mostly nuisance leaves little to search.
fn game(pairs: &str) -> Document {
    let mut game = Document::new("..O...\n".repeat(2).parse().unwrap());
    for column in (0..6).cycle().take(48) {
        game.board.stack(column, popomino_core::chain::Cell::Nuisance);
    }
    game.queue = queue::parse(pairs, 6).unwrap();
    game
}

#[test]
fn prints_the_best_move_first_whatever_the_threads() {
    let code = game("RR GB").to_code();
    let json = answer(&["coach", &code, "--json", "--threads", "1"], "");
    assert_eq!(answer(&["coach", "--json", "--threads", "5"], &code), json);
    let advice: Value = serde_json::from_str(&json).unwrap();
    let moves = advice["moves"].as_array().unwrap();
    assert!(moves.is_sorted_by(|a, b| a["expected"].as_u64() >= b["expected"].as_u64()));
    let first = format!("{} {}", moves[0]["move"].as_str().unwrap(), moves[0]["expected"]);
    assert_eq!(answer(&["coach", &code], "").lines().next(), Some(first.as_str()));
}

#[test]
fn a_review_marks_a_move_that_loses_the_game() {
    let mut game = game("RG GB");
    game.set_moves(&[Placement { column: 2, direction: Direction::Up }]);
    let text = answer(&["coach", "--review", &game.to_code()], "");
    assert!(text.starts_with("1. 3N: 0 in reach ? It loses the game. Better: "), "{text}");
    let json = answer(&["coach", "--review", "--json", &game.to_code()], "");
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["mistakes"][0]["reason"], "fatal");
}

#[test]
fn says_why_it_has_no_advice() {
    assert!(refusal(&["coach"], "RR....").contains("no pair left"));
    assert!(refusal(&["coach"], "RR.......").contains("standard board"));
    assert!(
        refusal(&["coach", "--review", &game("RG").to_code()], "").contains("nothing to review")
    );
}

#[test]
fn a_form_and_a_target_hold_for_the_advice_and_the_review() {
    let nearly = "queue: GB RY\nR.....\nRRG...\nGGB...";
    let json = answer(&["coach", "--form", "gtr", "--target", "2", "--json"], nearly);
    let advice: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(advice["moves"][0]["why"], "completes-base");
    let gap = serde_json::json!([{ "at": [1, 10], "step": 2, "color": "G" }]);
    assert_eq!(advice["base"]["missing"], gap);

    let spoilt = format!("moves: 2S\n{nearly}");
    assert!(answer(&["coach", "--review", "--form", "gtr"], &spoilt).contains("spoils the form"));
    assert!(refusal(&["coach", "--target", "20"], nearly).contains("1 to 19"));
    assert!(refusal(&["coach", "--form", "tower"], nearly).contains("gtr, stairs, sandwich"));
}
