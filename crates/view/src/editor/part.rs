//! An editor of one part of a larger document, such as a lesson's page.

use popomino_core::Error;

use super::history::History;
use super::{Change, Editor, Tool};

impl<T: Tool> Editor<T> {
    pub(crate) fn is_part(&self) -> bool {
        self.is_part
    }

    pub(super) fn become_part(&mut self) -> Change {
        if self.is_part {
            return Change::Nothing;
        }
        let ended = self.end_stroke();
        self.is_part = true;
        self.history = History::new();
        self.home = None;
        T::become_part(self);
        self.settle();
        ended.max(Change::View)
    }

    pub(super) fn show_version(&mut self, code: &str) -> Result<Change, Error> {
        let version = self.tool.receive(T::from_code(code)?);
        self.end_stroke();
        self.is_amendable = false;
        T::keep_place(self, &version);
        self.document = version;
        self.settle();
        Ok(Change::Document)
    }

    /// A tool drops a caption with what it spoke of, but a page's words are written first.
    pub(super) fn carry_caption(&self, draft: &mut T::Document) {
        if self.is_part && T::caption(draft).is_empty() {
            T::set_caption(draft, T::caption(&self.document).clone());
        }
    }
}
