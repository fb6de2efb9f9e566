mod pasting;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::chain::testing::seeded;
use crate::internal::input::*;
use crate::link::Tool;
use crate::text::TextError;
use crate::{Error, Message};

const ENTRANCES: [Entrance; 4] =
    [Entrance::Given, Entrance::Content, Entrance::Source, Entrance::Paste];

/// A document of each kind, with its tool. None is open to a doubt that only some entrances have.
fn texts() -> impl Strategy<Value = (Tool, String)> {
    let rows = |row| prop::collection::vec(row, 2..6).prop_map(|rows: Vec<String>| rows.join("\n"));
    let board = || rows("[.RGBY]{5}R");
    const KEYS: &[&str] = &[
        "caption: A 階段",
        "Author: Kim",
        "queue: RR GG",
        "moves: 1N\n  2N {Pop.}",
        "gaols: x",
        "crop: yes",
    ];
    let source = (subsequence(KEYS, 0..5), board())
        .prop_map(|(keys, board)| format!("tool: chain\n{}\n{board}", keys.join("\n")));
    let lettered = rows("#(AA|BB|##)#").prop_map(|rows| format!("pieces: I2:any\n{rows}"));
    let link = board().prop_map(|board| {
        format!("See https://example.org/#{}.", code(&board, Tool::Chain).unwrap())
    });
    prop_oneof![
        (Just(Tool::Chain), board()),
        (Just(Tool::Chain), board().prop_map(|board| format!("My chain\n{board}"))),
        (Just(Tool::Chain), source),
        (Just(Tool::Chain), link),
        (Just(Tool::Chain), Just("https://www.puyop.com/s/9a_70".to_owned())),
        (select(&[Tool::Shapes, Tool::Tiling][..]), rows("##[#.]##")),
        (Just(Tool::Tiling), lettered),
        (Just(Tool::Lesson), board().prop_map(|board| format!("title: Two\n{board}\n---\nn: 4"))),
    ]
}

/// As editors, mail programs and web pages leave a text.
fn savings(text: &str) -> Vec<String> {
    let each = |change: fn(&str) -> String| text.lines().map(change).collect::<Vec<_>>().join("\n");
    vec![
        format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        format!("\n\n{text}\n\n\n"),
        format!("```text\n{text}\n```\n"),
        format!("popomino\n{text}"),
        each(|line| format!("    {line}")),
        each(|line| format!("\t{line}  ")),
        each(|line| line.replace("  ", "\u{a0}\u{a0}")),
    ]
}

/// The CODE of the document, or else the code of the fault.
fn code(text: &str, tool: Tool) -> Result<String, &'static str> {
    let found = read_one::<AllTools>(text, &Expected::new(tool));
    found.map(|found| found.code).map_err(|fault| fault.code())
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn one_text_reads_alike_at_every_entrance_and_in_every_module((tool, text) in texts()) {
        let usual = read::<AllTools>(&text, &Expected::new(tool));
        for (entrance, is_file) in ENTRANCES.into_iter().flat_map(|entrance| [(entrance, false), (entrance, true)]) {
            let expected = Expected { entrance, is_file, ..Expected::new(tool) };
            prop_assert_eq!(&read::<AllTools>(&text, &expected), &usual);
            let modules = [
                (Tool::Chain, read::<OnlyChains>(&text, &expected)),
                (Tool::Shapes, read::<OnlyShapes>(&text, &expected)),
                (Tool::Tiling, read::<OnlyTiling>(&text, &expected)),
            ];
            for (own, reading) in modules {
                let is_own = own == tool && !text.contains("puyop");
                let passes_on = !is_own && reading == Err(InputError::ReaderMissing.into());
                prop_assert!(passes_on || reading == usual, "{:?}: {:?}", own, reading);
            }
        }
    }

    #[test]
    fn a_document_is_the_same_however_it_was_saved((tool, text) in texts()) {
        for saved in savings(&text) {
            prop_assert_eq!(code(&saved, tool), code(&text, tool), "{:?}", saved);
        }
    }

    #[test]
    fn pieces_are_the_same_however_they_were_saved(
        drawings in prop::collection::vec("(Long sword( x2)?\n)?###\n[#.]#[#.]", 1..5),
    ) {
        let read = |text: &str| {
            let expected = Expected { entrance: Entrance::Pieces, ..Expected::new(Tool::Tiling) };
            read_one::<AllTools>(text, &expected).map(|found| found.code)
        };
        let text = drawings.join("\n\n");
        for saved in savings(&text) {
            prop_assert_eq!(read(&saved), Ok(read(&text).unwrap()), "{:?}", saved);
        }
    }
}

#[test]
fn a_character_that_did_not_decode_is_refused_where_it_would_be_read_or_kept() {
    let read = |text: &str, tool| {
        let text = text.replace('?', "\u{fffd}");
        read_one::<AllTools>(&text, &Expected { is_file: true, ..Expected::new(tool) })
    };
    let cases = [
        ("caption: ?K?i\nRRRR..", Tool::Chain, 1),
        ("queue: RR\nmoves: 1N {Caf?}", Tool::Chain, 2),
        ("title: A\n---\nn: 4\ncaption: One\n  ??", Tool::Lesson, 5),
        ("tool: tiling\nlabels: 1??", Tool::Tiling, 2),
        ("????\n??", Tool::Tiling, 1),
        (".Y?.\nRRYG..", Tool::Chain, 1),
    ];
    for (text, tool, line) in cases {
        assert_eq!(read(text, tool), Err(TextError::Encoding { line }.into()), "{text}");
    }
    let plain = code("RRRR..", Tool::Chain).unwrap();
    assert_eq!(read("?A?? ??\nRRRR..", Tool::Chain).unwrap().code, plain);
    // A post that already has such a caption keeps opening.
    assert_ne!(code("caption: \u{fffd}\nRRRR..", Tool::Chain).unwrap(), plain);
}

#[test]
fn what_is_no_document_is_named_for_what_it_is() {
    let too_large = "\n".repeat(crate::text::MAX_BYTES + 1);
    let cases = [
        ("", "text-empty"),
        ("popomino\n \u{feff}", "text-empty"),
        ("R\0R\0", "text-binary"),
        (&too_large, "text-too-large"),
        ("1t45", "link-damaged"),
        ("https://example.org/#1", "link-damaged"),
        ("https://example.org/a\nhttps://example.org/b", "site-unknown"),
        ("n: 4", "source-wrong-tool"),
        ("1s2502MOFbh", "link-wrong-tool"),
    ];
    for (text, fault) in cases {
        assert_eq!(code(text, Tool::Chain), Err(fault), "{text:.40}");
    }
}

#[test]
fn a_module_passes_on_what_only_another_reader_can_tell_from_source_text() {
    let text = "kind: none of them\nplaced: a\nplaced: b\n##";
    let reading = read::<OnlyTiling>(text, &Expected::new(Tool::Tiling));
    assert_eq!(reading, Err(InputError::ReaderMissing.into()));
}

#[test]
fn a_slip_in_the_first_key_is_refused_and_a_heading_is_not() {
    assert_eq!(code("queue RR\nmoves: 4N\nRRR...", Tool::Chain), Err("source-near-miss"));
    assert_eq!(code("peices: L4:2\n####\n####", Tool::Tiling), Err("source-near-miss"));
    for heading in ["No: 3", "Tile: red", "Goals: win", "Size 6x12", "Queue below"] {
        assert!(code(&format!("{heading}\nRRR..."), Tool::Chain).is_ok(), "{heading}");
    }
}

#[test]
fn another_sign_for_the_cells_is_refused_in_source_text() {
    let read = |sign| {
        let expected = Expected { cells: Some(sign), ..Expected::new(Tool::Tiling) };
        read_one::<AllTools>("pieces: I2:any\n....\n.##.\n....", &expected)
    };
    assert_eq!(read('.'), Err(InputError::CellsInSource.into()));
    assert!(read('#').is_ok());
}

#[test]
fn what_may_be_the_end_of_another_sites_link_gets_a_note() {
    let notes_with = |below: &str| {
        let text = format!("https://puyonexus.com/chainsim/?chain=500000450000\n{below}");
        read_one::<AllTools>(&text, &Expected::new(Tool::Chain)).unwrap().notes.len()
    };
    assert_eq!(notes_with("450000445000"), notes_with("") + 1);
    for remark in ["Thanks!", "Try 2 of these", "```"] {
        assert_eq!(notes_with(remark), notes_with(""), "{remark}");
    }
}
