//! Trying a calendar's pieces on every date.

use super::{Date, Document, Goal, Search, TilingError};
use crate::{Error, Job};

/// Short, since a search that has failed goes on to look for a reason, which is not wanted here.
const SLICE_MICROSECONDS: u64 = 500;

/// The job of listing the dates that a calendar's pieces cannot leave open. Clues play no part.
///
/// ```
/// use popomino_core::Job;
/// use popomino_core::internal::tiling::DateCheck;
/// use popomino_core::tiling::{Date, parse_pieces};
///
/// let mut calendar = Date::new(1, 1).unwrap().calendar();
/// calendar.pieces = parse_pieces("I2:any")?;
/// assert_eq!(DateCheck::new(&calendar)?.run().len(), 366);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Debug)]
pub struct DateCheck {
    calendar: Document,
    dates: Vec<Date>,
    checked: usize,
    search: Option<Search>,
    failing: Vec<Date>,
}

impl DateCheck {
    /// # Errors
    ///
    /// If `calendar` is not valid, or has no [date](Document::date).
    pub fn new(calendar: &Document) -> Result<Self, Error> {
        calendar.validate()?;
        calendar.date().ok_or(TilingError::NoCalendar)?;
        let mut calendar = Document { clues: Vec::new(), placed: Vec::new(), ..calendar.clone() };
        if calendar.goal() == Goal::Fit {
            calendar.set_goal(Goal::Cover);
        }
        let dates = Date::all().collect();
        Ok(Self { calendar, dates, checked: 0, search: None, failing: Vec::new() })
    }

    fn work_on(&mut self, date: Date) {
        let search = self.search.get_or_insert_with(|| {
            self.calendar.region = date.region();
            Search::new(&self.calendar, 0..1).expect("another date leaves a calendar valid")
        });
        if search.settle(SLICE_MICROSECONDS) {
            self.failing.extend((!search.has_found_any()).then_some(date));
            self.search = None;
            self.checked += 1;
        }
    }
}

impl Job for DateCheck {
    type Output = Vec<Date>;

    fn step(&mut self, budget: u64) -> bool {
        for _ in 0..=budget / SLICE_MICROSECONDS {
            let Some(&date) = self.dates.get(self.checked) else { break };
            self.work_on(date);
        }
        self.checked == self.dates.len()
    }

    fn progress(&self) -> f64 {
        self.checked as f64 / self.dates.len() as f64
    }

    fn finish(self) -> Vec<Date> {
        self.failing
    }
}
