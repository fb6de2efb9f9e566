//! The loop under every tool: a command comes in, and what it changed goes out.

mod amend;
mod command;
mod history;
mod part;
mod removal;
mod run;
mod stroke;
#[cfg(test)]
pub(crate) mod testing;
mod tool;
mod visit;

pub use command::{Change, Command, Cursor, Modifiers, Notes, Phase, Pointer, Reply, Spot, Touch};
pub use removal::{Losses, Possession};
pub use run::{CommandOf, Status, StatusOf};
pub use tool::{Editor, Tool};
