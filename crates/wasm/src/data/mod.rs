//! The plain data of the modules' own exports. That of the editors is in the view crate.

mod chain;
mod shapes;
mod tiling;

use popomino_core::{Fact, Message, input};
use popomino_view::Position;
use popomino_view::editor::{self, Change};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

pub use chain::*;
pub use shapes::*;
pub use tiling::*;

/// An error or a note.
#[derive(Debug, Serialize, TS)]
pub struct Note {
    code: &'static str,
    #[ts(type = "Record<string, string | number>")]
    facts: Facts,
    /// Its English.
    message: String,
}

impl Note {
    pub fn new(message: &dyn Message) -> Self {
        Self { code: message.code(), facts: Facts(message.facts()), message: message.to_string() }
    }

    pub fn all(messages: &[impl Message]) -> Vec<Self> {
        messages.iter().map(|message| Self::new(message)).collect()
    }
}

#[derive(Debug)]
struct Facts(Vec<(&'static str, Fact)>);

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Facts", self.0.len())?;
        for (name, fact) in &self.0 {
            match fact {
                Fact::Number(number) => fields.serialize_field(name, number)?,
                Fact::Text(text) => fields.serialize_field(name, text)?,
                _ => {}
            }
        }
        fields.end()
    }
}

/// What a command did.
#[derive(Debug, Serialize, TS)]
pub struct Reply {
    change: Change,
    notes: Vec<Note>,
    /// Whether the edit joined the last step of undo.
    amends: bool,
}

impl From<editor::Reply> for Reply {
    fn from(reply: editor::Reply) -> Self {
        Self { change: reply.change, notes: Note::all(&reply.notes), amends: reply.amends }
    }
}

impl From<Change> for Reply {
    fn from(change: Change) -> Self {
        Self { change, notes: Vec::new(), amends: false }
    }
}

/// The canvas that is to be drawn on, in its own pixels.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub width: f32,
    pub height: f32,
    pub dark: bool,
    /// If not, it still shows the last frame, in the same theme.
    pub is_blank: bool,
}

impl Frame {
    pub fn size(&self) -> Position {
        Position::new(self.width, self.height)
    }
}

/// A document, and what its reader had to say of it.
#[derive(Debug, Serialize, TS)]
pub struct Found {
    form: input::Form,
    /// Empty if it cannot be read.
    code: String,
    notes: Vec<Note>,
    error: Option<Note>,
}

impl From<input::Found> for Found {
    fn from(found: input::Found) -> Self {
        Self { form: found.form, code: found.code, notes: Note::all(&found.notes), error: None }
    }
}

/// What a text holds.
#[derive(Debug, Serialize, TS)]
pub struct Reading {
    form: input::Form,
    documents: Vec<Found>,
    /// On the text as a whole.
    notes: Vec<Note>,
}

impl From<input::Reading> for Reading {
    fn from(reading: input::Reading) -> Self {
        let refused = |error| Found {
            form: reading.form,
            code: String::new(),
            notes: Vec::new(),
            error: Some(Note::new(&error)),
        };
        let documents =
            reading.documents.into_iter().map(|found| found.map_or_else(refused, Found::from));
        Self {
            form: reading.form,
            documents: documents.collect(),
            notes: Note::all(&reading.notes),
        }
    }
}

/// Which of a job's independent parts is meant.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Part {
    pub index: usize,
    pub of: usize,
}
