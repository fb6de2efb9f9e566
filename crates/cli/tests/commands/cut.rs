use std::fs;
use std::process::Command;

use serde_json::Value;

use super::{answer, popomino, refusal};

fn json(args: &[&str], stdin: &str) -> Value {
    serde_json::from_str(&answer(&[args, &["--json"]].concat(), stdin)).unwrap()
}

#[test]
fn the_file_is_the_one_in_the_json_and_a_refusal_leaves_it_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tray.svg");
    let args = ["cut", "4x2", "--pieces", "L4:2", "-o", path.to_str().unwrap()];
    let made = json(&args, "");
    assert_eq!(made["pieces"], 2);
    assert!(refusal(&[&args[..], &["--kerf", "-1"]].concat(), "").contains("from 0 to 1 mm"));
    assert!(refusal(&[&args[..], &["--cell", "2"]].concat(), "").contains("from 3 to 200 mm"));
    assert_eq!(made["svg"], fs::read_to_string(&path).unwrap());
    assert!(refusal(&["cut", "4x2", "--pieces", "L4:2", "-o", "tray.dxf"], "").contains(".svg"));
}

#[test]
fn a_puzzle_with_no_answer_is_cut_with_a_warning() {
    let output = popomino(&["cut", "4x2", "--pieces", "T4:2", "-o", "-"], "");
    assert!(output.stdout.ends_with(b"</svg>\n"));
    assert!(String::from_utf8(output.stderr).unwrap().contains("cannot fill"));
}

#[test]
fn tile_and_cut_list_the_dates_that_fail() {
    let calendar = "calendar: today\nflip: no";
    let listed = answer(&["tile", "--dates"], calendar);
    let first = listed.lines().next().unwrap();
    assert_eq!(answer(&["tile"], format!("calendar: {first}\nflip: no")), "0 tilings");
    assert_eq!(json(&["cut"], calendar)["failingDates"], Value::from_iter(listed.lines()));
    assert!(refusal(&["tile", "4x2", "--pieces", "L4:2", "--dates"], "").contains("calendar"));
}

#[cfg(unix)]
#[test]
fn today_is_the_date_in_the_readers_time_zone() {
    let code = answer(&["link"], "calendar: today");
    let tiled_in = |zone: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_popomino"));
        command.args(["tile", &code]).env("TZ", zone).output().unwrap().stdout
    };
    // They are 26 hours apart, so they never have one date.
    assert_ne!(tiled_in("AAA-14"), tiled_in("BBB12"));
}

#[test]
fn a_length_may_have_its_unit() {
    let args = |cell| ["cut", "4x2", "--pieces", "L4:2", "-o", "-", "--cell", cell];
    for cell in ["15mm", "15 MM"] {
        assert_eq!(answer(&args(cell), ""), answer(&args("15"), ""));
    }
    let refused = popomino(&args("1in"), "").stderr;
    assert!(String::from_utf8(refused).unwrap().contains("in millimetres"));
}
