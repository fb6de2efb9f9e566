//! A board of months and days, to be covered so that one date shows.

use std::fmt;

use super::{Document, Labels, Piece, Supply};
use crate::lesson::Lesson;
use crate::shape::Shape;
use crate::{Grid, Point};

const SIDE: usize = 7;
const MONTHS_IN_ROW: usize = 6;
const FIRST_ROW_OF_DAYS: usize = 2;
const DAYS_IN_MONTH: [usize; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const ENGLISH_MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const PIECES: [&str; 8] = ["111_111", "L5", "N5", "P5", "U5", "V5", "Y5", "Z5"];

/// A day of a leap year. This crate has no clock, so the caller says which is today.
///
/// ```
/// use popomino_core::tiling::Date;
///
/// let mut calendar = Date::new(1, 1).unwrap().calendar();
/// calendar.set_daily(true);
/// calendar.bring_to(Date::new(12, 25).unwrap());
/// assert_eq!(calendar.date().unwrap().to_string(), "12-25");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    /// From 1.
    pub month: usize,
    /// From 1.
    pub day: usize,
}

impl Date {
    /// What a daily calendar shows until it is brought to a day.
    pub(crate) const FIRST: Self = Self { month: 1, day: 1 };

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (1..=12).flat_map(|month| (1..=31).filter_map(move |day| Self::new(month, day)))
    }

    /// `None` if no year has such a day.
    pub fn new(month: usize, day: usize) -> Option<Self> {
        let days = *DAYS_IN_MONTH.get(month.checked_sub(1)?)?;
        (1..=days).contains(&day).then_some(Self { month, day })
    }

    /// The board without this date's two cells.
    pub fn region(self) -> Grid<bool> {
        let mut region = Grid::filled(SIDE, SIDE, false);
        (1..=12).for_each(|month| region[month_cell(month)] = month != self.month);
        (1..=31).for_each(|day| region[day_cell(day)] = day != self.day);
        region
    }

    /// The calendar for this date, with its eight pieces.
    pub fn calendar(self) -> Document {
        let shapes = PIECES.into_iter().filter_map(Shape::from_name);
        let pieces = shapes.map(|shape| Piece::new(shape, Supply::Count(1))).collect();
        Document { region: self.region(), pieces, calendar: true, ..Document::default() }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:02}-{:02}", self.month, self.day)
    }
}

impl serde::Serialize for Date {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Any tool's CODE as one reader is to see it: its daily calendars at `today`, and the months of all
/// its calendars called `months`, unless that is empty.
pub fn localized(code: &str, today: Date, months: &[String]) -> String {
    if let Ok(lesson) = Lesson::from_code(code) {
        let pages = lesson.pages.iter().map(|page| localized(page, today, months)).collect();
        return Lesson { pages, ..lesson }.to_code();
    }
    let Some(mut document) = Document::from_code(code).ok().filter(|it| it.calendar) else {
        return code.to_owned();
    };
    document.bring_to(today);
    if !months.is_empty() {
        document.labels = document.labels_with(months);
    }
    document.to_code()
}

impl Document {
    /// Whether it is a calendar that is to open at each reader's own date.
    pub fn is_daily(&self) -> bool {
        self.daily && self.date().is_some()
    }

    /// Only a calendar with a [date](Self::date) can be daily.
    pub fn set_daily(&mut self, daily: bool) {
        self.daily = daily && self.date().is_some();
    }

    /// Moves a daily calendar to `today`. A new day starts with an empty board.
    pub fn bring_to(&mut self, today: Date) {
        if self.is_daily() && self.date() != Some(today) {
            self.replace_region(today.region());
            self.set_daily(true);
        }
    }

    /// The date that a calendar leaves open, if that is all that it leaves.
    pub fn date(&self) -> Option<Date> {
        let is_open = |cell| self.calendar && self.region.get(cell) == Some(false);
        let month = (1..=12).find(|&month| is_open(month_cell(month)))?;
        let day = (1..=31).find(|&day| is_open(day_cell(day)))?;
        Date::new(month, day).filter(|date| date.region() == self.region)
    }
}

/// What it takes to draw a calendar, or to cut one out.
#[doc(hidden)]
impl Document {
    /// The cells of a real board: the region, and the months and days that a calendar leaves open.
    pub fn tray(&self) -> Grid<bool> {
        let mut tray = self.region.clone();
        let cells = (1..=12).map(month_cell).chain((1..=31).map(day_cell));
        for cell in cells.filter(|&cell| self.calendar && self.region.contains(cell)) {
            tray[cell] = true;
        }
        tray
    }

    /// Whether it is a calendar with pieces or rules of its own, so that some dates may have no tiling.
    pub fn has_doubtful_dates(&self) -> bool {
        self.date()
            .map(Date::calendar)
            .is_some_and(|usual| (&self.pieces, self.freedom()) != (&usual.pieces, usual.freedom()))
    }

    /// The labels, with a calendar's days and `months` on the other cells. Without twelve names that
    /// will do as labels, the months are in English.
    pub fn labels_with(&self, months: &[String]) -> Labels {
        if !self.calendar {
            return self.labels.clone();
        }
        let name = |index: usize| months.get(index).map_or(ENGLISH_MONTHS[index], String::as_str);
        let names = (1..=12).map(|month| (month_cell(month), name(month - 1).to_owned()));
        let days = (1..=31).map(|day| (day_cell(day), day.to_string()));
        let all = self.labels.all().iter().cloned().chain(names).chain(days);
        let on_board = all.filter(|&(cell, _)| self.region.contains(cell));
        Labels::new(on_board).unwrap_or_else(|_| self.labels_with(&[]))
    }
}

fn month_cell(month: usize) -> Point {
    Point::new((month - 1) % MONTHS_IN_ROW, (month - 1) / MONTHS_IN_ROW)
}

fn day_cell(day: usize) -> Point {
    Point::new((day - 1) % SIDE, FIRST_ROW_OF_DAYS + (day - 1) / SIDE)
}
