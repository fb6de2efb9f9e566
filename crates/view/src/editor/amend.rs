//! Edits that join the last step of undo, as each key after a text's first does.

use popomino_core::Error;

use super::history::Way;
use super::{Change, Editor, Reply, Tool};

impl<T: Tool> Editor<T> {
    pub(super) fn amend(&mut self, edit: T::Edit) -> Result<Reply, Error> {
        if self.goes_on() && self.tool.retype(&self.place, &mut self.document, &edit) {
            return Ok(self.amended(Change::Typing.into()));
        }
        self.join_step(|editor| editor.edit(edit))
    }

    /// If not, an amendment is a step of its own.
    fn goes_on(&self) -> bool {
        self.is_amendable && self.stroke.is_none()
    }

    pub(super) fn join_step(
        &mut self,
        edit: impl FnOnce(&mut Self) -> Result<Reply, Error>,
    ) -> Result<Reply, Error> {
        let goes_on = self.goes_on();
        let outcome = edit(self);
        // A key that is refused, or changes nothing, does not end the typing.
        self.is_amendable |= goes_on;
        let reply = outcome?;
        if !goes_on || reply.change != Change::Document {
            return Ok(reply);
        }
        self.history.forget_last();
        Ok(self.amended(reply))
    }

    /// Typing that ends where it began is no step at all.
    fn amended(&mut self, reply: Reply) -> Reply {
        if self.history.peek(Way::Back).is_some_and(|first| first.document == self.document) {
            self.history.forget_last();
            self.is_amendable = false;
        }
        Reply { amends: true, ..reply }
    }
}
