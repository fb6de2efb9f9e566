//! `popomino link`

use crate::{answer, popomino, refusal};

const BOARD: &str = "G.....\nRRY...\n";

#[test]
fn a_code_reopens_and_takes_a_base() {
    let code = answer(&["link"], BOARD);
    assert_eq!(answer(&["chain", "--json", &code], ""), answer(&["chain", "--json"], BOARD));
    let url = answer(&["link", &code, "--base", "https://example.org/play/#old"], "");
    assert_eq!(url, format!("https://example.org/play/#{code}"));
}

#[test]
fn a_board_comes_back_from_every_site() {
    let code = answer(&["link"], BOARD);
    for site in ["ishikawa", "pon2", "nexus", "puyop"] {
        let url = answer(&["link", "--to", site], BOARD);
        assert_eq!(answer(&["link", &url], ""), code, "{url}");
    }
}

#[test]
fn losses_go_to_standard_error() {
    let output = popomino(&["link", "--to", "nexus", "https://www.puyop.com/s/1_10"], "");
    assert_eq!(output.stdout, b"https://puyonexus.com/chainsim/?w=6&h=12&chain=4\n");
    assert_eq!(output.stderr, b"note: The pairs and moves are left out.\n");
    let output = popomino(&["link", "https://24ik.github.io/pon2/?field=t-r&pairs=r"], "");
    assert!(String::from_utf8(output.stderr).unwrap().contains("Only its board is kept"));
}

#[test]
fn text_can_be_a_shape_or_a_region() {
    let shape = answer(&["link", "--as", "shape"], "###\n.#.");
    assert_eq!(answer(&["link", "--as", "shape"], "T4\n"), shape);
    assert!(shape.starts_with("1s"));
    assert!(answer(&["link", "--as", "tiling"], "###\n.#.").starts_with("1t"));
    assert!(refusal(&["link", "--to", "pon2", &shape], "").contains("only Puyo Puyo"));
}

#[test]
fn what_cannot_be_linked_is_refused() {
    assert!(refusal(&["link", "--to", "pon2"], "R......G").contains("6 columns"));
    assert!(refusal(&["link", "https://example.org/board"], "").contains("not a board"));
    assert!(refusal(&["link", "1cCutShort"], "").contains("damaged"));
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
    let code = answer(&["link"], LESSON);
    assert_eq!(answer(&["link", "--to", "source", &code], ""), LESSON);
    assert_eq!(answer(&["chain"], LESSON), "0\n1");
    assert_eq!(answer(&["tile", "--count"], "pieces: I2:any\nsize: 3x2"), "3");
    assert_eq!(answer(&["solve"], "queue: RR\ngoal: clear all\nR..R.."), "23");
    assert!(refusal(&["link", "--to", "pon2"], LESSON).contains("3 pages"));
    assert!(refusal(&["chain"], "crop: yes\nqeueu: RR").contains("Line 2"));
}

#[test]
fn a_grid_under_a_title_still_serves_every_command() {
    assert_eq!(answer(&["chain"], "Title: Four\nRRRR.."), "1");
    assert_eq!(answer(&["chain", "--digits", ".R"], "Title: Four\n111100"), "1");
    assert_eq!(answer(&["tile", "--count", "--pieces", "I2:any"], "Title: Bar\n####"), "1");
}
