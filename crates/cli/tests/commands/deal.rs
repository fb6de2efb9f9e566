//! `popomino deal`

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::{answer, refusal};

fn dealt(args: &[&str]) -> Value {
    serde_json::from_str(&answer(&[&["deal", "--json"], args].concat(), "")).unwrap()
}

#[test]
fn the_line_is_source_text() {
    let report: Value =
        serde_json::from_str(&answer(&["chain", "--json"], answer(&["deal", "9690"], ""))).unwrap();
    assert_eq!(report["pairs"], dealt(&["9690"])["pairs"]);
    assert_eq!(report["pairs"].as_array().unwrap()[..3], [json!("YY"), json!("GR"), json!("BR")]);
}

#[test]
fn a_start_picks_a_pattern_of_that_form() {
    let colors = |letters: &str| letters.chars().collect::<HashSet<_>>().len();
    let form = |four: &str| [colors(&four[..2]), colors(&four[2..]), colors(four)];
    for start in ["AABB", "ABAB", "ABAC", "AABC", "AAAB", "AAAA", "ABCC", "abaa"] {
        let [one, other] = ["1", "2"].map(|seed| dealt(&["--start", start, "--seed", seed]));
        assert_ne!(one, other);
        assert_eq!(one, dealt(&[&one["pattern"].to_string()]));
        let pair = |index: usize| one["pairs"][index].as_str().unwrap();
        assert_eq!(form(&[pair(0), pair(1)].concat()), form(start));
    }
}

#[test]
fn it_deals_as_many_colours_as_asked() {
    let has = |colors, letter| answer(&["deal", "65536", "--colors", colors], "").contains(letter);
    assert_eq!(
        [has("3", 'Y'), has("4", 'Y'), has("4", 'P'), has("5", 'P')],
        [false, true, false, true]
    );
}

#[test]
fn what_the_game_does_not_deal_is_refused() {
    assert!(refusal(&["deal", "0"], "").contains("65536"));
    assert!(refusal(&["deal", "--colors", "6"], "").contains("3..=5"));
    assert!(refusal(&["deal", "--start", "ABCD"], "").contains("three kinds"));
    assert!(refusal(&["deal", "1", "--start", "AABB"], "").contains("cannot be used with"));
}
