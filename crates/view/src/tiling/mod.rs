//! The Tiling tool: its editor, and its board, picture and printed pages as scenes.

mod board;
pub(crate) mod cards;
mod colors;
pub mod cut;
mod edits;
mod facts;
mod labels;
mod losses;
mod marks;
mod pen;
mod picture;
mod play;
mod presets;
mod print;
mod search;
mod shown;
mod solutions;
mod state;
mod suggest;
#[cfg(test)]
mod tests;
mod tool;
mod view;

pub use facts::problem_of;
pub(crate) use picture::picture;
pub use presets::PRESETS;
pub use print::{Printout, printout};
pub use state::Tilings;
pub use suggest::suggest;
