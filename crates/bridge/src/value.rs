//! Rust values and errors as JavaScript ones.

use js_sys::{Object, Reflect};
use popomino_core::{Fact, Message};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

/// Plain data, as `JSON.parse` would give it. Integers above 2^53 must be passed as text.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or(JsValue::UNDEFINED)
}

/// A note as plain data: `{code, facts, message}`, the last in English.
pub fn message_to_js(message: &dyn Message) -> JsValue {
    let note = Object::new();
    set(&note, "message", &message.to_string().into());
    describe(&note, message);
    note.into()
}

/// An object of values that are already JavaScript's.
pub fn object(fields: &[(&str, &JsValue)]) -> JsValue {
    let object = Object::new();
    fields.iter().for_each(|(name, value)| set(&object, name, value));
    object.into()
}

/// An error on its way to JavaScript, where it is an `Error` with a `code` and `facts`.
/// `?` makes one from any [`Message`].
#[derive(Debug)]
pub struct Thrown(js_sys::Error);

impl Thrown {
    fn new(message: &dyn Message) -> Self {
        let error = js_sys::Error::new(&message.to_string());
        describe(&error, message);
        Self(error)
    }
}

impl<M: Message> From<M> for Thrown {
    fn from(message: M) -> Self {
        Self::new(&message)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0.into()
    }
}

fn describe(target: &Object, message: &dyn Message) {
    let facts = Object::new();
    for (name, fact) in message.facts() {
        match fact {
            Fact::Number(number) => set(&facts, name, &(number as f64).into()),
            Fact::Text(text) => set(&facts, name, &text.into()),
            _ => {}
        }
    }
    set(target, "code", &message.code().into());
    set(target, "facts", &facts);
}

pub fn set(target: &Object, name: &str, value: &JsValue) {
    // Setting a property of an object that we have just made cannot fail.
    let _ = Reflect::set(target, &name.into(), value);
}
