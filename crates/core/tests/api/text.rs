//! Boards and cells, written in the ways that people and programs write them.

use popomino_core::chain::{Board, Cell};
use popomino_core::internal::boards::{Note, Size, read};
use popomino_core::internal::text::read_cells;
use popomino_core::{Fact, Grid, Message};
use proptest::prelude::*;

const SAMPLE: &str = "..B...\nG.BP..\nGGOPPY";

fn sample() -> Board {
    let rows: Vec<Vec<char>> = SAMPLE.lines().map(|row| row.chars().collect()).collect();
    let cells = Grid::from_fn(6, 3, |at| Cell::from_letter(rows[at.y][at.x]).unwrap());
    Board::standard().holding(&cells).unwrap()
}

fn notes(text: &str) -> Vec<Note> {
    read(text, Size::default()).unwrap().notes
}

fn size_of(text: &str, size: Size) -> (usize, usize, usize) {
    read(text, size).unwrap().boards[0].size()
}

fn join(row: &str, separator: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(separator)
}

/// Ways to write rows that keep their dots.
fn spellings(rows: &[String]) -> Vec<String> {
    let each = |spell: &dyn Fn(&str) -> String, between: &str| {
        rows.iter().map(|row| spell(row)).collect::<Vec<_>>().join(between)
    };
    let widen = |c: char| char::from_u32(u32::from(c) + 0xfee0).unwrap();
    vec![
        rows.join("\n"),
        rows.join("\r\n") + "\r\n",
        rows.join("\r"),
        rows.join("\n\n").to_lowercase(),
        rows.join("/"),
        rows.join(" "),
        rows.join("\\n"),
        rows.join("\n").replace("...", "…"),
        format!("```text\n{}\n```", rows.join("\n")),
        format!("<pre>{}</pre>", rows.join("<br>\n")),
        format!("board = {rows:?};"),
        format!("{{\"board\": {rows:#?}}}"),
        format!("{:?}", rows.iter().map(|row| row.chars().collect()).collect::<Vec<Vec<_>>>()),
        format!("{:#?}", rows.iter().map(|row| row.chars().collect()).collect::<Vec<Vec<_>>>()),
        each(&|row| join(row, " "), "\n"),
        each(&|row| join(row, ", "), "\n"),
        each(&|row| join(row, ";"), "\n"),
        each(&|row| join(row, "\t"), "\n"),
        each(&|row| format!("| {} |", join(row, " | ")), "\n"),
        each(&|row| format!("│{row}│"), "\n"),
        each(&|row| format!("\t\t{row}  "), "\n"),
        each(&|row| format!("> {row}"), "\n"),
        each(&|row| format!("- {row}"), "\n"),
        each(&|row| format!("“{row}”"), " +\n"),
        each(&|row| row.chars().map(widen).collect(), "\n"),
    ]
}

#[test]
fn reads_a_board_among_other_things() {
    let texts = [
        "  B\nG BP\nGGOPPY",
        "\"  B   \",\n\"G BP  \",\n\"GGOPPY\"",
        "+------+\n|  B   |\n|G BP  |\n|GGOPPY|\n+------+",
        ",,,,,\n,,B,,,\nG,,B,P,,\nG,G,O,P,P,Y\n,,,,,\n",
        "A,B,C,D,E,F\n,.,.,B,.,.,.,\n,G,.,B,P,.,.,\n,,,,,,,\n,G,G,O,P,P,Y,",
        "| | |B| | | |\n|-|-|-|-|-|-|\n|G| |B|P| | |\n|G|G|O|P|P|Y|",
        " 3 ..B...\n 2 G.BP..\n 1 GGOPPY\n   123456",
        "1: ..B...\n2: G.BP..\n3: GGOPPY",
        "⬜⬜🟦⬜⬜⬜\n🟩⬜🟦🟪⬜⬜\n🟩🟩⚪\u{fe0f}🟪🟪🟨",
        "・・青・・・\n緑・青紫・・\n緑緑Ｏ紫紫黄",
        "Board\n..B...\nG.BP..\nGGOPPY\n2",
        "Puyo Puyo\n=========\n3 6\n..B...\nG.BP..\nGGOPPY\nScore: 40",
        "..B... <- the trigger\nG.BP..\nGGOPPY -> 3",
        "R은 빨강, G는 초록, B는 파랑, P는 보라, Y는 노랑, O는 방해.\n..B...\nG.BP..\nGGOPPY → 3연쇄",
        "R = red, G = green, B = blue, Y = yellow\n..B...\nG.BP..\nGGOPPY",
        "Puyo Puyo\n  B\nG BP\nGGOPPY\n\n1",
    ];
    for text in texts {
        assert_eq!(text.parse(), Ok(sample()), "{text}");
    }
}

#[test]
fn refuses_with_the_cause_and_its_line() {
    let cases = [
        ("..B...\nG.BP.\nGGOPPY", "text-ragged", 2),
        ("..B..\r\nGGOPPY", "text-ragged", 1),
        ("..B...\nGGOPPY\nGG", "text-ragged", 3),
        ("Boy\n..B...\nGGOPPY", "text-ragged", 1),
        ("..Z...\nGGOPPY", "text-unknown-cell", 1),
        ("..B...\nGGOPPZ", "text-unknown-cell", 2),
        ("..Z...", "text-unknown-cell", 1),
        (" Z\nGGOPPY", "text-unknown-cell", 1),
        (",Z,,,,\nG,G,O,P,P,Y", "text-unknown-cell", 1),
        ("__B___\nGGOPPY", "text-unknown-cell", 1),
        ("..B... the trigger\nGGOPPY", "text-unknown-cell", 1),
        ("..B...\nGGOPPY -> GGOPPY", "text-unknown-cell", 2),
        ("RG\u{fffd}.\nGGOPPY", "text-encoding", 1),
        (",,B,,,\nG,,B,P,,,checked", "text-unknown-cell", 2),
        ("..B...\nand then\nGGOPPY", "text-unknown-cell", 2),
        ("..B ...\nGGO PPY", "text-gap", 1),
        ("title\n003000\n220554", "text-digits", 2),
        ("..B...\nG.\u{fffd}P..", "text-encoding", 2),
    ];
    for (text, code, line) in cases {
        let error = text.parse::<Board>().unwrap_err();
        let expected = (code, &("line", Fact::Number(line)));
        assert_eq!((error.code(), &error.facts()[0]), expected, "{text}");
    }
    for text in ["", " \n\t\n", "hello there"] {
        assert_eq!(text.parse::<Board>().unwrap_err().code(), "text-no-board");
    }
}

#[test]
fn an_unknown_cell_is_counted_from_the_start_of_its_line() {
    for (text, cell) in [("..B...\nGGOPPY answer: 3", 7), ("..B.../GZOPPY", 8), ("..Z...", 3)] {
        let error = text.parse::<Board>().unwrap_err();
        assert!(error.facts().contains(&("cell", Fact::Number(cell))), "{error}");
    }
}

#[test]
fn notes_what_was_skipped_joined_or_floating() {
    assert_eq!(notes(SAMPLE), []);
    let skipped = Note::Skipped { line: 1, text: "My chain".to_owned() };
    assert_eq!(notes("My chain\nR.....\n......"), [skipped, Note::Floating]);
    assert_eq!(notes("One\nTwo\nR.....\n3"), [Note::SkippedSeveral { count: 3, line: 1 }]);
    assert_eq!(notes("R.....\nG.....\n\nB....."), [Note::Joined { line: 4 }]);
}

#[test]
fn sizes_follow_the_text_unless_given() {
    let rows = |count| "R.....\n".repeat(count);
    let free = Size::default();
    assert_eq!(size_of(&rows(13), free), (6, 12, 1));
    assert_eq!(size_of(&rows(14), free), (6, 14, 0));
    assert_eq!(size_of("R.G", free), (3, 12, 0));
    assert_eq!(size_of("RRG", free), (6, 12, 1));
    assert_eq!(size_of(&"RRG\n".repeat(12), free), (3, 12, 0));
    assert_eq!(size_of(&"R".repeat(78), free), (6, 12, 1));
    assert_eq!(size_of(&rows(13), Size { hidden: Some(0), ..free }), (6, 13, 0));
    assert_eq!(size_of(&rows(14), Size { hidden: Some(2), ..free }), (6, 12, 2));
    let small = Size { visible: Some((8, 4)), hidden: None };
    assert_eq!(size_of(&rows(2), small), (8, 4, 0));
    assert_eq!(read(&rows(5), small).unwrap_err().code(), "board-does-not-fit");
    assert_eq!(rows(65).parse::<Board>().unwrap_err().code(), "board-height");
    assert_eq!("R".repeat(33).parse::<Board>().unwrap_err().code(), "board-width");
}

#[test]
fn whole_boards_set_apart_are_several() {
    let whole = sample().to_string();
    let (spaced, line) = (whole.replace('\n', "\n\n"), whole.replace('\n', ""));
    let texts = [
        format!("{whole}\n\n......\n{whole}"),
        format!("Case 1\n{whole}\n0\nCase 2\n{whole}\n0"),
        format!("{spaced}\n\n\n{spaced}"),
        format!("{line}\n\n{line}"),
    ];
    for text in texts {
        assert_eq!(read(&text, Size::default()).unwrap().boards, [sample(), sample()]);
        assert_eq!(text.parse::<Board>().unwrap_err().code(), "text-several-boards");
    }
    assert_eq!(size_of(&format!("{whole}\n{whole}"), Size::default()), (6, 24, 0));
}

#[test]
fn what_bots_and_spreadsheets_add_to_the_standard_board_is_not_part_of_it() {
    let whole = sample().to_string();
    let printed = format!("......\n{whole}");
    assert_eq!(printed.parse(), Ok(sample()));
    assert_eq!(printed.replace('\n', "").parse(), Ok(sample()));
    assert_eq!(read(&format!("{printed}\n\n{printed}"), Size::default()).unwrap().boards.len(), 2);
    assert_eq!(notes(&"R.....\n".repeat(14)), [Note::FourteenRows]);
    assert_eq!(notes("R#...."), [Note::Block]);
    for text in
        [",,B,,,,\nG,,B,P,,,\nG,G,O,P,P,Y,", "\t\tB\t\t\t\t\nG\t\tB\tP\t\t\t\nG\tG\tO\tP\tP\tY\t"]
    {
        assert_eq!((text.parse(), notes(text)), (Ok(sample()), vec![Note::LastComma]));
    }
}

#[test]
fn reads_cells_drawn_listed_or_as_a_program_spells_them() {
    let expected = Grid::from_fn(3, 2, |at| at.y == 1 || at.x == 2);
    let texts = [
        "..#\n###",
        "  X\nXXX",
        "      #\n    ###\n",
        "    #\n# # #",
        "001_111",
        "L4\n",
        "2 3\n0 0 1\n1 1 1",
        "[[0, 0, 1], [1, 1, 1]]",
        "⬛⬛🟧\n🟧🟧🟧",
        "⬜⬜⬛\n⬛⬛⬛",
        "cells = [(2, 0), (0, 1), (1, 1), (2, 1)]",
        "[[1,-1],[-1,0],[0,0],[1,0]]",
        "2,0 0,1 1,1 2,1",
        "4\n12 10\n10 11\n11 11\n12 11",
        "x,y\n2,0\n0,1\n1,1\n2,1",
        r#"[{"x": 2, "y": 0}, {"y": 1, "x": 0}, {"x": 1, "y": 1}, {"x": 2, "y": 1}]"#,
        "np.array([[0., 0., 1.],\n          [1., 1., 1.]], dtype=float32)",
        "[[False False  True]\n [ True  True  True]]",
        "0.000000000000000000e+00 0E-01 1.0e+00\n1.0e+00 1.0e+00 1.0e+00",
        "\"0.0\",\"0.0\",\"1.0\"\n\"1.0\",\"1.0\",\"1.0\"",
        "matrix(c(0, 0, 1,\n         1, 1, 1), nrow = 2, byrow = TRUE)",
        "reshape([0, 0, 1, &  ! top\n         1, 1, 1], shape(a))",
        "[0b001, 0b111]",
        "y,x\n0,2\n1,0\n1,1\n1,2",
        ">>> a = [[0, 0, 1],\n...      [1, 1, 1]]",
        "..#\n###\"\"\".split()",
        "[[0 as u8, 0, 1], [1, 1, 1]]",
        "rows:\n  - [0, 0, 1]\n  - [1, 1, 1]",
        "g[0] = \"..#\";\ng[1] = \"###\";",
        "rows.add(\"..#\");\nrows.add(\"###\");",
        "[\n  # [1, 1, 1],\n  [0, 0, 1],\n  [1, 1, 1],\n]",
        "// ###\n// #..\nshape = {{0, 0, 1}, {1, 1, 1}};",
        "print(\"  #\\n###\")",
        "[[., ., #], [#, #, #]]",
        "0 0 1  # top\n1 1 1  # bottom",
        "//   #\n// ###",
        ",,1\n1,1,1",
        "  o\nooo",
        "<table>\n<tr>\n<td>0</td>\n<td>0</td>\n<td>1</td>\n</tr>\n<tr><td>1</td><td>1</td><td>1</td></tr>",
        "np.array([(2.0, 0.0),\n  (0.0, 1.0), (1.0, 1.0), (2.0, 1.0)])",
        "setOf(Point(2, 0), Point(0, 1),\n  Point(1, 1), Point(2, 1))",
    ];
    for text in texts {
        assert_eq!(read_cells(text).map(|reading| reading.cells), Ok(expected.clone()), "{text}");
    }
    let square = read_cells("[[0,0],[1,0],[0,1],[1,1]]").unwrap();
    assert_eq!(square.cells, read_cells("[[1,1],[1,1]]").unwrap().cells);
    assert_eq!(square.notes, [Note::Points]);
    let repeated = read_cells("(0,0) (2,0)\n(1,0) (0,0)").unwrap();
    assert_eq!(repeated.notes, [Note::PointTwice { line: 2 }]);
    assert_eq!(read_cells("[[false, false], [true, true]]"), read_cells("..\n##"));
    for size in ["3 × 2", "３ｘ２"] {
        assert_eq!(read_cells(size), read_cells("###\n###"), "{size}");
    }
    assert_eq!(read_cells(",1,0\n0,1,1"), read_cells(".#.\n.##"));
}

#[test]
fn refuses_cells_that_would_take_a_guess() {
    let cases = [
        ("...\n...", "text-no-cells"),
        ("7, 5", "text-no-cells"),
        ("#.#\n##", "text-ragged"),
        ("#?#\n#.#", "text-unknown-cell"),
        ("1 1 2 0\n1 1 1 0", "text-unknown-cell"),
        ("[[0,1],[1,1],[1,0]]", "text-ambiguous"),
        ("(0,0)\n(2,0)\n(3,0,1)", "text-coordinates"),
        ("(0,0) (64,0)", "text-grid-too-large"),
        ("(-2147483648,0) (2147483647,0)", "text-grid-too-large"),
        (&"#\n".repeat(65), "text-grid-too-large"),
    ];
    for (text, code) in cases {
        assert_eq!(read_cells(text).unwrap_err().code(), code, "{text}");
    }
}

fn boards() -> impl Strategy<Value = Board> {
    let other = (2..=32_usize, 14..=40_usize).prop_map(|(width, rows)| (width, rows, 0));
    prop_oneof![Just(Board::STANDARD_SIZE), other].prop_flat_map(|(width, visible, hidden)| {
        let cell = prop_oneof![Just(Cell::Empty), prop::sample::select(Cell::ALL)];
        prop::collection::vec(cell, width * (visible + hidden)).prop_map(move |cells| {
            let grid = Grid::from_fn(width, visible + hidden, |at| cells[at.y * width + at.x]);
            Board::empty(width, visible, hidden).unwrap().holding(&grid).unwrap()
        })
    })
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn a_board_survives_every_spelling(board in boards()) {
        let rows: Vec<String> = board.to_string().lines().map(String::from).collect();
        for text in spellings(&rows) {
            prop_assert_eq!(text.parse(), Ok(board.clone()), "{}", text);
        }
    }

    #[test]
    fn cells_survive_every_spelling(rows in prop::collection::vec("#[#.]{3}\\.", 1..20)) {
        let cells = Grid::from_fn(5, rows.len(), |at| rows[at.y].as_bytes()[at.x] == b'#');
        for text in spellings(&rows) {
            prop_assert_eq!(read_cells(&text).map(|read| read.cells), Ok(cells.clone()), "{}", text);
        }
    }

    #[test]
    fn a_typo_is_never_read_past(board in boards(), place: prop::sample::Index) {
        let mut text = board.to_string().into_bytes();
        let place = place.index(text.len());
        prop_assume!(text[place] != b'\n');
        text[place] = b'Z';
        let error = String::from_utf8(text).unwrap().parse::<Board>();
        let line = Fact::Number(place / (board.width() + 1) + 1);
        prop_assume!(board.width() > 2);
        prop_assert_eq!(&error.unwrap_err().facts()[0].1, &line);
    }
}
