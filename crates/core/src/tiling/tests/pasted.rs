//! Puzzles as people have them: drawings, lettered boards, labels and the calendar.

use super::{counts, rectangle};
use crate::tiling::report::{Report, Request};
use crate::tiling::{
    Board, Counter, Date, Document, Labels, Piece, Search, parse_pieces, read_pieces,
};
use crate::{Error, Job, Message, Point};

fn with_list(text: &str, list: &str) -> (Document, Vec<&'static str>) {
    let request = Request { pieces: Some(list.into()), ..Request::default() };
    let (document, notes) = request.of_text(text).unwrap();
    (document, notes.iter().map(Message::code).collect())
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
    ];
    for text in texts {
        assert_eq!(pieces_in(text), parse_pieces("11_10,I3:2"), "{text}");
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
    ];
    for (text, code, words) in faults {
        let error = pieces_in(text).unwrap_err();
        assert!(error.code() == code && error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn our_own_letters_come_back_as_clues() {
    for mut tiled in [Document::default(), rectangle(20, 20, "free4:any"), rectangle(4, 2, "O4:2")]
    {
        tiled.placed = Search::new(&tiled, 0..1).unwrap().run().tilings.remove(0);
        let cells = |document: &Document| {
            let all = document.placements().map(|placement| placement.cells(&document.pieces));
            all.collect::<std::collections::BTreeSet<_>>()
        };
        let text = Report::new(&tiled).grid.join("\n");
        let (read, notes) = Board::read(&text).unwrap().into_document().unwrap();
        assert_eq!((cells(&read), notes), (cells(&tiled), vec![]), "{text}");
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
    assert_eq!(Board::read("AAB\nA#\n###").unwrap_err().code(), "text-ragged");
}

#[test]
fn one_letter_or_a_title_is_still_a_bare_region() {
    for text in ["KKK\n.K.", "Board\n#####\n#####", "TITLE\n##\n##", "Xx\nxX"] {
        assert_eq!(with_list(text, "I1:any").0.clues, [], "{text}");
    }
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
fn the_calendar_has_24405_tilings_over_its_366_dates() {
    let dates = (1..=12).flat_map(|month| (1..=31).filter_map(move |day| Date::new(month, day)));
    let tilings = |date: Date| -> usize {
        assert_eq!(date.calendar().date(), Some(date));
        let tally = Counter::new(&date.calendar(), 0, 1).unwrap().run();
        tally.tilings().to_string().parse().unwrap()
    };
    let each: Vec<usize> = dates.map(tilings).collect();
    assert_eq!((each.len(), each.iter().sum()), (366, 24_405));
}

#[test]
fn the_eleven_by_five_board_has_371020_tilings() {
    let board = rectangle(11, 5, "L3,I4,O4,L4,L5,N5,P5,U5,V5,W5,X5,Y5");
    assert_eq!(counts(&board, 1)[0], "371020");
}
