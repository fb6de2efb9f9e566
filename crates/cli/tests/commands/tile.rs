//! `popomino tile`

use serde_json::json;

use crate::{answer, folder_with, json, json_lines, notes, run, text};

#[test]
fn a_tiling_is_a_letter_grid_and_a_count_is_a_number() {
    for (flags, region, expected) in [
        ("--pieces T4,I1", "###.\n.#.#", "TTT.\n.T.I"),
        ("--pieces O4 --gaps", "###\n##.", "OO#\nOO."),
        ("--pieces S4 --count", "##.\n.##", "1"),
        ("--pieces S4 --count --no-flip", "##.\n.##", "0"),
        ("--pieces I4:any --count", "62x62", "0"),
    ] {
        assert_eq!(answer(&format!("tile {flags}"), region), expected, "{flags}");
    }
}

#[test]
fn json_gives_each_piece_or_the_reason() {
    let piece = json!({"name": "I2", "cells": [[0, 0], [1, 0]]});
    let tiled = json!({"tiling": {"grid": ["II"], "pieces": [piece]}});
    assert_eq!(json("tile --json --pieces I2", "##"), tiled);
    let untiled = json("tile --json --pieces I2:any", "###");
    assert!(untiled["tiling"].is_null());
    assert_eq!(untiled["reason"]["code"], "tiling-area");
}

#[test]
fn counts_are_the_same_on_any_number_of_threads() {
    for threads in [1, 3] {
        let line = format!("tile 4x4 --json --pieces I2:any --count --threads {threads}");
        assert_eq!(json(&line, ""), json!({"tilings": "36", "distinct": "9"}));
    }
}

#[test]
fn no_tiling_is_an_answer_with_a_reason() {
    let output = run(0, "tile 5x4 --pieces free4", "");
    assert_eq!(output.stdout, b"0 tilings\n");
    assert!(text(&output.stderr).contains("checkerboard"));
}

#[test]
fn a_colouring_is_printed_under_its_sentence() {
    let note = notes("tile 6x6 --pieces I4:any", "");
    assert!(note.contains("9 pieces need a total of 9") && note.contains("\n000100\n001000\n"));
    assert_eq!(json("tile 6x6 --pieces I4:any --json", "")["reason"]["coloring"][0], "000100");
}

#[test]
fn all_prints_every_tiling_or_one_of_each_class() {
    assert_eq!(answer("tile 4x4 --pieces I2:any --all", "").split("\n\n").count(), 36);
    let lines = json_lines("tile 4x4 --pieces I2:any --all --distinct --json");
    assert_eq!(lines.iter().filter(|line| line["tiling"]["grid"].is_array()).count(), 9);
    let none = run(0, "tile 3x3 --pieces I2:any --all --json", "");
    assert!(none.stdout.is_empty() && !none.stderr.is_empty());
}

#[test]
fn a_link_brings_its_own_pieces_unless_others_are_given() {
    let code = popomino_core::tiling::Document::default().to_code();
    assert!(answer(&format!("tile {code}"), "").contains('X'));
    assert_eq!(answer(&format!("tile {code} --pieces O4:any --count"), ""), "1");
}

#[test]
fn fit_covers_the_most_and_lists_what_is_left() {
    let fit = "tile 3x3 --pieces O4:2,1x4,3x1 --no-turn --fit";
    let packed = json(&format!("{fit} --json"), "");
    assert_eq!((&packed["covered"], &packed["best"]), (&json!(7), &json!(true)));
    assert_eq!(packed["left"], json!(["O4", "1_1_1_1"]));
    let notes = notes(fit, "");
    assert!(notes.contains("Covered 7 of 9") && notes.contains("Too large"), "{notes}");
}

#[test]
fn with_use_all_or_gaps_too_many_pieces_are_no_tiling() {
    for goal in ["--use-all", "--gaps"] {
        let tile = format!("tile 2x2 --pieces O4,I2 {goal}");
        assert_eq!(json(&format!("{tile} --json"), "")["reason"]["code"], "tiling-excess");
        assert_eq!(answer(&format!("{tile} --count"), ""), "0");
    }
}

#[test]
fn pieces_come_from_a_file_and_clues_from_letters() {
    let (_folder, file) = folder_with("pieces.txt", "Bar\n###\n\nCorner x2\n##\n#.\n");
    assert_eq!(answer(&format!("tile --pieces '{file}' --count"), "III\n###\n###"), "2");
}

#[test]
fn values_that_are_unused_or_missing_get_a_note() {
    let notes = |flags| notes(&format!("tile 3x1 --pieces {flags}"), "");
    assert!(notes("I1=500,I3=40").contains("--fit"));
    assert!(notes("I1=500,I3 --fit").contains("“I3”, count as their area"));
    assert!(!notes("I1=500,I3=40 --fit").contains("area"));
    assert_eq!(notes("I1,I3"), "");
}
