//! Goes through the counter's states depth first, and remembers where each one leads. It meets no
//! state that a count would not, and has a tiling in hand whenever it reaches the end.

mod every;
mod indexer;
mod outlook;
mod path;
mod series;
mod symmetric;

pub(in crate::tiling) use self::every::Every;
pub use self::indexer::Indexer;
pub(in crate::tiling) use self::symmetric::Symmetric;
