//! What Popomino's two WebAssembly modules share: drawing on a canvas, and handing values and
//! errors to JavaScript. Internal to Popomino.

mod canvas;
mod value;

pub use canvas::{paint, repaint};
pub use value::{Thrown, message_to_js, object, set, to_js};
