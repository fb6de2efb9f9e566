//! A board of months and days, to be covered so that one date shows.

use super::{Document, Labels, Piece, Supply};
use crate::shape::Shape;
use crate::{Grid, Point};

const SIDE: usize = 7;
const MONTHS_IN_ROW: usize = 6;
const FIRST_ROW_OF_DAYS: usize = 2;
const DAYS_IN_MONTH: [usize; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const ENGLISH_MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const PIECES: [&str; 8] = ["111_111", "L5", "N5", "P5", "U5", "V5", "Y5", "Z5"];

/// A day of a leap year. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Date {
    pub month: usize,
    pub day: usize,
}

impl Date {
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

impl Document {
    /// The date that a calendar leaves open, if that is all that it leaves.
    #[doc(hidden)]
    pub fn date(&self) -> Option<Date> {
        let is_open = |cell| self.calendar && self.region.get(cell) == Some(false);
        let month = (1..=12).find(|&month| is_open(month_cell(month)))?;
        let day = (1..=31).find(|&day| is_open(day_cell(day)))?;
        Date::new(month, day).filter(|date| date.region() == self.region)
    }

    /// The labels, with a calendar's days and `months` on the other cells. Without twelve names that
    /// will do as labels, the months are in English.
    #[doc(hidden)]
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
