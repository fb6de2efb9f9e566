//! Rust values as plain JavaScript data, and back, in the shapes that JSON would give them.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

use crate::{Outcome, Thrown};

pub fn to_js(value: &impl Serialize) -> Outcome {
    value.serialize(&Serializer::json_compatible()).map_err(Thrown::unfit)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Outcome<T> {
    serde_wasm_bindgen::from_value(value).map_err(Thrown::unfit)
}
