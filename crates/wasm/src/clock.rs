//! The date where the reader is.

use popomino_core::tiling::Date;

pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date { month: now.get_month() as usize + 1, day: now.get_date() as usize }
}
