//! What Popomino looks like and how it is edited, with no browser in sight: editors and their
//! commands, layout, hit-testing, and scenes that a canvas or an SVG writer can draw. Internal to
//! Popomino.

pub mod chain;
mod difference;
pub mod editor;
mod ink;
pub mod lesson;
mod outline;
mod paper;
mod path;
pub mod picture;
mod scene;
pub mod shape;
mod shelf;
pub mod svg;
pub mod tiling;

pub use ink::{Ink, Theme};
pub use outline::outline;
pub use path::{Segment, rounded_path};
pub use scene::{Align, Figure, Item, Paint, Position, Rect, Scene};
