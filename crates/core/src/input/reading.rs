//! What a text was found to hold.

use crate::Error;
use crate::link::LinkError;
use crate::text::TextError;

/// How the documents were written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Form {
    /// Our own, or another site's.
    Links,
    /// [Source text](crate::source).
    Source,
    /// Rows of cells, or their coordinates.
    Grid,
}

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// How it was written.
    pub form: Form,
    /// One at least. Among several links, one that cannot be read keeps its place.
    pub documents: Vec<Result<Found, Error>>,
    /// What was skipped or assumed in the text as a whole. These are no faults.
    pub notes: Vec<Error>,
}

/// A document, and the notes on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// How it was written.
    pub form: Form,
    /// The whole document.
    pub code: String,
    /// What was skipped or assumed, and what another site's link held that it cannot.
    pub notes: Vec<Error>,
}

impl Reading {
    pub(super) fn new(form: Form, codes: Vec<String>, notes: Vec<impl Into<Error>>) -> Self {
        let found = |code| Ok(Found { form, code, notes: Vec::new() });
        let documents = codes.into_iter().map(found).collect();
        Self { form, documents, notes: notes.into_iter().map(Into::into).collect() }
    }

    /// The one document, with all the notes. A text of several different documents is refused.
    pub fn only(mut self) -> Result<Found, Error> {
        let count = self.documents.len();
        self.documents.dedup();
        match (self.documents.len(), self.form) {
            (1, _) => {
                let mut found = self.documents.remove(0)?;
                found.notes.splice(..0, self.notes);
                Ok(found)
            }
            (_, Form::Links) => Err(LinkError::Several { count }.into()),
            _ => Err(TextError::SeveralBoards { count }.into()),
        }
    }
}
