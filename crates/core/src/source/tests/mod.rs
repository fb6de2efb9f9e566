mod round_trip;

use super::*;
use crate::chain::Document;
use crate::input::{Form, Found};
use crate::internal::input::{self, AllTools, Entrance, Expected, KEYS};

fn read_at(entrance: Entrance, text: &str) -> Result<Found, Error> {
    input::read::<AllTools>(text, &Expected { entrance, ..Expected::new(Tool::Chain) })?.only()
}

fn code_of(text: &str) -> String {
    let found = read_at(Entrance::Given, text).expect(text);
    assert_eq!(found.form, Form::Source, "{text}");
    found.code
}

fn refusal(text: &str) -> Error {
    read_at(Entrance::Given, text).expect_err(text)
}

const GAME: &str = "\
caption: Two moves
queue: RR GG YY
moves: 12 {Reds first, flat.}
  12 (1N {Upright also works.})
  34
at: 2
crop: yes
RR....
";

#[test]
fn it_reads_the_same_however_it_is_typed() {
    let variants = [
        format!("{GAME}---\n"),
        format!("Author: Kim\n{GAME}"),
        GAME.replace("queue", "ｑｕｅｕｅ").replace("\nat", "\n\u{200b}at"),
        GAME.replace("queue: RR", "QUEUE：rr").replace("1N", "１ｎ").replace("yes", "Yes"),
        GAME.replace("first, flat", "first,\n    flat"),
        GAME.replace("RR....", "\n  🔴🔴⬛⬛⬛⬛"),
    ];
    for text in variants {
        assert_eq!(code_of(&text), code_of(GAME), "{text}");
    }
}

#[test]
fn text_without_a_valid_first_key_is_left_to_the_other_readers() {
    for text in ["RR....", "Goal: win\nRR....", "Board: 1\nRR....", "size: big\nname: x\nRR...."] {
        assert_eq!(read_at(Entrance::Given, text).unwrap().form, Form::Grid, "{text}");
    }
    assert_eq!(read_at(Entrance::Source, "Puzzle: 1c38801e04Iw").unwrap().form, Form::Links);
    for text in ["goal: win\nRR....", "qeueu: RR\nRR....", "puzzel yes\n####"] {
        assert!(read_at(Entrance::Source, text).is_err(), "{text}");
    }
}

#[test]
fn it_is_written_as_it_was_read_even_with_a_row_that_spells_a_key() {
    for text in [GAME, "crop: yes\nPOP.RP\n", "size: 3x4\nhidden: 0\nPOP\n"] {
        assert_eq!(write(&code_of(text)).unwrap(), text);
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let cases = [
        ("qeueu: RR", "source-near-miss", "“qeueu”"),
        ("queue RR", "source-near-miss", "“queue:”"),
        ("m: 4", "source-near-miss", "“n:”"),
        ("nto: tree", "source-near-miss", "“not:”"),
        ("gaols: clear all", "source-near-miss", "“goal:”"),
        ("puzzel yes", "source-near-miss", "“puzzle:”"),
        ("and more words", "source-unindented", "“caption:”"),
        ("crop: maybe", "source-value", "“maybe”"),
        ("goal: chain 3", "source-value", "chain exact 3"),
        ("queue: RX", "queue-word", "“RX”"),
        ("pop: 12", "pop-size", "pop"),
        ("caption: again", "source-repeated", "caption"),
        ("moves: 3N", "source-no-pair", "3N"),
        ("moves: 7N", "source-move-outside", "7N"),
        ("moves: 13", "source-move", "“13”"),
        ("moves: {Early.}", "source-astray", "{"),
        ("at: 1", "opens-past-end", "move 1"),
        ("marks: ring 7,1", "source-cell-outside", "7,1"),
        ("n: 4\ncrop: yes", "source-other-tools-key", "tool: chain"),
    ];
    for (line, code, words) in cases {
        let error = refusal(&format!("caption: A\n{line}\nRR...."));
        assert_eq!(error.code(), code);
        let english = error.to_string();
        assert!(english.starts_with("Line 2") && english.contains(words), "{english}");
    }
}

#[test]
fn a_fault_further_on_has_its_own_line() {
    let cases = [
        ("queue: RR GG\nmoves: 1N\n  2N {Never closed", "Line 3"),
        ("queue: RR GG\nmoves: 1N\n  (2N", "Line 3"),
        ("queue: RR GG\nmoves: 1N {Not closed\n  2N {Closed.}", "Line 2"),
        ("title: A\n---\ntitle: B", "Line 3"),
        ("qeueu: RR\nmoves: 1N\nRR....", "Line 1"),
        ("queue: RR GG\nmoves: 1N\n12 {Lost its indent.}\nRR....", "Line 3"),
        ("queue: RR GG\nmoves: 1N\n2N", "Line 3"),
        ("tool: tiling\npieces: I2\nL3, T4\n####", "Line 3"),
        ("title: A\n---\ncrop: yes\nRR....\nRR...\nRR....", "line 5"),
        ("n: 6\nonly: tree\nnot: tree", "Line 3"),
        ("n: 11\nonly: tree\nnot: tiles-plane", "Line 3"),
    ];
    for (text, line) in cases {
        assert!(refusal(text).to_string().contains(line), "{}", refusal(text));
    }
}

#[test]
fn a_title_or_a_second_page_makes_a_lesson() {
    let lesson = Lesson::from_code(&code_of("crop: no\nRR....\n---\nn: 4\n---\npieces: I2:any"));
    let tools: Vec<_> = lesson.unwrap().pages.iter().flat_map(|page| link::tool_of(page)).collect();
    assert_eq!(tools, [Tool::Chain, Tool::Shapes, Tool::Tiling]);
    assert_eq!(link::tool_of(&code_of("title: One page\nRR....")), Ok(Tool::Lesson));
    let too_long = format!("title: Long\n{}", "RR....\n---\n".repeat(101));
    assert_eq!(refusal(&too_long).code(), "lesson-too-many-pages");
}

#[test]
fn words_stay_as_they_were_typed() {
    let caption = |value: &str| {
        Document::from_code(&code_of(&format!("caption: {value}"))).unwrap().caption.to_string()
    };
    assert_eq!(caption(r"<b>¯\_(ツ)_/¯</b> {x}"), r"<b>¯\_(ツ)_/¯</b> {x}");
    let wrapped = "まず三つ\n  並べます。\\n\n  Then\n  more";
    assert_eq!(caption(wrapped), "まず三つ並べます。\nThen more");
}

#[test]
fn other_labels_and_remarks_are_only_skipped() {
    let texts =
        ["Author: Kim\nRR....", "Total: 3\nNotes: none\nRR....", "RR....\nPlaces, everyone"];
    for text in texts {
        let found = read_at(Entrance::Source, &format!("caption: A\n{text}")).unwrap();
        assert_eq!(found.code, code_of("caption: A\nRR...."), "{text}");
        assert_eq!(found.notes[0].code(), "text-skipped-line");
    }
    assert_eq!(code_of("n: 6\nkind: free\nNote: nets\nOnly: Cube-Net"), "1s261F221369bEr");
}

#[test]
fn what_is_written_holds_no_template_tag_and_no_garbled_character() {
    let words = "{{ a }} {% b %} {# c \u{fffd}";
    let texts = [
        format!("caption: {words}\nqueue: RR GG\nmoves: 1N {{% \\{{% d}} 2N {{#1}}"),
        "tool: tiling\nlabels: a\u{fffd}".to_owned(),
    ];
    for code in texts.map(|text| code_of(&text)) {
        let written = write(&code).unwrap();
        assert!(!["{{", "{%", "{#", "\u{fffd}"].iter().any(|it| written.contains(it)), "{written}");
        assert_eq!(code_of(&written), code);
    }
}

#[test]
fn the_manual_has_every_key() {
    let manual = include_str!("../../../../../docs/source-text.md");
    for key in KEYS {
        assert!(manual.contains(&format!("`{}`", key.name)), "{}", key.name);
    }
}

#[test]
fn a_goal_of_nothing_is_left_out_with_a_note() {
    let read = |goal: &str| {
        let found = read_at(Entrance::Given, &format!("queue: RR\ngoal: {goal}\nRR....")).unwrap();
        let notes: Vec<_> = found.notes.iter().map(Error::code).collect();
        (Document::from_code(&found.code).unwrap().goal.map(goal::write), notes)
    };
    for measure in crate::chain::Measure::ALL {
        for comparison in ["exact", "at_least"] {
            let goal = format!("{} {comparison} 0", measure.name());
            assert_eq!(read(&goal), (None, vec!["source-goal-zero"]), "{goal}");
            assert_eq!(read(&format!("{goal}, clear R")).0.unwrap(), "clear R");
        }
    }
    for idle in ["count R at_least 0", "connection R exact 0", "accum_count R exact 0"] {
        assert_eq!(read(idle).0, None, "{idle}");
    }
    for task in ["count R exact 0", "place G exact 0", "accum_count G exact 0, clear R"] {
        assert_eq!(read(task), (Some(task.into()), vec![]));
    }
}
