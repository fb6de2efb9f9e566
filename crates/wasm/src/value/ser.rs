//! From Rust to JavaScript.

use js_sys::{Array, Object, Reflect};
use serde::ser::{
    Impossible, Serialize, SerializeSeq, SerializeStruct, SerializeTuple, Serializer,
};
use wasm_bindgen::JsValue;

use super::Unfit;

type Outcome<T = JsValue> = Result<T, Unfit>;
type Never = Impossible<JsValue, Unfit>;

/// Above this, a JavaScript number no longer holds every whole number.
const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

/// Takes numbers, text, options, lists, tuples, structs, and variants with no content.
pub(super) struct Plain;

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
            Err(Unfit)
        }
    )+};
}

impl Serializer for Plain {
    type Ok = JsValue;
    type Error = Unfit;
    type SerializeSeq = List;
    type SerializeStruct = Fields;
    type SerializeTuple = List;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeMap = Never;
    type SerializeStructVariant = Never;

    numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_f32: f32);
    numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_f64: f64);

    fn serialize_u64(self, number: u64) -> Outcome {
        if number > LARGEST_EXACT { Err(Unfit) } else { self.serialize_f64(number as f64) }
    }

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

    fn serialize_unit(self) -> Outcome {
        self.serialize_none()
    }

    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Outcome {
        self.serialize_str(name)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Outcome {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Outcome<List> {
        Ok(List(Array::new()))
    }

    fn serialize_tuple(self, _: usize) -> Outcome<List> {
        self.serialize_seq(None)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Outcome<Fields> {
        Ok(Fields(Object::new()))
    }

    unsupported! {
        serialize_bytes(&[u8]) -> JsValue;
        serialize_i64(i64) -> JsValue;
        serialize_unit_struct(&str) -> JsValue;
        serialize_newtype_struct<T>(&str, &T) -> JsValue;
        serialize_newtype_variant<T>(&str, u32, &str, &T) -> JsValue;
        serialize_tuple_struct(&str, usize) -> Never;
        serialize_tuple_variant(&str, u32, &str, usize) -> Never;
        serialize_map(Option<usize>) -> Never;
        serialize_struct_variant(&str, u32, &str, usize) -> Never;
    }
}

pub(super) struct List(Array);

impl SerializeSeq for List {
    type Ok = JsValue;
    type Error = Unfit;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Outcome<()> {
        self.0.push(&value.serialize(Plain)?);
        Ok(())
    }

    fn end(self) -> Outcome {
        Ok(self.0.into())
    }
}

impl SerializeTuple for List {
    type Ok = JsValue;
    type Error = Unfit;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Outcome<()> {
        SerializeSeq::serialize_element(self, value)
    }

    fn end(self) -> Outcome {
        SerializeSeq::end(self)
    }
}

pub(super) struct Fields(Object);

impl Fields {
    /// Not generic, so that a module has it once and not for each type of field.
    fn set(&self, name: &str, value: Outcome) -> Outcome<()> {
        Reflect::set(&self.0, &name.into(), &value?).map(drop).map_err(|_| Unfit)
    }
}

impl SerializeStruct for Fields {
    type Ok = JsValue;
    type Error = Unfit;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) -> Outcome<()> {
        self.set(name, value.serialize(Plain))
    }

    fn end(self) -> Outcome {
        Ok(self.0.into())
    }
}
