//! The Shapes tool: its editor, what the gallery and the inspector say, downloads and pictures.

mod card;
mod editor;
mod export;
mod inspector;
mod lesson;
mod look;
mod pad;
mod picture;
mod sheet;

pub use card::Card;
pub use editor::Editor;
pub use export::{Export, Format, Stream};
pub use inspector::Inspection;
pub use lesson::Lesson;
pub use look::{ink_of, title};
pub use picture::picture;
pub use sheet::Sheet;
