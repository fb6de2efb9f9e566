//! Rust values and errors as plain JavaScript data, and back, in the shapes that JSON would give them.

use js_sys::Object;
use popomino_core::Message;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsCast, JsValue};

use crate::data::Note;

/// What an export gives.
pub type Outcome<T = JsValue> = Result<T, Thrown>;

/// It fails only through a fault of our own code, and not of the user's input.
pub fn to_js(value: &impl Serialize) -> Outcome {
    value.serialize(&Serializer::json_compatible()).map_err(|error| Thrown(error.into()))
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Outcome<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| Thrown(error.into()))
}

/// `?` makes one from any [`Message`]: an `Error` with a `code` and `facts`.
#[derive(Debug)]
pub struct Thrown(JsValue);

impl Thrown {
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
