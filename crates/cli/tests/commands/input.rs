//! What the commands take as INPUT, and as a list of pieces.

use crate::{answer, popomino, refusal};

#[test]
fn a_size_is_a_rectangle_width_first() {
    assert_eq!(answer(&["tile", "4x1", "--pieces", "I4"], ""), "IIII");
    assert_eq!(answer(&["tile", "--pieces", "I2:any", "--count"], "5x2\n"), "8");
    assert!(refusal(&["tile", "65x1", "--pieces", "I1:any"], "").contains("64"));
}

#[test]
fn pieces_are_drawn_or_lettered() {
    let count = |size, pieces| answer(&["tile", size, "--count", "--pieces", pieces], "");
    assert_eq!(count("4x3", "#./##:any"), count("4x3", "L3:any"));
    assert_eq!(count("4x4", "2x2:4"), "1");
    assert_eq!(count("4x4", "T:4"), count("4x4", "T4:4"));
    assert_eq!(count("5x3", "LTY"), count("5x3", "L5,T5,Y5"));
    assert_eq!(count("3x2", "O,I"), count("3x2", "O4,I2"));
    assert!(refusal(&["tile", "5x4", "--pieces", "T:any"], "").contains("T4, T5"));
}

#[test]
fn digits_are_read_once_their_meaning_is_given() {
    let board = "[[0, 2, 0, 0, 0, 0], [1, 1, 1, 1, 0, 0]]";
    assert!(refusal(&["chain"], board).contains("--digits"));
    assert_eq!(answer(&["chain", "--digits", ".RG"], board), "1");
    assert_eq!(answer(&["link", "--digits", ".RG"], board), answer(&["link"], ".G..../RRRR.."));
    assert!(refusal(&["chain", "--digits", ".R"], board).contains("“2”"));
    assert!(refusal(&["chain", "--digits", ".RZ"], board).contains(".RZ"));
}

#[test]
fn several_links_are_each_answered_or_refused() {
    let links = format!("{}\nhttps://www.puyop.com/s/9a\n", answer(&["link"], "RRRR.."));
    assert_eq!(answer(&["chain"], &links), "1\n0");
    assert!(refusal(&["chain"], format!("{links}puyop.com/s/_1e")).contains("Link 3 of 3"));
    for args in [&["link"][..], &["solve"], &["tile"], &["render", "-o", "-", "--format", "svg"]] {
        assert!(refusal(args, &links).contains("2 links"), "{args:?}");
    }
}

#[test]
fn a_note_says_how_a_letter_beside_dots_was_taken() {
    let output = popomino(&["tile", "--pieces", "I2"], "XX.");
    assert!(String::from_utf8(output.stderr).unwrap().contains("“X” was read as a cell"));
}

#[test]
fn a_name_that_is_no_file_is_not_taken_for_a_link_or_a_board() {
    for name in ["board.html", "6x12", "RRRR.."] {
        assert!(refusal(&["chain", name], "").contains("no such file"), "{name}");
    }
}

#[test]
fn another_tools_document_is_named() {
    assert!(refusal(&["chain"], "n: 4").contains("a list of shapes"));
    assert!(refusal(&["solve"], "pieces: I2:any").contains("popomino tile"));
    assert!(refusal(&["coach"], "n: 4\n---\nn: 5").contains("a lesson"));
}

#[test]
fn a_command_that_needs_a_game_names_the_fault_in_a_first_key() {
    assert!(refusal(&["solve"], "goal: chain 3\nqueue: RR\nRR....").contains("Line 1, goal"));
    assert!(refusal(&["coach"], "qeueu: RR\nRR....").contains("Did you mean"));
    assert!(refusal(&["coach"], "RR....").contains("queue: RG BY"));
    assert!(!refusal(&["solve"], "111100").contains("--digits"));
    let puzzle = answer(&["link"], "queue: RR\ngoal: clear all\nR..R..");
    assert_eq!(answer(&["solve"], format!("Puzzle: {puzzle}")), "23");
}

#[test]
fn a_file_is_utf_8_unless_it_has_a_byte_order_mark() {
    let marked = "\u{feff}caption: 階段\nRRRR..";
    let files: [Vec<u8>; 3] = [
        marked.into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for file in files {
        assert_eq!(answer(&["link"], file), answer(&["link"], &marked[3..]));
    }
    let others: [Vec<u8>; 3] = [
        b"caption: \x8aK\x92i\nRRRR..".into(),
        "RRRR..".encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.chars().flat_map(|sign| u32::from(sign).to_le_bytes()).collect(),
    ];
    for file in others {
        assert!(refusal(&["link"], file).contains("UTF-8"));
    }
    assert_eq!(answer(&["chain"], b"\x8aK\x92i\nRRRR.."), "1");
}

#[test]
fn a_doubt_about_the_cells_names_the_flag_that_settles_it() {
    let count = ["tile", "--count", "--pieces", "I2:any"];
    assert!(refusal(&count, "...\n...").contains("--cells '.'"));
    assert_eq!(answer(&[&count[..], &["--cells", "."]].concat(), "...\n..."), "3");
    let noted = popomino(&count, "#..#\n#..#\n####");
    assert!(String::from_utf8(noted.stderr).unwrap().contains("--cells '.'"));
    assert_eq!(
        answer(&["link", "--cells", "0"], "001\n000"),
        answer(&["link", "--as", "tiling"], "##.\n###")
    );
}

#[test]
fn equal_links_are_each_answered() {
    let link = answer(&["link"], "RRRR..");
    assert_eq!(answer(&["chain"], format!("{link}\n{link}")), "1\n1");
    assert_eq!(answer(&["link"], format!("{link}\n{link}")), link);
}
