//! Text that is pasted on the page.

use super::*;
use crate::Grid;
use crate::tiling::{Document, Freedom, Goal, parse_pieces};

fn rectangle(width: usize, height: usize, pieces: &str) -> Document {
    let mut document = Document::new(Grid::filled(width, height, true)).unwrap();
    document.pieces = parse_pieces(pieces).unwrap();
    document
}

fn paste(text: &str, onto: Document) -> Result<(Document, Vec<Error>), Error> {
    let expected = Expected {
        entrance: Entrance::Paste,
        onto: Some(onto.to_code()),
        ..Expected::new(Tool::Tiling)
    };
    let found = read_one::<AllTools>(text, &expected)?;
    Ok((Document::from_code(&found.code)?, found.notes))
}

fn bag() -> Document {
    let mut document = rectangle(3, 3, "I2:any,L3");
    document.set_freedom(Freedom::AsGiven);
    document.set_goal(Goal::Fit);
    document
}

#[test]
fn several_drawings_replace_the_pieces_and_keep_the_region() {
    let texts = [
        "##\n#\n\n###",
        "##\n#.\n\n###",
        "Boot\n##\n#\nSword\n###",
        "LL\nL\n\nIII",
        "AA BBB\nA",
        "[[[1,1],[1,0]],[[1,1,1]]]",
    ];
    for text in texts {
        let (document, notes) = paste(text, bag()).unwrap();
        let list = if text.contains("Boot") { r#"11_10 "Boot", I3 "Sword""# } else { "11_10,I3" };
        let expected = Document { pieces: parse_pieces(list).unwrap(), ..bag() };
        assert_eq!((document, notes[0].code()), (expected, "pasted-as-pieces"), "{text}");
    }
}

#[test]
fn a_part_filled_board_keeps_the_pieces_and_the_rules() {
    let (document, notes) = paste("AA##\n####", bag()).unwrap();
    assert_eq!((document.area(), document.clues.len(), notes.len()), (8, 1, 0));
    assert_eq!((document.freedom(), document.goal()), (Freedom::AsGiven, Goal::Fit));
    assert_eq!(document.pieces, bag().pieces);
}

#[test]
fn a_size_keeps_the_pieces_and_the_rules() {
    let mut expected = bag();
    expected.region = Grid::filled(4, 3, true);
    for text in ["4x3", "4 × 3\n"] {
        assert_eq!(paste(text, bag()).unwrap().0, expected);
    }
}

#[test]
fn one_grid_is_a_region_even_with_words_or_blank_lines_in_it_or_as_one_row_of_pieces() {
    for text in ["####\n\n####\n\n####", "####\nAABB\n####", "Board\n\n####\n####\n####"] {
        assert_eq!(paste(text, bag()).unwrap().0.area(), 12, "{text}");
    }
    for (text, area) in [("10x1", 10), ("3x2", 6), ("AABB", 4), ("####", 4)] {
        assert_eq!(paste(text, bag()).unwrap().0.area(), area, "{text}");
    }
}

#[test]
fn a_fault_is_named_in_the_terms_of_what_was_meant() {
    let code = |text, onto| paste(text, onto).unwrap_err().code();
    assert_eq!(code("thanks", bag()), "text-no-cells");
    assert_eq!(code("###\n.#.\n\n#.\n.#", bag()), "drawing-apart");
    assert_eq!(code("AAB\nA#\n###", bag()), "text-ragged");
    assert_eq!(code("Ring: 500\n#", bag()), "drawing-count-or-value");
    let inventory = "Ring: 500\n#\n\nSword: 300\n###";
    assert_eq!(code(inventory, rectangle(2, 2, "O4")), "drawing-count-or-value");
}

#[test]
fn bars_of_different_lengths_and_lists_however_they_are_spelt_are_pieces() {
    let lists = [
        ("####\n\n###\n\n##", "I4,I3,I2"),
        ("x2\n###\n\n#", "I3:2,I1"),
        ("T4:2,L4,I2:any", "T4:2,L4,I2:any"),
        ("free5", "free5"),
        ("FNPU", "F5,N5,P5,U5"),
        ("F I L N P T U V W X Y Z", "FILNPTUVWXYZ"),
        ("T4 L4:2 X5", "T4,L4:2,X5"),
        ("T4 x2, L4 x 2", "T4:2,L4:2"),
        ("T4 x4", "T4:4"),
        ("T4×2\n3x2 x3", "T4:2,3x2:3"),
    ];
    for (text, list) in lists {
        let (document, _) = paste(text, rectangle(10, 6, "O4")).expect(text);
        assert_eq!(document, rectangle(10, 6, list), "{text}");
    }
}

#[test]
fn one_drawing_with_a_count_or_a_value_is_a_piece_but_one_with_a_title_is_not() {
    let items = [
        ("Ring x2 = 500\n#", r#"I1:2=500 "Ring""#),
        ("Ring 500g\n#", r#"I1=500 "Ring""#),
        ("x2\n##", "I2:2"),
    ];
    for (text, list) in items {
        let (document, notes) = paste(text, bag()).expect(text);
        let expected = Document { pieces: parse_pieces(list).unwrap(), ..bag() };
        assert_eq!((document, notes[0].code()), (expected, "pasted-as-item"), "{text}");
    }
    for title in ["Level: 3", "Level: 12", "Board 4 x 2", "Board 4×2", "Puzzle 500"] {
        let (document, _) =
            paste(&format!("{title}\n####\n####"), rectangle(2, 2, "O4")).expect(title);
        assert_eq!(document, rectangle(4, 2, "O4"), "{title}");
    }
}

#[test]
fn values_ask_for_a_packing_and_a_piece_without_one_is_named() {
    let (document, notes) = paste("Ring = 500\n#\n\nSword\n###", rectangle(3, 2, "O4")).unwrap();
    assert_eq!((document.goal(), notes[1].code()), (Goal::Fit, "piece-values-missing"));
    assert!(notes[1].to_string().contains("Sword"));
}
