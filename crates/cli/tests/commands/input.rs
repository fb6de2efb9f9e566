//! What the commands take as INPUT, and as a list of pieces.

use crate::{answer, notes, refusal};

#[test]
fn a_size_source_text_or_a_grid_under_a_title_serves_every_command() {
    for (line, input, expected) in [
        ("tile 4x1 --pieces I4", "", "IIII"),
        ("tile --count --pieces I2:any", "5x2\n", "8"),
        ("tile --count", "pieces: I2:any\nsize: 3x2", "3"),
        ("solve", "queue: RR\ngoal: clear all\nR..R..", "23"),
        ("chain", "Title: Four\nRRRR..", "1"),
        ("chain --digits .R", "Title: Four\n111100", "1"),
        ("tile --count --pieces I2:any", "Title: Bar\n####", "1"),
    ] {
        assert_eq!(answer(line, input), expected, "{line} on {input:?}");
    }
}

#[test]
fn pieces_are_drawn_or_lettered() {
    let count = |size, pieces| answer(&format!("tile {size} --count --pieces '{pieces}'"), "");
    assert_eq!(count("4x3", "#./##:any"), count("4x3", "L3:any"));
    assert_eq!(count("4x4", "2x2:4"), "1");
    assert_eq!(count("4x4", "T:4"), count("4x4", "T4:4"));
    assert_eq!(count("5x3", "LTY"), count("5x3", "L5,T5,Y5"));
    assert_eq!(count("3x2", "O,I"), count("3x2", "O4,I2"));
}

#[test]
fn digits_are_read_once_their_meaning_is_given() {
    let board = "[[0, 2, 0, 0, 0, 0], [1, 1, 1, 1, 0, 0]]";
    assert!(refusal("chain", board).contains("--digits"));
    assert_eq!(answer("chain --digits .RG", board), "1");
    assert_eq!(answer("link --digits .RG", board), answer("link", ".G..../RRRR.."));
    assert!(refusal("chain --digits .R", board).contains("“2”"));
    assert!(refusal("chain --digits .RZ", board).contains(".RZ"));
}

#[test]
fn several_links_are_each_answered_or_refused() {
    let link = answer("link", "RRRR..");
    let links = format!("{link}\nhttps://www.puyop.com/s/9a\n");
    assert_eq!(answer("chain", &links), "1\n0");
    assert!(refusal("chain", format!("{links}puyop.com/s/_1e")).contains("Link 3 of 3"));
    for line in ["link", "solve", "tile", "render -o - --format svg"] {
        assert!(refusal(line, &links).contains("2 links"), "{line}");
    }
    assert_eq!(answer("chain", format!("{link}\n{link}")), "1\n1");
    assert_eq!(answer("link", format!("{link}\n{link}")), link);
}

#[test]
fn a_command_that_needs_a_game_takes_a_labelled_link_and_names_no_flag_for_grids() {
    let puzzle = answer("link", "queue: RR\ngoal: clear all\nR..R..");
    assert_eq!(answer("solve", format!("Puzzle: {puzzle}")), "23");
    assert!(!refusal("solve", "111100").contains("--digits"));
}

#[test]
fn a_file_is_utf_8_unless_it_has_a_byte_order_mark() {
    let marked = "\u{feff}caption: 階段\nRRRR..";
    let utf_16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(bytes));
    for file in [marked.into(), utf_16(marked, u16::to_le_bytes), utf_16(marked, u16::to_be_bytes)]
    {
        assert_eq!(answer("link", file), answer("link", &marked[3..]));
    }
    let utf_32 = marked.chars().flat_map(|sign| u32::from(sign).to_le_bytes()).collect();
    for file in [b"caption: \x8aK\x92i\nRRRR..".into(), utf_16("RRRR..", u16::to_le_bytes), utf_32]
    {
        assert!(refusal("link", file).contains("UTF-8"));
    }
    assert_eq!(answer("chain", b"\x8aK\x92i\nRRRR.."), "1");
}

#[test]
fn a_doubt_about_the_cells_is_said_with_the_flag_that_settles_it() {
    let count = "tile --count --pieces I2:any";
    assert!(refusal(count, "...\n...").contains("--cells '.'"));
    assert_eq!(answer(&format!("{count} --cells ."), "...\n..."), "3");
    assert!(notes(count, "#..#\n#..#\n####").contains("--cells '.'"));
    assert!(notes(count, "XX.").contains("“X” was read as a cell"));
    assert_eq!(answer("link --cells 0", "001\n000"), answer("link --as tiling", "##.\n###"));
}
