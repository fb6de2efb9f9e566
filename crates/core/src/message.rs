//! Errors and notes as values, so that the page can say them in the reader's language.

use std::fmt;

/// Something said to the user: a stable code, with the facts that go into its wording.
///
/// `Display` gives the English.
///
/// ```
/// use popomino_core::{Fact, Message, chain::Board};
///
/// let error = Board::empty(40, 12, 0).unwrap_err();
/// assert_eq!(error.code(), "board-width");
/// assert_eq!(error.facts()[1], ("limit", Fact::Number(32)));
/// ```
pub trait Message: fmt::Display {
    /// Names the message. A code never changes its meaning.
    fn code(&self) -> &'static str;

    /// The values that the wording mentions, by name.
    fn facts(&self) -> Vec<(&'static str, Fact)>;
}

/// One value in a [`Message`], such as a line number or a limit.
///
/// ```
/// use popomino_core::{Fact, Message, chain::Board};
///
/// let error = "RRGG..\nRRGG.".parse::<Board>().unwrap_err();
/// assert!(error.facts().contains(&("line", Fact::Number(2))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// A position, size or limit.
    Number(usize),
    /// Something that the user wrote.
    Text(String),
}

impl From<usize> for Fact {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<String> for Fact {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// `english` with each fact in the place of its `{name}`, as the page words a translation.
pub fn worded(english: &str, facts: &[(&str, Fact)]) -> String {
    let mut text = String::new();
    for (index, part) in english.split(['{', '}']).enumerate() {
        match facts.iter().find(|(name, _)| index % 2 == 1 && *name == part) {
            Some((_, Fact::Number(number))) => text += &number.to_string(),
            Some((_, Fact::Text(words))) => text += words,
            None => text += part,
        }
    }
    text
}

/// Declares an enum of messages. Each variant gives its facts, its code and its English. Variants
/// are hidden, because users tell messages apart by their codes.
#[doc(hidden)]
#[macro_export]
macro_rules! messages {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($variant:ident $({ $($fact:ident: $type:ty),+ })? = $code:literal: $english:literal,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        $visibility enum $name {
            $(
                #[doc(hidden)]
                $variant $({ $($fact: $type),+ })?,
            )+
        }

        impl $crate::Message for $name {
            fn code(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $code,)+
                }
            }

            fn facts(&self) -> Vec<(&'static str, $crate::Fact)> {
                match self {
                    $(Self::$variant { $($($fact),+)? } => {
                        vec![$($((stringify!($fact), $fact.clone().into())),+)?]
                    })+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let english = match self {
                    $(Self::$variant { .. } => $english,)+
                };
                let facts = $crate::Message::facts(self);
                formatter.write_str(&$crate::internal::worded(english, &facts))
            }
        }

        impl std::error::Error for $name {}

        impl From<$name> for $crate::Error {
            fn from(message: $name) -> Self {
                Self::new(&message)
            }
        }
    };
}
