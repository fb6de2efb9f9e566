//! One error type over every area's own.

use std::fmt;

use crate::{Fact, Message};

/// Why an input was refused: the [`Message`] of whichever reader or search refused it.
///
/// ```
/// use popomino_core::{Error, Message, chain::Document};
///
/// let error: Error = Document::from_code("1cCutShort").unwrap_err();
/// assert_eq!(error.code(), "link-damaged");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Said>);

/// Boxed, so that a `Result` is hardly larger than its value.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Said {
    code: &'static str,
    facts: Vec<(&'static str, Fact)>,
    english: String,
}

impl Error {
    /// Keeps what a message says, whatever its type.
    pub fn new(message: &dyn Message) -> Self {
        let english = message.to_string();
        Self(Box::new(Said { code: message.code(), facts: message.facts(), english }))
    }

    /// The same fault, after a message that says where it is.
    pub(crate) fn at(mut self, place: &dyn Message) -> Self {
        self.0.english = format!("{place}{}", self.0.english);
        self.0.facts.extend(place.facts());
        self
    }
}

impl Message for Error {
    fn code(&self) -> &'static str {
        self.0.code
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        self.0.facts.clone()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.english)
    }
}

impl std::error::Error for Error {}
