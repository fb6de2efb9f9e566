//! The arguments of public functions whose values only Rust knows.

use std::fmt;

use popomino_core::{Error, Fact, Level, Levels, Message};

/// The page's own `bad-argument`, which www/runtime/errors.js translates.
struct BadArgument {
    name: String,
    value: String,
}

impl fmt::Display for BadArgument {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} cannot be “{}”.", self.name, self.value)
    }
}

impl Message for BadArgument {
    fn code(&self) -> &'static str {
        "bad-argument"
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        vec![("name", self.name.clone().into()), ("value", self.value.clone().into())]
    }
}

pub fn refusal(name: &str, value: impl ToString) -> Error {
    Error::new(&BadArgument { name: name.to_owned(), value: value.to_string() })
}

/// The level and the seed of each puzzle of a set. `level` is such as "3" or "1-5".
pub fn plan(level: &str, count: Option<usize>, seed: u64) -> Result<Vec<(Level, u64)>, Error> {
    let levels = Levels::parse(level).ok_or_else(|| refusal("level", level))?;
    match count {
        Some(count) if !(1..=Levels::MAX_COUNT).contains(&count) => Err(refusal("count", count)),
        _ => Ok(levels.plan(count, seed)),
    }
}
