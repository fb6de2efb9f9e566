//! Source text that is being written.

use std::fmt::{Display, Write};

use super::words;
use crate::Grid;
use crate::link::{Caption, Tool};

/// How a value goes on in the next line.
pub(super) const NEXT_LINE: &str = "\n  ";

#[derive(Debug, Default)]
pub(super) struct Sheet {
    pub text: String,
    has_field: bool,
}

impl Sheet {
    pub fn field(&mut self, key: &str, value: impl Display) {
        let _ = write!(self.text, "{key}: {value}");
        // Only a title is ever empty.
        self.text.truncate(self.text.trim_end().len());
        self.text.push('\n');
        self.has_field = true;
    }

    pub fn optional(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.field(key, value);
        }
    }

    /// Writes `value`, unless it is what a reader takes for granted.
    pub fn unless<T: Display + PartialEq>(&mut self, key: &str, value: T, usual: T) {
        self.optional(key, Some(value).filter(|value| *value != usual));
    }

    pub fn flag(&mut self, key: &str, value: bool, usual: bool) {
        let word = |value| if value { "yes" } else { "no" };
        self.unless(key, word(value), word(usual));
    }

    pub fn list(&mut self, key: &str, items: impl IntoIterator<Item: Display>, between: &str) {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        self.unless(key, items.join(between), String::new());
    }

    pub fn caption(&mut self, caption: &Caption) {
        self.unless("caption", words::escaped(caption), String::new());
    }

    pub fn grid(&mut self, rows: impl IntoIterator<Item = String>) {
        let mut rows = rows.into_iter().peekable();
        // Text is source only if it starts with a key, and a page with no line is no page.
        if self.text.is_empty() || (!self.has_field && rows.peek().is_none()) {
            self.field("tool", Tool::Chain.name());
        }
        for row in rows {
            self.text.push_str(&row);
            self.text.push('\n');
        }
    }

    pub fn next_page(&mut self) {
        self.text.push_str("---\n");
        self.has_field = false;
    }
}

pub(super) fn rows(cells: &Grid<bool>) -> impl Iterator<Item = String> {
    cells.rows().map(|row| row.iter().map(|&is_cell| if is_cell { '#' } else { '.' }).collect())
}
