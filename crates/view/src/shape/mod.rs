//! The Shapes tool: its editor, what the gallery and the inspector say, downloads and pictures.

mod card;
mod choices;
mod cube;
mod editor;
mod export;
mod inspector;
mod look;
mod pad;
mod picks;
mod picture;
pub mod plane;
mod sheet;
mod slots;
mod stream;
#[cfg(test)]
mod tests;
mod view;
mod walkthrough;
pub mod worksheet;

pub use card::Card;
pub use choices::Choices;
pub use editor::{Editor, Shapes};
pub use export::Export;
pub use inspector::Inspection;
pub use look::title;
pub use picture::picture;
pub use sheet::Sheet;
pub use stream::Stream;
pub use walkthrough::{Moment, Walkthrough};
