//! Rust values as plain JavaScript data, and back, in the shapes that `serde_json` would give.
//!
//! `serde-wasm-bindgen` does this in general, but brings a hash map and the printing of floats into
//! every widget's download. These take only the kinds of value that we pass.

mod de;
mod ser;

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

use crate::{Outcome, Thrown};

pub fn to_js(value: &impl Serialize) -> Outcome {
    value.serialize(ser::Plain).map_err(|_| Thrown::type_error("A value cannot be serialised."))
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Outcome<T> {
    T::deserialize(de::Plain(value)).map_err(|_| Thrown::type_error("A value has the wrong shape."))
}

/// Says no more than that, so that serde's explanations stay out of the download.
#[derive(Debug)]
struct Unfit;

impl fmt::Display for Unfit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("unfit value")
    }
}

impl std::error::Error for Unfit {}

impl serde::ser::Error for Unfit {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

impl serde::de::Error for Unfit {
    fn custom<T>(_: T) -> Self {
        Self
    }
}
