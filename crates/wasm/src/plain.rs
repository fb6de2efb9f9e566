//! Rust values as plain JavaScript data. `serde-wasm-bindgen` does this for the full module; here,
//! taking only what the chain editor gives saves every widget two kilobytes.

use std::fmt::Error as Unsupported;

use js_sys::{Array, Object};
use serde::ser::{Impossible, Serialize, SerializeSeq, SerializeStruct, Serializer};
use wasm_bindgen::JsValue;

type Outcome<T = JsValue> = Result<T, Unsupported>;
type Never = Impossible<JsValue, Unsupported>;

/// Takes numbers, text, options, lists and structs.
pub fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    value.serialize(Plain).unwrap_or(JsValue::UNDEFINED)
}

struct Plain;

macro_rules! numbers {
    ($($method:ident: $type:ty),+) => {$(
        fn $method(self, number: $type) -> Outcome {
            Ok(JsValue::from_f64(number as f64))
        }
    )+};
}

macro_rules! unsupported {
    ($($method:ident $(<$generic:ident>)? ($($argument:ty),*) -> $output:ty;)+) => {$(
        fn $method$(<$generic: ?Sized>)?(self, $(_: $argument),*) -> Outcome<$output> {
            Err(Unsupported)
        }
    )+};
}

impl Serializer for Plain {
    type Ok = JsValue;
    type Error = Unsupported;
    type SerializeSeq = List;
    type SerializeStruct = Fields;
    type SerializeTuple = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeMap = Never;
    type SerializeStructVariant = Never;

    numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);
    numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    numbers!(serialize_f32: f32, serialize_f64: f64);

    fn serialize_bool(self, value: bool) -> Outcome {
        Ok(value.into())
    }

    fn serialize_char(self, character: char) -> Outcome {
        self.serialize_str(character.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, text: &str) -> Outcome {
        Ok(text.into())
    }

    fn serialize_none(self) -> Outcome {
        Ok(JsValue::NULL)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Outcome {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Outcome<List> {
        Ok(List(Array::new()))
    }

    fn serialize_struct(self, _: &str, _: usize) -> Outcome<Fields> {
        Ok(Fields(Object::new()))
    }

    unsupported! {
        serialize_bytes(&[u8]) -> JsValue;
        serialize_unit() -> JsValue;
        serialize_unit_struct(&str) -> JsValue;
        serialize_unit_variant(&str, u32, &str) -> JsValue;
        serialize_newtype_struct<T>(&str, &T) -> JsValue;
        serialize_newtype_variant<T>(&str, u32, &str, &T) -> JsValue;
        serialize_tuple(usize) -> Never;
        serialize_tuple_struct(&str, usize) -> Never;
        serialize_tuple_variant(&str, u32, &str, usize) -> Never;
        serialize_map(Option<usize>) -> Never;
        serialize_struct_variant(&str, u32, &str, usize) -> Never;
    }
}

struct List(Array);

impl SerializeSeq for List {
    type Ok = JsValue;
    type Error = Unsupported;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Outcome<()> {
        self.0.push(&to_js(value));
        Ok(())
    }

    fn end(self) -> Outcome {
        Ok(self.0.into())
    }
}

struct Fields(Object);

impl SerializeStruct for Fields {
    type Ok = JsValue;
    type Error = Unsupported;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) -> Outcome<()> {
        popomino_bridge::set(&self.0, name, &to_js(value));
        Ok(())
    }

    fn end(self) -> Outcome {
        Ok(self.0.into())
    }
}
