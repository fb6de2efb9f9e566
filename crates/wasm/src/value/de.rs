//! From JavaScript to Rust. Fields and variants are looked up by name here, and handed to serde by
//! their place, so that it need not link its own matching of names for every type.

use js_sys::{Array, Object, Reflect};
use serde::de::value::U64Deserializer;
use serde::de::{DeserializeSeed, Deserializer, EnumAccess, SeqAccess, VariantAccess, Visitor};
use wasm_bindgen::{JsCast, JsValue};

use super::Unfit;

type Names = &'static [&'static str];
type Outcome<T> = Result<T, Unfit>;

pub(super) struct Plain(pub JsValue);

impl Plain {
    fn is_missing(&self) -> bool {
        self.0.is_null_or_undefined()
    }

    fn number(&self) -> Outcome<f64> {
        self.0.as_f64().ok_or(Unfit)
    }

    fn whole_number(&self) -> Outcome<i64> {
        let number = self.number()?;
        Some(number as i64).filter(|&whole| whole as f64 == number).ok_or(Unfit)
    }

    fn text(&self) -> Outcome<String> {
        self.0.as_string().ok_or(Unfit)
    }

    fn field(&self, name: &str) -> Outcome<JsValue> {
        Reflect::get(&self.0, &name.into()).map_err(|_| Unfit)
    }

    fn items(&self) -> Outcome<Items> {
        let array = self.0.dyn_ref::<Array>().ok_or(Unfit)?;
        Ok(Items(array.to_vec().into_iter()))
    }

    fn fields(&self, names: Names) -> Outcome<Items> {
        let values: Outcome<Vec<_>> = names.iter().map(|name| self.field(name)).collect();
        Ok(Items(values?.into_iter()))
    }

    /// A variant is its name, or an object with its content under its name.
    fn variant(&self, names: Names) -> Outcome<Variant> {
        let (name, content) = if self.0.is_object() {
            let name = Self(Object::keys(self.0.unchecked_ref::<Object>()).get(0)).text()?;
            let content = self.field(&name)?;
            (name, content)
        } else {
            (self.text()?, JsValue::UNDEFINED)
        };
        let index = names.iter().position(|known| *known == name).ok_or(Unfit)?;
        Ok(Variant { index, content: Self(content) })
    }
}

/// Methods that only hand one converted value to the visitor.
macro_rules! hand_over {
    ($($($method:ident)|+ => $visit:ident($convert:ident);)+) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
            visitor.$visit(self.$convert()?)
        }
    )+)+};
}

impl<'de> Deserializer<'de> for Plain {
    type Error = Unfit;

    hand_over! {
        deserialize_u8 | deserialize_u16 | deserialize_u32 | deserialize_u64 => visit_i64(whole_number);
        deserialize_i8 | deserialize_i16 | deserialize_i32 | deserialize_i64 => visit_i64(whole_number);
        deserialize_f32 | deserialize_f64 => visit_f64(number);
        deserialize_char | deserialize_str | deserialize_string => visit_string(text);
        deserialize_seq => visit_seq(items);
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or(Unfit)?)
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        if self.is_missing() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Outcome<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Outcome<V::Value> {
        visitor.visit_seq(self.fields(names)?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Outcome<V::Value> {
        visitor.visit_enum(self.variant(names)?)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Outcome<V::Value> {
        Err(Unfit)
    }

    serde::forward_to_deserialize_any! {
        bytes byte_buf unit_struct newtype_struct tuple_struct map identifier ignored_any
    }
}

struct Items(std::vec::IntoIter<JsValue>);

impl<'de> SeqAccess<'de> for Items {
    type Error = Unfit;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Outcome<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(Plain(item))).transpose()
    }
}

struct Variant {
    index: usize,
    content: Plain,
}

impl<'de> EnumAccess<'de> for Variant {
    type Error = Unfit;
    type Variant = Plain;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Outcome<(S::Value, Plain)> {
        Ok((seed.deserialize(U64Deserializer::<Unfit>::new(self.index as u64))?, self.content))
    }
}

impl<'de> VariantAccess<'de> for Plain {
    type Error = Unfit;

    fn unit_variant(self) -> Outcome<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Outcome<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Outcome<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Outcome<V::Value> {
        visitor.visit_seq(self.fields(names)?)
    }
}
