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
