//! The Chains tool.

mod aim;
mod brush;
mod edit;
mod editor;
mod layout;
mod numbers;
mod picture;
mod pieces;
mod scene;
mod summary;
mod timeline;

pub use aim::Steer;
pub use brush::Brush;
pub use edit::Edit;
pub use editor::{Editor, Mode};
pub use layout::{Framing, Layout};
pub use picture::picture;
pub use summary::{Outcome, Progress, RulesSummary, Summary};
