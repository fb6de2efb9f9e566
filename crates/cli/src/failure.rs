//! Why a command gave no answer, and whose fault that is.

use std::fmt::Display;

use popomino_core::{Fact, Message};

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// The user can put it right. `?` makes one from any of the core's errors.
    BadInput(String),
    /// Whoever was reading the output has had enough, as `head` does.
    ClosedPipe,
    Other(String),
}

impl Failure {
    /// Says where in the input the fault is.
    pub fn at(self, place: impl Display) -> Self {
        match self {
            Self::BadInput(cause) => Self::BadInput(format!("{place}: {cause}")),
            other => other,
        }
    }
}

impl<M: Message> From<M> for Failure {
    fn from(message: M) -> Self {
        Self::BadInput(with_advice(&message))
    }
}

/// Where the page has a control, the command line has a flag or source text.
pub fn with_advice(message: &impl Message) -> String {
    let advice = match (message.code(), &message.facts()[..]) {
        ("puzzle-no-goal", _) => "Or write it in source text, as in “goal: clear all”.".into(),
        ("coach-no-pair", _) => "In source text, write a line such as “queue: RG BY”.".into(),
        ("text-digits", _) => "For example: --digits .RGBYP".into(),
        ("text-which-cells", [(_, Fact::Text(cell)), (_, Fact::Text(gap))]) => {
            format!("Give --cells '{gap}' or --cells '{cell}'.")
        }
        ("text-cells-taken", [_, (_, Fact::Text(gap))]) => {
            format!("For the other way round, give --cells '{gap}'.")
        }
        _ => return message.to_string(),
    };
    format!("{message} {advice}")
}
