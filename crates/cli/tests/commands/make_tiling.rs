//! `popomino make tiling`

use serde_json::Value;

use crate::{answer, refusal};

const MAKE: [&str; 5] = ["make", "tiling", "10x6", "--pieces", "free5"];

#[test]
fn each_line_of_json_is_a_puzzle_with_one_answer() {
    let lines = answer(&[&MAKE[..], &["--level", "2-3", "--json"]].concat(), "");
    assert_eq!(lines.lines().count(), 2);
    for (level, line) in (2..).zip(lines.lines()) {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        let texts =
            |key: &str| -> Vec<String> { serde_json::from_value(puzzle[key].clone()).unwrap() };
        assert_eq!(puzzle["level"], level);
        assert_eq!(answer(&["tile", "--count", puzzle["code"].as_str().unwrap()], ""), "1");
        let alone = ["tile", "--count", "--cells", "#", "--pieces", &texts("left").join(",")];
        assert_eq!(answer(&alone, texts("open").join("\n")), "1");
    }
}

#[test]
fn the_lesson_does_not_depend_on_the_threads() {
    let lesson =
        |threads| answer(&[&MAKE[..], &["--level", "1-3", "--threads", threads]].concat(), "");
    assert_eq!(lesson("1"), lesson("3"));
    assert_eq!(lesson("1").matches("puzzle: yes").count(), 3);
}

#[test]
fn a_region_with_no_tiling_is_refused() {
    assert!(refusal(&["make", "tiling", "3x3", "--pieces", "I2:any"], "").contains("cannot tile"));
}
