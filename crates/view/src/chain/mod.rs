//! The Chains tool: a `Player` shows one line of play, and the editor or the reader decides which.

mod count;
mod editor;
pub mod example;
mod layout;
mod listed;
mod picture;
mod pieces;
mod player;
pub mod reader;
mod scene;
mod spark;
pub(crate) mod study;
mod timeline;

use popomino_core::chain::Cell;

pub use editor::{Chains, Editor, MoveRow, move_list};
pub use picture::{Subject, picture, picture_with_room};
use player::Player;
pub use player::{Playback, Progress};
pub use study::report;

use crate::{Position, Scene};

/// One piece in the middle of a square, for a palette.
pub fn swatch(cell: Cell, side: f32) -> Scene {
    let mut scene = Scene::new(side, side);
    pieces::single(&mut scene, cell, Position::new(side / 2.0, side / 2.0), side, 1.0);
    scene
}
