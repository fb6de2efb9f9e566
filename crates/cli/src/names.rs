//! Flags whose values are the names that the core gives to a type's variants.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Reads one of `all` by its `name`. The help and a refusal list the names.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |given| {
        all.iter().copied().find(|&each| name(each) == given).ok_or("it is none of the names")
    })
}
