//! The date where the command runs.

use chrono::{Datelike, Local};
use popomino_core::tiling::Date;

pub fn today() -> Date {
    let now = Local::now();
    Date { month: now.month() as usize, day: now.day() as usize }
}
