//! The Chains tool: a [`Player`] shows one line of play, and the editor or the reader decides which.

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
mod timeline;

use popomino_core::chain::Cell;

pub(crate) use editor::unspoiled_code;
pub use editor::{Chains, Editor, MoveRow};
pub use picture::{Subject, picture, picture_with_room};
pub use player::{Playback, Player, Progress};

use crate::{Position, Scene};

/// One piece in the middle of a square, for a palette.
pub fn swatch(cell: Cell, side: f32) -> Scene {
    let mut scene = Scene::new(side, side);
    pieces::single(&mut scene, cell, Position::new(side / 2.0, side / 2.0), side, 1.0);
    scene
}
