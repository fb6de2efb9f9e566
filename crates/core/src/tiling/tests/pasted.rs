//! Puzzles as people have them: drawings, lettered boards and labels.

use super::naive::partition;
use super::{counts, rectangle, solved};
use crate::internal::input::{AllTools, Expected, TilingOptions, read_one};
use crate::internal::tiling::add_piece;
use crate::link::Tool;
use crate::shape::{self, Kind};
use crate::tiling::report::{FitAnswer, Report};
use crate::tiling::{Document, Labels, Piece, parse_pieces, read_pieces};
use crate::{Error, Message, Point};

fn read(
    text: &str,
    list: Option<&str>,
    cells: Option<char>,
) -> Result<(Document, Vec<&'static str>), Error> {
    let tiling = TilingOptions { pieces: list.map(String::from), ..TilingOptions::default() };
    let found =
        read_one::<AllTools>(text, &Expected { tiling, cells, ..Expected::new(Tool::Tiling) })?;
    Ok((Document::from_code(&found.code)?, found.notes.iter().map(Message::code).collect()))
}

fn with_list(text: &str, list: &str) -> (Document, Vec<&'static str>) {
    read(text, Some(list), None).expect(text)
}

fn pieces_in(text: &str) -> Result<Vec<Piece>, Error> {
    read_pieces(text, &Document::default()).map(|reading| reading.pieces)
}

#[test]
fn drawings_are_read_however_they_are_set_apart_and_counted() {
    let texts = [
        "##\n#.\n\n###\n\n###\n",
        "\u{feff}Boot\r\nXX\r\nX\r\nLong sword x2\r\nXXX\r\n",
        "My bag\n\n1,1,0\n1,0,0\n,,\n1,1,1\n×2\n",
        "■■\n■□\n---\n■■■ x 2",
        "LL\nL\n\n剣×２\nIII",
        "11_10\nI3:2",
        "L\n##\n#\n\nI: x2\n###",
        "1.\n##\n#\n2.\n### x2",
        "Boot\n##\n#\nPotion (x2)\n###",
        "Boot\n##\n#\n\nx2 Potion\n###",
        "Boot\n##\n#\n\n2x Long potion\n###",
        "1 × Boot\n##\n#\n\nPotion 2x\n###",
        "Boot [x1]\n##\n#\n\n2x\n###",
        "##/#, ###:2",
        "AA BBB CCC\nA",
        "aa.bbb\na.ccc.",
        "A,A,B,B,B\nA,,C,C,C",
        "[[[0,0],[1,0],[0,1]], [[0,0],[1,0],[2,0]], [[0,0],[1,0],[2,0]]]",
        "(0,0) (1,0) (0,1)\n(0,0) (1,0) (2,0)\n(0,0) (1,0) (2,0)",
        "[(0,0), (1,0), (0,1)]\n[(0,0), (1,0), (2,0)]\n[(5,5), (6,5), (7,5)]",
        "pieces = [[[1,1],[1,0]], [[1,1,1]], [[1,1,1]]]",
        "L = np.array([[1, 1],\n  [1, 0]])\nI = np.array([[1, 1, 1]])\nJ = np.array([[1, 1, 1]])",
        "int p[3][2][3] = {{{1,1,0},{1,0,0}}, {{1,1,1},{0,0,0}}, {{0,0,0},{1,1,1}}};",
        r####"{"L": ["##", "#."], "I": ["###"], "J": ["###"]}"####,
        r####"["##/#.", "###", "###"]"####,
        r#"[{"name": "X1", "shape": [[1,1],[1,0]]}, {"id": 7, "shape": [[1,1,1]], "count": 2}]"#,
        r#"["11_10", "I3:2"]"#,
    ];
    for text in texts {
        let mut shapes = Vec::new();
        for piece in pieces_in(text).expect(text) {
            add_piece(&mut shapes, piece.described("", "").unwrap());
        }
        assert_eq!(Ok(shapes), parse_pieces("11_10,I3:2"), "{text}");
    }
}

#[test]
fn the_rows_of_a_drawing_may_stop_at_their_last_cell() {
    let tees =
        ["###\n.#", "###\n #", "111\n01", "■■■\n□■", "# # #\n. #", "1,1,1\n0,1", "  XXX\n  .X"];
    for text in tees {
        assert_eq!(pieces_in(text), parse_pieces("111_010"), "{text}");
    }
    assert_eq!(pieces_in(".#\n###\n #"), parse_pieces("X5"));
    assert_eq!(pieces_in("#.#\n#").unwrap_err().code(), "drawing-apart");
}

#[test]
fn a_faulty_drawing_is_refused_with_its_line() {
    let faults = [
        ("##\n\n#.\n.#", "drawing-apart", "line 3"),
        ("##\n\nx2\n\n###", "drawing-missing", "line 3"),
        ("##\n\n\n##\n#?\n##", "text-unknown-cell", "line 5"),
        ("##\n\nT4", "drawing-missing", "line 3"),
        ("NaN,1,1\n0,1,0", "text-unknown-cell", "line 1"),
        ("x0\n##", "piece-count", "“0”"),
        ("##\n\nPotion (2)\n###", "drawing-count", "line 3"),
        ("2 potions\n###", "drawing-count", "line 1"),
        ("Potion \u{fffd}2\n###", "text-encoding", "Line 1"),
        ("[[[1,1,1]],\n [[1,1],[1,0]]] * 2", "text-computed", "line 2"),
        ("[([[1,1,1]], 2),\n ([[1,1],[1,0]], 1)]", "text-computed", "line 1"),
        ("[[[[1,1,1]],\n [[1],[1],[1]]], [[[1,1],[1,1]]]]", "text-rival", "Line 2"),
    ];
    for (text, code, words) in faults {
        let error = pieces_in(text).unwrap_err();
        assert!(error.code() == code && error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn our_own_letters_come_back_as_clues() {
    for document in [Document::default(), rectangle(20, 20, "free4:any"), rectangle(4, 2, "O4:2")] {
        let tiled = solved(&document);
        let text = Report::new(&tiled).grid.join("\n");
        let (read, notes) = read(&text, None, None).expect(&text);
        assert_eq!((partition(&read), notes), (partition(&tiled), vec![]), "{text}");
    }
}

#[test]
fn a_part_filled_board_is_finished_around_its_clues() {
    for text in ["AA##\n####", "Board\nA A # #\n# # # #", "AA##\r\n####\r\n"] {
        let (document, _) = with_list(text, "I2:any");
        assert_eq!((document.clues.len(), &*counts(&document, 1)[0]), (1, "2"), "{text}");
    }
    let (document, notes) = with_list("LL#\nL##", "L3");
    assert_eq!((document.piece_area(), notes), (Some(3), vec![]));
    let (document, notes) = with_list("LL#\nL##", "I3");
    assert_eq!((document.piece_area(), notes), (Some(6), vec!["text-clues-added"]));
    assert_eq!(read("AAB\nA#\n###", None, None).unwrap_err().code(), "text-ragged");
}

#[test]
fn one_letter_or_a_title_is_still_a_bare_region() {
    for text in ["KKK\n.K.", "Board\n#####\n#####", "TITLE\n##\n##", "Xx\nxX"] {
        assert_eq!(with_list(text, "I1:any").0.clues, [], "{text}");
    }
}

#[test]
fn dots_that_are_the_likelier_cells_are_refused_until_that_is_said() {
    let cases = [
        ("....\n.#..", "I2:2,L3", '.', 7),
        ("...\n...", "L3:any", '.', 6),
        ("AA.\nA..\nBB.", "L3,I2,O4", '.', 9),
        ("0 0 0\n0 1 0\n0 0 0", "I2:any", '0', 8),
        ("X..X\n....", "I2:any", '.', 6),
    ];
    for (text, list, sign, area) in cases {
        assert_eq!(read(text, Some(list), None).unwrap_err().code(), "text-which-cells", "{text}");
        let (document, notes) = read(text, Some(list), Some(sign)).unwrap();
        assert_eq!((document.area(), notes), (area, vec![]), "{text}");
    }
}

#[test]
fn many_joined_dots_get_a_note_and_a_hole_does_not() {
    let room = "######\n#....#\n#....#\n#....#\n######";
    assert_eq!(with_list(room, "I2:any").1, ["text-cells-taken"]);
    assert_eq!(read(room, Some("I2:any"), Some('#')).unwrap().1, [""; 0]);
    for text in ["####\n#..#\n####", ".##.\n.##.", "AAA\nB.C\nBDC\nBDC"] {
        assert_eq!(read(text, None, None).unwrap().1, [""; 0], "{text}");
    }
}

#[test]
fn any_sign_can_be_said_to_mark_the_cells() {
    let expected = with_list("##.\n###", "I1:any").0;
    for (text, sign) in [
        ("..#\n...", '.'),
        ("__#\n___", '_'),
        ("--#\n---", '-'),
        ("oo#\nooo", 'o'),
        ("**.\n***", '*'),
        ("□□■\n□□□", '□'),
        ("..#\n...", '．'),
    ] {
        assert_eq!(read(text, Some("I1:any"), Some(sign)).expect(text).0, expected, "{text}");
    }
    assert_eq!(read("11\n10", None, Some('#')).unwrap_err().code(), "text-no-sign");
    assert_eq!(read(".X.\nXXX\n.X.", None, Some('.')).unwrap().0.clues.len(), 1);
}

#[test]
fn labels_are_short_words_in_rows() {
    let expected = [(Point::new(1, 0), "<b>".to_owned()), (Point::new(0, 1), "1月".to_owned())];
    for text in [". <b>\n1月", "\t<b>\r\n1月\t\r\n"] {
        assert_eq!(Labels::read(text).unwrap().all(), expected);
    }
    assert_eq!(Labels::read("September").unwrap_err().code(), "label-unfit");
    let document = Document { labels: Labels::read(". . a").unwrap(), ..rectangle(2, 2, "O4") };
    assert_eq!(document.validate().unwrap_err().code(), "label-outside");
}

#[test]
fn a_shapes_turns_stay_apart_and_count_as_its_copies() {
    let (apart, joined) = (rectangle(3, 2, "11:2,1_1"), rectangle(3, 2, "I2:3"));
    assert_eq!(apart.pieces.len(), 2);
    assert_eq!(counts(&apart, 1), counts(&joined, 1));
    let left = FitAnswer::new(&rectangle(2, 2, "111,I2,1_1_1"), true);
    assert_eq!((left.left.join(" "), left.too_large.join(" ")), ("I3 I3 I2".into(), "I3".into()));
}

#[test]
fn turns_are_one_piece_where_they_would_be_too_many_apart() {
    let fixed = shape::list(7, Kind::Fixed).unwrap().map(|shape| shape.rows());
    assert_eq!(parse_pieces(&Vec::from_iter(fixed).join(",")).unwrap().len(), 196);
}

#[test]
fn one_name_places_the_copies_of_all_of_a_shapes_turns() {
    let text = "tool: tiling\nsize: 2x2\npieces: 11, 1_1\nclues: 11 at 1,1; 11 at 1,2";
    assert!(read(text, None, None).unwrap().0.is_complete());
}
