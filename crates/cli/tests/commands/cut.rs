//! `popomino cut`

use std::fs;

use serde_json::Value;

use crate::{answer, folder_with, json, refusal, run, text};

#[test]
fn the_file_is_the_one_in_the_json_and_a_refusal_leaves_it_alone() {
    let (_folder, path) = folder_with("tray.svg", "");
    let cut = |flags| format!("cut 4x2 --pieces L4:2 -o '{path}' {flags}");
    let made = json(&cut("--json"), "");
    assert_eq!(made["pieces"], 2);
    assert!(refusal(&cut("--kerf -1"), "").contains("from 0 to 1 mm"));
    assert!(refusal(&cut("--cell 2"), "").contains("from 3 to 200 mm"));
    assert_eq!(made["svg"], fs::read_to_string(&path).unwrap());
}

#[test]
fn a_puzzle_with_no_answer_is_cut_with_a_warning() {
    let output = run(0, "cut 4x2 --pieces T4:2 -o -", "");
    assert!(output.stdout.ends_with(b"</svg>\n") && text(&output.stderr).contains("cannot fill"));
}

#[test]
fn tile_and_cut_list_the_dates_that_fail() {
    let calendar = "calendar: today\nflip: no";
    let listed = answer("tile --dates", calendar);
    let first = listed.lines().next().unwrap();
    assert_eq!(answer("tile", format!("calendar: {first}\nflip: no")), "0 tilings");
    assert_eq!(json("cut --json", calendar)["failingDates"], Value::from_iter(listed.lines()));
}

#[cfg(unix)]
#[test]
fn today_is_the_date_in_the_readers_time_zone() {
    let tile = format!("tile {}", answer("link", "calendar: today"));
    let tiled_in = |zone| crate::command(&tile).env("TZ", zone).output().unwrap().stdout;
    // They are 26 hours apart, so they never have one date.
    assert_ne!(tiled_in("AAA-14"), tiled_in("BBB12"));
}

#[test]
fn a_length_may_have_its_unit() {
    let file = |cell| answer(&format!("cut 4x2 --pieces L4:2 -o - --cell '{cell}'"), "");
    assert_eq!([file("15mm"), file("15 MM")], [file("15"), file("15")]);
}
