//! What Popomino's other crates need of the core beyond its documented items. Any of it may change
//! in any release.

/// Reading a text with more known of it, or with fewer readers linked.
pub mod input {
    pub use crate::input::dispatch::{LANGUAGE, names_language, read, read_one};
    pub use crate::input::expected::*;
    pub use crate::input::fault::InputError;
    pub use crate::input::tiling::TilingOptions;
    pub use crate::source::keys::KEYS;
}
