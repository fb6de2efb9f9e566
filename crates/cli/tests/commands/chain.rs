//! `popomino chain`

use serde_json::{Value, json};

use crate::{answer, popomino, refusal};

const SAMPLE_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../samples/three-chain.txt");
const SAMPLE: &str = include_str!("../../../../samples/three-chain.txt");

fn report(flags: &[&str], input: &str) -> Value {
    serde_json::from_str(&answer(&[&["chain", "--json"], flags].concat(), input)).unwrap()
}

#[test]
fn prints_the_length_alone_from_any_kind_of_input() {
    assert_eq!(popomino(&["chain"], SAMPLE).stdout, b"3\n");
    assert_eq!(answer(&["chain", SAMPLE_PATH], ""), "3");
    let code = answer(&["link"], SAMPLE);
    assert_eq!(answer(&["chain", &code], ""), "3");
    assert_eq!(answer(&["chain", "-"], format!("https://example.org/#{code}\n")), "3");
}

#[test]
fn answers_each_of_several_boards() {
    let empty = "......\n".repeat(12);
    assert_eq!(answer(&["chain"], format!("{SAMPLE}\n{empty}")), "3\n0");
}

#[test]
fn json_names_each_group() {
    let step = json!({
        "score": 40,
        "groups": [{"color": "R", "shape": "O4", "cells": [[0, 11], [1, 11], [0, 12], [1, 12]]}],
    });
    assert_eq!(report(&[], "RR....\nRR....")["steps"], json!([step]));
}

#[test]
fn flags_override_text_and_links_alike() {
    for input in ["RRR...".to_owned(), answer(&["link"], "RRR...")] {
        let flags = ["--size", "6x3", "--hidden", "0", "--pop", "3", "--rules", "fever"];
        let report = report(&flags, &input);
        assert_eq!(report["board"], json!(["......", "......", "RRR..."]));
        assert_eq!(report["score"], 30 * 4);
    }
}

#[test]
fn the_trace_shows_each_pop_and_each_fall() {
    let trace = answer(&["chain", "--trace", "--size", "4x2"], "G...\nRRRR");
    assert_eq!(trace, "1\n\nstart\nG...\nRRRR\n\npop 1\nG...\n....\n\nfall 1\n....\nG...");
}

#[test]
fn notes_go_to_standard_error() {
    let output = popomino(&["chain"], "My board\nR.....\n......\nRRR...");
    assert_eq!(output.stdout, b"1\n");
    assert_eq!(String::from_utf8(output.stderr).unwrap().matches("note: ").count(), 2);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    assert!(refusal(&["chain"], "RRGG..\nRRGG.\nRRGG..").contains("ine 2"));
    assert!(refusal(&["chain", "--pop", "9"], SAMPLE).contains("2 to 8"));
    assert!(refusal(&["chain", "--size", "6"], SAMPLE).contains("6x12"));
    assert!(refusal(&["chain", "1board.txt"], "").contains("Cannot read 1board.txt"));
    assert!(refusal(&["chain", "1cCutShort"], "").contains("damaged"));
}
