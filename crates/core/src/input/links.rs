//! The documents of the links in a text.

use super::expected::Readers;
use super::fault::InputError;
use super::{Form, Found, Reading};
use crate::chain::sites;
use crate::link::{self, Input, links_in};
use crate::text::{Note, quoted, source_lines};
use crate::{Error, Message};

/// `None` if `text` has no link.
pub(super) fn read<R: Readers>(text: &str) -> Result<Option<Reading>, Error> {
    let rests = if R::SITES { possible_rests(text) } else { Vec::new() };
    let mut documents = Vec::new();
    for link in links_in(text) {
        documents.push(match Input::classify(&link) {
            Input::Site(address) if R::SITES => imported(address, &rests),
            Input::Site(_) => return Err(InputError::ReaderMissing.into()),
            // The CODE is kept as it is, with any parts that only a newer Popomino shows.
            _ => link::tool_of(&link).map_err(Error::from).map(|_| found(link, Vec::new())),
        });
    }
    // A post's other addresses are passed over, but a broken link to a board is not.
    let is_no_board = |fault: &Error| matches!(fault.code(), "site-unknown" | "site-no-board");
    let is_other_page = |document: &Result<Found, _>| document.as_ref().is_err_and(is_no_board);
    if documents.iter().all(is_other_page) {
        documents.truncate(1);
    } else {
        documents.retain(|document| !is_other_page(document));
    }
    match &documents[..] {
        [] => Ok(None),
        [Err(fault)] => Err(fault.clone()),
        _ => Ok(Some(Reading { form: Form::Links, documents, notes: Vec::new() })),
    }
}

fn found(code: String, notes: Vec<Error>) -> Found {
    Found { form: Form::Links, code, notes }
}

fn imported(address: &str, rests: &[(&str, Note)]) -> Result<Found, Error> {
    let import = sites::import(address)?;
    let losses = import.losses.into_iter().map(Error::from);
    let rest = rests.iter().find(|(above, _)| above.ends_with(address));
    let notes = losses.chain(rest.map(|(_, note)| note.clone().into())).collect();
    Ok(found(import.study.to_code(), notes))
}

/// A note on each line that may be the end of an address, after the line above it. Other sites'
/// links have no check to tell by.
fn possible_rests(text: &str) -> Vec<(&str, Note)> {
    let is_rest = |below: &str| {
        let is_word = below.bytes().all(|byte| byte.is_ascii_graphic());
        let is_prose =
            below.chars().skip(1).all(|sign| sign.is_lowercase() || ".!?`~".contains(sign));
        is_word && !is_prose && links_in(below).is_empty()
    };
    let lines = || source_lines(text).map(str::trim);
    let pairs = lines().zip((2..).zip(lines().skip(1)));
    // Every address has a slash, and few rows of a grid have.
    pairs
        .filter(|&(above, (_, below))| above.contains('/') && is_rest(below))
        .map(|(above, (line, below))| (above, Note::Skipped { line, text: quoted(below) }))
        .collect()
}
