//! A lesson as a picture and on paper.

use popomino_core::internal::input::{AllTools, Expected, read_one};
use popomino_core::link::Tool;
use popomino_core::tiling::Document;
use popomino_core::tiling::puzzle::Maker;
use popomino_core::{Job, Levels, Message};

use super::*;
use crate::paper::MILLIMETRE;
use crate::tiling::cards::CardSize;
use crate::{Figure, Ink};

const LESSON: &str = "title: Fours
caption: Watch.
queue: RR GG RR
moves: 1N {One.} 3N (6N {Aside.}) 2N
---
caption: Your turn.
queue: RR
goal: clear all
R..R..
---
queue: GG
goal: clear all
R..R..
---
pieces: I2:2
puzzle: yes
####";

fn lesson(text: &str) -> Lesson {
    let code = read_one::<AllTools>(text, &Expected::new(Tool::Lesson)).unwrap().code;
    Lesson::from_code(&code).unwrap()
}

fn handout(text: &str) -> Handout {
    Handout::new(&lesson(text), &HandoutOptions::default()).unwrap()
}

fn words(scenes: &[Scene]) -> String {
    let items = scenes.iter().flat_map(|scene| &scene.items);
    let texts = items.filter_map(|item| match &item.figure {
        Figure::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_picture_and_the_film_have_every_note() {
    let poster = poster(&lesson(LESSON), &[]).unwrap();
    let frames: Vec<_> = poster.shots().iter().map(|shot| poster.scene(Some(shot.frame))).collect();
    assert!(frames.iter().all(|it| (it.width, it.height) == (frames[0].width, frames[0].height)));
    for all in [words(&[poster.scene(None)]), words(&frames), poster.description()] {
        for part in ["Fours", "Watch.", "One.", "Aside.", "1.2b", "Your turn.", "Clear"] {
            assert!(all.contains(part), "{part} is not in: {all}");
        }
    }
}

#[test]
fn twenty_low_games_go_on_one_sheet() {
    let games = ["queue: RR\nmoves: 1N\nrulers: yes"; 20].join("\n---\n");
    assert_eq!(handout(&games).sheets.len(), 1);
}

#[test]
fn a_stored_answer_is_printed_only_if_it_meets_the_goal() {
    let solved = |queue: &str, answer: &str| {
        let puzzle = format!("queue: {queue}\ngoal: clear all\n{answer}\nRR....\n---\nR.....");
        let Handout { answers, unanswered, .. } = handout(&puzzle);
        (format!("{answers:?}"), unanswered)
    };
    assert_eq!(solved("RR", "answer: 6N"), solved("RR", ""));
    assert_ne!(solved("RR", "answer: 34"), solved("RR", ""));
    assert_eq!(solved("GG", "answer: 34").1, [1]);
}

#[test]
fn a_packing_is_printed_as_the_answer_once_it_is_proved_the_best() {
    let bag = "pieces: O4:2\nfit: yes\npuzzle: yes\n###\n###\n###\n---\nR.....";
    let Handout { answers, unanswered, .. } = handout(bag);
    assert_eq!((answers.len(), unanswered), (1, vec![]));
}

#[test]
fn a_handout_keeps_its_answers_apart_and_owns_up_to_a_missing_one() {
    let goals = ["", "全消し", "全消し", ""].map(String::from).into();
    let Handout { sheets, answers, unanswered, .. } =
        Handout::new(&lesson(LESSON), &HandoutOptions { goals, ..Default::default() }).unwrap();
    assert!(words(&sheets).contains("2. 全消し") && !words(&sheets).contains("Clear"));
    assert!(words(&answers).starts_with("2.1") && words(&answers).ends_with('4'));
    assert_eq!(unanswered, [3]);
}

#[test]
fn nothing_dark_covers_more_of_the_paper_than_a_mark() {
    let pages = [LESSON, "tool: tiling", "pieces: I4:any\nsize: 6x6", "n: 4"].join("\n---\n");
    let Handout { sheets, pieces, answers, .. } = handout(&pages);
    for item in [sheets, pieces, answers].iter().flatten().flat_map(|sheet| &sheet.items) {
        let is_ink = item.paint.stroke.is_some() || matches!(item.figure, Figure::Text { .. });
        let is_pale = item.paint.alpha <= 0.3 || matches!(item.paint.ink, Ink::White | Ink::Card);
        assert!(is_ink || is_pale || item.bounds().width < 5.0 * MILLIMETRE, "{item:?}");
    }
}

fn twelve_puzzles(size: CardSize) -> Result<Handout, Error> {
    let plan = Levels::parse("1-3").unwrap().plan(Some(12), 0);
    let puzzles = Maker::new(&Document::default(), plan).unwrap().run().unwrap();
    let pages = puzzles.iter().map(|puzzle| puzzle.document.to_code()).collect();
    let lesson = Lesson::new(Default::default(), pages);
    Handout::new(&lesson, &HandoutOptions { size, ..Default::default() })
}

/// In millimetres, the side of each ruled cell. All that is drawn lies on the paper.
fn cells(sheets: &[Scene]) -> Vec<f32> {
    let items = sheets.iter().flat_map(|sheet| &sheet.items);
    let side = |item: &crate::Item| {
        let is_text = matches!(item.figure, Figure::Text { .. });
        let corner = item.bounds().corners()[2];
        assert!(is_text || (corner.x <= 700.0 && corner.y <= 980.0), "{item:?}");
        let Figure::Rect { rect, .. } = item.figure else { return None };
        Some(rect.width / MILLIMETRE)
    };
    items.filter_map(side).collect()
}

#[test]
fn a_set_has_its_pieces_at_the_size_of_its_boards_and_its_answers_on_one_sheet() {
    let sizes = [
        (CardSize::PerPage(6), 2, 7.5..9.0),
        (CardSize::PerPage(4), 3, 8.0..14.0),
        (CardSize::Millimetres(15.0), 12, 14.99..15.01),
        (CardSize::Millimetres(25.4), 12, 25.39..25.41),
    ];
    for (size, count, sides) in sizes {
        let Handout { sheets, pieces, answers, .. } = twelve_puzzles(size).unwrap();
        assert_eq!((sheets.len(), answers.len()), (count, 1), "{size:?}");
        let (on_boards, on_pieces) = (cells(&sheets), cells(&pieces));
        assert!(sides.contains(&on_boards[0]), "{size:?}: {}", on_boards[0]);
        assert!(on_boards.iter().chain(&on_pieces).all(|side| (side - on_boards[0]).abs() < 0.01));
        assert!(on_pieces.len() >= 40);
        assert!(words(&sheets).contains("12. Level 3"));
    }
}

#[test]
fn a_cell_size_that_does_not_fit_is_refused_with_the_largest_that_does() {
    for millimetres in [0.0, 26.0, f32::NAN] {
        let refusal = twelve_puzzles(CardSize::Millimetres(millimetres)).unwrap_err();
        assert_eq!(refusal.code(), "print-cell");
        assert!(refusal.to_string().contains("5 to 25 mm"));
    }
}

#[test]
fn large_boards_go_fewer_to_a_page() {
    let Handout { sheets, .. } =
        handout(&["pieces: O4:any\npuzzle: yes\nsize: 20x20"; 6].join("\n---\n"));
    assert_eq!(sheets.len(), 3);
    assert!(cells(&sheets)[0] >= 5.0);
}

#[test]
fn there_are_as_many_pieces_to_cut_out_as_any_one_puzzle_needs() {
    let pages = "pieces: I2:2\npuzzle: yes\n##\n##\n---\npieces: I2:3\npuzzle: yes\n###\n###";
    let size = CardSize::Millimetres(55.0);
    let handout = Handout::new(&lesson(pages), &HandoutOptions { size, ..Default::default() });
    assert_eq!(cells(&handout.unwrap().pieces).len(), 3 * 2);
}
