//! Searches that stop after so many nominal microseconds, and so find the same on any machine.

use popomino_core::tiling::{Document, Found, Packer, Packing, Search};
use popomino_core::{Error, Job};

/// Looks for one tiling.
pub(super) fn quick_search(document: &Document, microseconds: u64) -> Result<Found, Error> {
    let mut search = Search::new(document, 0..1)?;
    search.step(microseconds);
    Ok(search.finish())
}

pub(super) fn quick_packing(document: &Document, microseconds: u64) -> Result<Packing, Error> {
    let mut packer = Packer::new(document)?;
    packer.step(microseconds);
    Ok(packer.finish())
}
