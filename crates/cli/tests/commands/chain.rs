//! `popomino chain`

use serde_json::json;

use crate::{answer, json, run, text};

const SAMPLE_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../samples/three-chain.txt");
const SAMPLE: &str = include_str!("../../../../samples/three-chain.txt");

#[test]
fn prints_the_length_alone_for_each_board_of_any_kind_of_input() {
    assert_eq!(run(0, "chain", SAMPLE).stdout, b"3\n");
    assert_eq!(answer(&format!("chain '{SAMPLE_PATH}'"), ""), "3");
    let code = answer("link", SAMPLE);
    assert_eq!(answer(&format!("chain {code}"), ""), "3");
    assert_eq!(answer("chain -", format!("https://example.org/#{code}\n")), "3");
    assert_eq!(answer("chain", format!("{SAMPLE}\n{}", "......\n".repeat(12))), "3\n0");
}

#[test]
fn json_names_each_group() {
    let group = json!({"color": "R", "shape": "O4", "cells": [[0, 11], [1, 11], [0, 12], [1, 12]]});
    let steps = &json("chain --json", "RR....\nRR....")["steps"];
    assert_eq!(steps, &json!([{"score": 40, "groups": [group]}]));
}

#[test]
fn flags_override_text_and_links_alike() {
    for input in ["RRR...".to_owned(), answer("link", "RRR...")] {
        let report = json("chain --json --size 6x3 --hidden 0 --pop 3 --rules fever", input);
        assert_eq!(report["board"], json!(["......", "......", "RRR..."]));
        assert_eq!(report["score"], 30 * 4);
    }
}

#[test]
fn the_trace_shows_each_pop_and_each_fall() {
    let trace = answer("chain --trace --size 4x2", "G...\nRRRR");
    assert_eq!(trace, "1\n\nstart\nG...\nRRRR\n\npop 1\nG...\n....\n\nfall 1\n....\nG...");
}

#[test]
fn notes_go_to_standard_error() {
    let output = run(0, "chain", "My board\nR.....\n......\nRRR...");
    assert_eq!(output.stdout, b"1\n");
    assert_eq!(text(&output.stderr).matches("note: ").count(), 2);
}
