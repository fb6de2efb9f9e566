//! The chain editor.

mod aim;
mod brush;
mod draw;
mod edit;
mod fire;
mod look;
mod move_list;
mod paint;
mod place;
mod play;
mod rearrange;
mod state;
#[cfg(test)]
mod tests;
mod tool;
mod view;

pub use move_list::{MoveRow, move_list};
pub use state::{Chains, Editor};
