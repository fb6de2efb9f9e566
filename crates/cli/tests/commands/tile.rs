//! `popomino tile`

use popomino_core::tiling::Document;
use serde_json::{Value, json};

use crate::{answer, popomino, refusal};

fn rectangle(width: usize, height: usize) -> String {
    ("#".repeat(width) + "\n").repeat(height)
}

fn json_of(args: &[&str], region: &str) -> Value {
    serde_json::from_str(&answer(&[&["tile", "--json"], args].concat(), region)).unwrap()
}

#[test]
fn a_tiling_is_a_letter_grid() {
    assert_eq!(answer(&["tile", "--pieces", "T4,I1"], "###.\n.#.#"), "TTT.\n.T.I");
    assert_eq!(answer(&["tile", "--pieces", "O4", "--gaps"], "###\n##."), "OO#\nOO.");
}

#[test]
fn json_gives_each_piece_or_the_reason() {
    let piece = json!({"name": "I2", "cells": [[0, 0], [1, 0]]});
    let tiled = json!({"tiling": {"grid": ["II"], "pieces": [piece]}});
    assert_eq!(json_of(&["--pieces", "I2"], "##"), tiled);
    let untiled = json_of(&["--pieces", "I2:any"], "###");
    assert_eq!(
        (&untiled["tiling"], &untiled["reason"]["code"]),
        (&Value::Null, &json!("tiling-area"))
    );
}

#[test]
fn counts_are_the_same_on_any_number_of_threads() {
    for threads in ["1", "3"] {
        let args = ["--pieces", "I2:any", "--count", "--threads", threads];
        assert_eq!(json_of(&args, &rectangle(4, 4)), json!({"tilings": "36", "distinct": "9"}));
    }
}

#[test]
fn no_flip_keeps_a_piece_from_its_mirror_image() {
    let count = |flags: &[&str]| {
        answer(&[&["tile", "--count", "--pieces", "S4"], flags].concat(), "##.\n.##")
    };
    assert_eq!([count(&[]), count(&["--no-flip"])], ["1", "0"]);
}

#[test]
fn no_tiling_is_an_answer_with_a_reason() {
    let output = popomino(&["tile", "--pieces", "free4"], rectangle(5, 4));
    assert!(output.status.success());
    assert_eq!(output.stdout, b"0 tilings\n");
    assert!(String::from_utf8_lossy(&output.stderr).contains("checkerboard"));
}

#[test]
fn a_colouring_is_printed_under_its_sentence() {
    let output = popomino(&["tile", "6x6", "--pieces", "I4:any"], "");
    let note = String::from_utf8_lossy(&output.stderr);
    assert!(note.contains("9 pieces need a total of 9") && note.contains("\n000100\n001000\n"));
    let reason = &json_of(&["--pieces", "I4:any"], &rectangle(6, 6))["reason"];
    assert_eq!(reason["coloring"][0], "000100");
    assert_eq!(answer(&["tile", "62x62", "--pieces", "I4:any", "--count"], ""), "0");
}

#[test]
fn all_prints_every_tiling_or_one_of_each_class() {
    let listed = |flags: &[&str]| {
        answer(&[&["tile", "4x4", "--pieces", "I2:any", "--all"], flags].concat(), "")
    };
    assert_eq!(listed(&[]).split("\n\n").count(), 36);
    let lines = listed(&["--distinct", "--json"]);
    let lines = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert_eq!(lines.filter(|line| line["tiling"]["grid"].is_array()).count(), 9);

    let none = popomino(&["tile", "3x3", "--pieces", "I2:any", "--all", "--json"], "");
    assert!(none.status.success() && none.stdout.is_empty() && !none.stderr.is_empty());
}

#[test]
fn a_link_brings_its_own_pieces_unless_others_are_given() {
    let code = Document::default().to_code();
    assert!(answer(&["tile", &code], "").contains('X'));
    assert_eq!(answer(&["tile", &code, "--pieces", "O4:any", "--count"], ""), "1");
}

#[test]
fn fit_covers_the_most_and_lists_what_is_left() {
    let args = ["--pieces", "O4:2,1x4,3x1", "--no-turn", "--fit"];
    let packed = json_of(&args, &rectangle(3, 3));
    assert_eq!((&packed["covered"], &packed["best"]), (&json!(7), &json!(true)));
    assert_eq!(packed["left"], json!(["O4", "1_1_1_1"]));
    let output = popomino(&[&["tile"], &args[..]].concat(), rectangle(3, 3));
    let notes = String::from_utf8_lossy(&output.stderr);
    assert!(notes.contains("Covered 7 of 9") && notes.contains("Too large"), "{notes}");
}

#[test]
fn with_use_all_or_gaps_too_many_pieces_are_no_tiling() {
    for goal in ["--use-all", "--gaps"] {
        let refused = json_of(&["--pieces", "O4,I2", goal], &rectangle(2, 2));
        assert_eq!(refused["reason"]["code"], "tiling-excess");
        assert_eq!(answer(&["tile", "2x2", "--pieces", "O4,I2", goal, "--count"], ""), "0");
    }
}

#[test]
fn pieces_come_from_a_file_and_clues_from_letters() {
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/pieces.txt");
    std::fs::write(file, "Bar\n###\n\nCorner x2\n##\n#.\n").unwrap();
    assert_eq!(answer(&["tile", "--pieces", file, "--count"], "III\n###\n###"), "2");
    assert!(refusal(&["tile", "--pieces", "missing.txt"], "##").contains("Cannot read"));
}

#[test]
fn bad_input_is_refused_by_name() {
    assert!(refusal(&["tile"], "##").contains("--pieces"));
    assert!(refusal(&["tile", "--pieces", "Q7"], "##").contains("Q7"));
    assert!(refusal(&["tile", "--pieces", "I2:lots"], "##").contains("lots"));
    assert!(refusal(&["tile", "--pieces", "I2"], rectangle(65, 2)).contains("64"));
}

#[test]
fn values_that_are_unused_or_missing_get_a_note() {
    let notes = |pieces, flags: &[&str]| {
        let output = popomino(&[&["tile", "3x1", "--pieces", pieces], flags].concat(), "");
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(notes("I1=500,I3=40", &[]).contains("--fit"));
    assert!(notes("I1=500,I3", &["--fit"]).contains("“I3”, count as their area"));
    assert!(!notes("I1=500,I3=40", &["--fit"]).contains("area"));
    assert_eq!(notes("I1,I3", &[]), "");
}
