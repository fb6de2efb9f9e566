//! `popomino link`

use crate::{answer, notes, refusal, run};

const BOARD: &str = "G.....\nRRY...\n";

#[test]
fn a_code_reopens_takes_a_base_and_comes_back_from_every_site() {
    let code = answer("link", BOARD);
    assert_eq!(answer("chain --json", &code), answer("chain --json", BOARD));
    let url = answer("link --base https://example.org/play/#old", &code);
    assert_eq!(url, format!("https://example.org/play/#{code}"));
    for site in ["ishikawa", "pon2", "nexus", "puyop"] {
        let url = answer(&format!("link --to {site}"), BOARD);
        assert_eq!(answer(&format!("link {url}"), ""), code, "{url}");
    }
}

#[test]
fn losses_go_to_standard_error() {
    let output = run(0, "link --to nexus https://www.puyop.com/s/1_10", "");
    assert_eq!(output.stdout, b"https://puyonexus.com/chainsim/?w=6&h=12&chain=4\n");
    assert_eq!(output.stderr, b"note: The pairs and moves are left out.\n");
    let old = "link https://24ik.github.io/pon2/?field=t-r&pairs=r";
    assert!(notes(old, "").contains("Only its board is kept"));
}

#[test]
fn text_can_be_a_shape_or_a_region() {
    let shape = answer("link --as shape", "###\n.#.");
    assert_eq!(answer("link --as shape", "T4\n"), shape);
    assert!(shape.starts_with("1s"));
    assert!(answer("link --as tiling", "###\n.#.").starts_with("1t"));
}

const LESSON: &str = "\
title: Fours
caption: Three stay.
RRR...
---
tool: shapes
n: 4
---
queue: RR
moves: 12 {Four pop.}
RR....";

#[test]
fn source_text_is_read_and_written() {
    assert_eq!(answer("link --to source", answer("link", LESSON)), LESSON);
    assert_eq!(answer("chain", LESSON), "0\n1");
    assert!(refusal("link --to pon2", LESSON).contains("3 pages"));
}
