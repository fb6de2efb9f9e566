//! Changing the region as a whole.

use popomino_core::tiling::{Date, Document, TilingError};
use popomino_core::{Error, Grid};

pub(super) fn resize(document: &mut Document, width: usize, height: usize) -> Result<(), Error> {
    let limit = Document::MAX_SIDE;
    if width.max(height) > limit {
        return Err(TilingError::RegionSize { width, height, limit }.into());
    }
    let old = &document.region;
    let is_full = document.area() == old.width() * old.height();
    let region = Grid::from_fn(width, height, |cell| old.get(cell).unwrap_or(is_full));
    document.labels.retain(|cell| region.contains(cell));
    // A calendar has one size. Any other region is still the one that its caption speaks of.
    if document.calendar {
        document.change_region(region);
    } else {
        document.region = region;
    }
    Ok(())
}

pub(super) fn fill(document: &mut Document, inside: bool) {
    let (width, height) = (document.region.width(), document.region.height());
    document.change_region(Grid::filled(width, height, inside));
}

pub(super) fn set_date(document: &mut Document, date: Option<Date>) {
    if let Some(date) = date.filter(|_| document.calendar && date != document.date()) {
        document.replace_region(date.region());
    }
}

pub(super) fn follows(document: &Document, today: Option<Date>) -> bool {
    document.is_daily() && document.date() == today
}

pub(super) fn toggle_today(document: &mut Document, today: Option<Date>) {
    let was_following = follows(document, today);
    set_date(document, today);
    document.set_daily(!was_following);
}
