//! The Tiling tool: its editor, and its board, picture and printed pages as scenes.

mod board;
pub(crate) mod cards;
mod colors;
pub mod cut;
mod editor;
mod edits;
mod labels;
mod losses;
mod mark;
mod pen;
mod picture;
mod play;
mod presets;
mod print;
mod proof;
mod regions;
mod shown;
mod solutions;
mod suggest;
#[cfg(test)]
mod tests;
mod view;

use popomino_core::Job;
use popomino_core::tiling::{Document, Found, Search};

use board::Layout;
pub use board::thumbnail;
use editor::Mode;
pub use editor::{Editor, Tilings};
pub use picture::picture;
pub use presets::{PRESETS, Preset};
pub use print::{Printout, printout};
pub use suggest::suggest;

/// What a search for one tiling finds in about `microseconds`, which is the same on any machine.
fn quick_search(document: &Document, microseconds: u64) -> Result<Found, popomino_core::Error> {
    let mut search = Search::new(document, 0..1)?;
    search.step(microseconds);
    Ok(search.finish())
}
