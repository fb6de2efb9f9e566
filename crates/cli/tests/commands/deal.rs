//! `popomino deal`

use std::collections::HashSet;

use crate::{answer, json};

#[test]
fn the_line_is_source_text() {
    let report = json("chain --json", answer("deal 9690", ""));
    assert_eq!(report["pairs"], json("deal 9690 --json", "")["pairs"]);
    assert_eq!(report["pairs"].as_array().unwrap()[..3], ["YY", "GR", "BR"]);
}

#[test]
fn a_start_picks_a_pattern_of_that_form() {
    let colors = |letters: &str| letters.chars().collect::<HashSet<_>>().len();
    let form = |four: &str| [colors(&four[..2]), colors(&four[2..]), colors(four)];
    for start in ["AABB", "ABAB", "ABAC", "AABC", "AAAB", "AAAA", "ABCC", "abaa"] {
        let dealt = |seed| json(&format!("deal --json --start {start} --seed {seed}"), "");
        let one = dealt(1);
        assert_ne!(one, dealt(2));
        assert_eq!(one, json(&format!("deal --json {}", one["pattern"]), ""));
        let pair = |index: usize| one["pairs"][index].as_str().unwrap();
        assert_eq!(form(&[pair(0), pair(1)].concat()), form(start));
    }
}

#[test]
fn it_deals_as_many_colours_as_asked() {
    let has =
        |colors, letter| answer(&format!("deal 65536 --colors {colors}"), "").contains(letter);
    assert_eq!([has(3, 'Y'), has(4, 'Y'), has(4, 'P'), has(5, 'P')], [false, true, false, true]);
}
