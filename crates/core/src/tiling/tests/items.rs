//! Names and values, as people write them.

use crate::Message;
use crate::tiling::{Document, read_pieces};

/// Each piece's name, count and value.
fn items(text: &str) -> Vec<(String, usize, Option<u32>)> {
    let pieces = read_pieces(text, &Document::default()).expect(text).pieces.into_iter();
    pieces.map(|it| (it.name.unwrap_or_default(), it.supply.least(), it.value)).collect()
}

#[test]
fn a_drawing_keeps_its_name_count_and_value() {
    let headings = [
        ("Ring x2 = 1500", "Ring"),
        ("Ring (x2)=1,500", "Ring"),
        ("2x Ring = $1 500.00", "Ring"),
        ("Ring = 1500 gold x2", "Ring"),
        ("My bag\nRing:\nx2\n= 1500G", "Ring"),
        ("\"Ring, old\"\tx2\t=1500", "Ring, old"),
        ("True Sword +1 x2 = 1500", "True Sword +1"),
        ("指輪×２＝１，５００円", "指輪"),
        ("ファイア・リング（大）　2個　1500円", "ファイア・リング（大）"),
        ("「指輪」x2個=1500", "指輪"),
        ("금 반지 2개 = 1,500원", "금 반지"),
        ("戒指2个＝1500元", "戒指"),
        ("Ring x2 1500", "Ring"),
        ("Ring x2: 1,500", "Ring"),
        ("2x Ring: 1500", "Ring"),
        ("Ring\tx2\t1500", "Ring"),
        ("Ring,x2,1500", "Ring"),
        ("Ring (1500g) x2", "Ring"),
        ("Ring: 2 = 1500", "Ring"),
        ("指輪 2個 1500", "指輪"),
        ("x2 = 1500", ""),
        ("O4 x2 = 1500", ""),
    ];
    for (heading, name) in headings {
        for text in [format!("{heading}\n##\n##"), format!("11\r\n11\r\n{heading}\r\n")] {
            let text = text.replace("11\r\nMy bag\n", "11\r\n");
            assert_eq!(items(&text), [(name.into(), 2, Some(1500))], "{text}");
        }
    }
    assert_eq!(items("Ring\n# x2\n= 1万500"), [("Ring".into(), 2, Some(10_500))]);
}

#[test]
fn items_of_one_shape_stay_apart_unless_name_and_value_agree() {
    let expected = [("Ring", 2, Some(1500)), ("Ring", 1, Some(0)), ("指・輪 +1", 1, None)];
    let texts = [
        "Ring = 1500\n#\nRing = 0\n#\n指・輪 +1\n#\nRing = 1500\n#",
        r#"I1=1,500 "Ring",I1 = 0 “Ring”, 1 「指・輪 +1」，#=1500"Ring""#,
        "I1:2=1500 \"Ring\"\nI1=0 \"Ring\",\n\nI1 \"指・輪 +1\"\n",
        r##"[{"name": "Ring", "shape": ["#"], "count": 2, "value": 1500},
            {"price": 0, "name": "Ring", "shape": [[1]]}, {"name": "\u6307・輪 +1", "shape": ["#"]}]"##,
    ];
    for text in texts {
        assert_eq!(items(text), expected.map(|(name, n, value)| (name.into(), n, value)), "{text}");
    }
}

#[test]
fn a_comma_in_a_list_parts_thousands_unless_a_piece_follows() {
    let values = |list| Vec::from_iter(items(list).into_iter().map(|(.., value)| value));
    assert_eq!(values("T4=1,000,000,O4=2,100"), [Some(1_000_000), Some(2100)]);
    assert_eq!(values("T4=5,111,O4=6,110_011=7,11"), [Some(5), None, Some(6), Some(7), None]);
}

#[test]
fn what_is_no_whole_number_within_the_limit_is_refused() {
    for value in ["12.5", "1.000", "-5", "5k", "1万5", "1000000001", "99999999999999999999"] {
        for text in
            [format!("T4={value}"), format!("Ring = {value}\n##"), format!("#\n## = {value}")]
        {
            let fault = read_pieces(&text, &Document::default()).expect_err(&text);
            assert_eq!(fault.code(), "piece-value", "{text}");
        }
    }
}

#[test]
fn a_name_that_cannot_be_kept_is_not_dropped_in_silence() {
    let (long, document) = ("Ab".repeat(21), Document::default());
    let refusal = |text: &str| read_pieces(text, &document).unwrap_err().code();
    assert_eq!(refusal(&format!("T4 \"{long}\"")), "piece-name");
    assert_eq!(refusal("Ring \u{fffd}\n##"), "text-encoding");
    for text in [format!("{long}\n##"), "My bag\nRing\n##".into()] {
        assert_eq!(read_pieces(&text, &document).unwrap().notes[0].code(), "piece-names-left-out");
    }
}

#[test]
fn a_number_with_a_unit_is_the_value() {
    let headings = [
        ("剣 3000G", "剣"),
        ("ダガー３０００ゴールド", "ダガー"),
        ("剣：3000円", "剣"),
        ("3000ゴールド", ""),
        ("Ring 3,000 gold", "Ring"),
        ("Ring (3000g)", "Ring"),
        ("Ring: $3000", "Ring"),
        ("Ring,3000 gp", "Ring"),
        ("Ring\t3,000g", "Ring"),
        ("Sword +1 - 3000g", "Sword +1"),
    ];
    for (heading, name) in headings {
        assert_eq!(items(&format!("{heading}\n##")), [(name.into(), 1, Some(3000))], "{heading}");
    }
}

#[test]
fn a_number_that_may_be_a_count_or_a_value_is_refused() {
    let headings = [
        ("Ring: 500", "500"),
        ("指輪：500", "500"),
        ("A: 10", "10"),
        ("Ring: 1,500", "1,500"),
        ("Ring\t500", "500"),
        ("Ring\t2\t500", "2"),
        ("Ring\t1\t500", "1"),
        ("Ring, 2, 500", "2"),
        ("| Ring | 2 | 500 |", "2"),
        ("Ring,2,500g", "2"),
        ("Ring;2;$500", "2"),
        ("Ring 2 500g", "2"),
        ("Ring: 1 500 €", "1"),
    ];
    for (heading, number) in headings {
        let text = format!("{heading}\n#\n\nSword = 300\n###");
        let fault = read_pieces(&text, &Document::default()).expect_err(&text).to_string();
        assert!(
            fault.contains(&format!("“x{number}” for a count, or “= {number}”")),
            "{text}: {fault}"
        );
    }
}

#[test]
fn a_colon_gives_a_count_that_is_small_or_follows_a_shape() {
    let counts = [
        ("Potion: 3\n#", 3),
        ("O4: 20\n##\n##", 20),
        ("XXX: 20\n.X.", 20),
        ("Ring: 20 = 5\n#", 20),
        ("free4:20,11\nI3:30", 20),
    ];
    for (text, count) in counts {
        assert_eq!(items(text)[0].1, count, "{text}");
    }
}

#[test]
fn a_number_that_stays_in_a_name_gets_a_note_unless_it_numbers_the_drawings() {
    let notes = |heading| {
        let reading = read_pieces(&format!("{heading}\n#\n\nBar\n###"), &Document::default());
        Vec::from_iter(reading.expect(heading).notes.iter().map(Message::code))
    };
    for heading in
        ["Ring 500", "Sword - 300", "Ring 1,500", "Ring 5k", "指輪５００", "Gem 40 rupees"]
    {
        assert_eq!(notes(heading), ["piece-number-in-name"], "{heading}");
    }
    for heading in ["Piece 1", "Sword +3", "P12", "Potion 7 = 5"] {
        assert_eq!(notes(heading), [""; 0], "{heading}");
    }
}
