//! The arguments of public functions whose values only Rust knows.

use popomino_core::{Error, Level, Levels};

popomino_core::messages! {
    /// As the page says it.
    enum ArgumentError {
        Bad { name: String, value: String } = "bad-argument": "{name} cannot be “{value}”.",
    }
}

pub fn refusal(name: &str, value: impl ToString) -> Error {
    ArgumentError::Bad { name: name.to_owned(), value: value.to_string() }.into()
}

/// The level and the seed of each puzzle of a set. `level` is such as "3" or "1-5".
pub fn plan(level: &str, count: Option<usize>, seed: u64) -> Result<Vec<(Level, u64)>, Error> {
    let levels = Levels::parse(level).ok_or_else(|| refusal("level", level))?;
    match count {
        Some(count) if !(1..=Levels::MAX_COUNT).contains(&count) => Err(refusal("count", count)),
        _ => Ok(levels.plan(count, seed)),
    }
}
