//! Why a text was refused.

use crate::text::{GARBLED, TextError, source_lines};
use crate::{Error, Fact, Message};

crate::messages! {
    pub enum InputError {
        ReaderMissing = "reader-missing": "This is for another of Popomino's tools.",
        CellsInSource = "cells-in-source": "In source text, # always marks the cells. Swap the signs, or give the grid without its keys.",
    }
}

/// Characters that did not decode are the cause of a fault on their line, or of finding no grid.
pub(super) fn blame_encoding(fault: Error, text: &str) -> Error {
    let facts = fault.facts();
    let is_at =
        |at: Fact| facts.contains(&("line", at.clone())) || facts.contains(&("key_line", at));
    let is_anywhere = matches!(fault.code(), "text-no-board" | "text-no-cells" | "piece-unknown");
    let mut garbled = (1..).zip(source_lines(text)).filter(|(_, text)| text.contains(GARBLED));
    garbled
        .find(|&(line, _)| is_anywhere || is_at(Fact::Number(line)))
        .map_or(fault, |(line, _)| TextError::Encoding { line }.into())
}
