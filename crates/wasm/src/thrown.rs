//! Errors on their way to JavaScript.

use js_sys::Object;
use popomino_core::Message;
use wasm_bindgen::{JsCast, JsValue};

use crate::data::Note;
use crate::to_js;

/// `?` makes one from any [`Message`]: an `Error` with a `code` and `facts`.
#[derive(Debug)]
pub struct Thrown(JsValue);

impl Thrown {
    /// A fault of our own code, and not of the user's input.
    pub(crate) fn unfit(error: serde_wasm_bindgen::Error) -> Self {
        Self(error.into())
    }

    fn new(message: &dyn Message) -> Self {
        let error = js_sys::Error::new("");
        match to_js(&Note::new(message)) {
            Ok(note) => Self(Object::assign(&error, note.unchecked_ref::<Object>()).into()),
            Err(thrown) => thrown,
        }
    }
}

impl<M: Message> From<M> for Thrown {
    fn from(message: M) -> Self {
        Self::new(&message)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}
