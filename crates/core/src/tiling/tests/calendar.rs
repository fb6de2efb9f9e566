//! The calendar that follows the reader's date, and the check of every date.

use super::{counts, solved};
use crate::input::read;
use crate::internal::tiling::{DateCheck, localized};
use crate::lesson::Lesson;
use crate::link::Tool;
use crate::tiling::{Date, Document};
use crate::{Error, Job, Message, Point, source};

const CHRISTMAS: Date = Date { month: 12, day: 25 };

fn code_of(text: &str) -> Result<String, Error> {
    Ok(read(text, Tool::Tiling)?.only()?.code)
}

fn opened(text: &str) -> Document {
    Document::from_code(&code_of(text).unwrap()).unwrap()
}

#[test]
fn a_frozen_daily_link_opens_at_any_date() {
    const FROZEN: &str = "1tC77UT7VVVVVV0Pe32V1142V014237123V0132T11339E142F1133JC1D0Y023wkXd";
    assert_eq!(code_of("calendar: Today").unwrap(), FROZEN);
    for today in Date::all() {
        let code = localized(FROZEN, today, &[]);
        let document = Document::from_code(&code).unwrap();
        assert_eq!((document.date(), document.is_daily()), (Some(today), true));
        assert_eq!(code_of(&source::write(&code).unwrap()).unwrap(), FROZEN);
    }
}

#[test]
fn pieces_stay_for_their_day_and_no_longer() {
    let mut document = opened("calendar: today\ncaption: Ours");
    document.bring_to(CHRISTMAS);
    document = solved(&document);
    let solved = document.to_code();
    assert_eq!(localized(&solved, CHRISTMAS, &[]), solved);
    assert_eq!(code_of(&source::write(&solved).unwrap()).unwrap(), solved);
    document.bring_to(Date::FIRST);
    assert_eq!(document, opened("calendar: today\ncaption: Ours"));
}

#[test]
fn a_lesson_has_its_daily_pages_moved_and_all_its_months_named() {
    let code = code_of("calendar: today\n---\ncalendar: 3-14\n---\ntool: chain\nRRRR..").unwrap();
    let months: Vec<String> = (1..=12).map(|month| format!("{month}月")).collect();
    let pages = Lesson::from_code(&localized(&code, CHRISTMAS, &months)).unwrap().pages;
    for (page, date) in pages.iter().zip(["12-25", "03-14"]) {
        let document = Document::from_code(page).unwrap();
        assert_eq!(document.date().unwrap().to_string(), date);
        assert_eq!(document.labels.at(Point::new(1, 0)), Some("2月"));
    }
    assert_eq!(pages[2], Lesson::from_code(&code).unwrap().pages[2]);
}

#[test]
fn today_does_not_go_with_another_board() {
    assert_eq!(code_of("calendar: today\n##\n##").unwrap_err().code(), "calendar-grid");
}

#[test]
fn the_dates_that_fail_are_those_with_a_count_of_zero() {
    assert!(!CHRISTMAS.calendar().has_doubtful_dates());
    let mut calendar = opened("calendar: today\nflip: no");
    assert!(calendar.has_doubtful_dates());
    let failing = DateCheck::new(&calendar).unwrap().run();
    assert!((1..366).contains(&failing.len()));
    for date in Date::all() {
        calendar.bring_to(date);
        assert_eq!(failing.contains(&date), counts(&calendar, 1)[0] == "0", "{date}");
    }
    assert_eq!(DateCheck::new(&Document::default()).unwrap_err().code(), "calendar-missing");
}

#[test]
fn the_calendar_has_24405_tilings_over_its_366_dates() {
    assert!(Date::all().all(|date| date.calendar().date() == Some(date)));
    let tilings = |date: Date| counts(&date.calendar(), 1)[0].parse::<usize>().unwrap();
    assert_eq!((Date::all().count(), Date::all().map(tilings).sum()), (366, 24_405));
}
