//! The text of an argument: a file, a link, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use popomino_core::internal::text::{MAX_BYTES, check_size};
use popomino_core::link::Input;

use crate::failure::{Failure, Outcome};
use crate::output;

/// With no `path`, standard input is read.
pub fn of_input(path: Option<&Path>) -> Outcome<String> {
    let Some(path) = path else {
        if io::stdin().is_terminal() {
            output::note("Reading standard input; end it with Ctrl-D (Ctrl-Z on Windows).");
        }
        return decoded(Ok(io::stdin()), Path::new("standard input"));
    };
    match path.to_str().filter(|_| !path.exists()) {
        Some(text) if is_link(text) => Ok(text.to_owned()),
        Some(name) if matches!(path.try_exists(), Ok(false)) => Err(Failure::BadInput(format!(
            "Cannot read {name}: there is no such file. Give a file or a link, or send the text to \
             standard input."
        ))),
        _ => decoded(File::open(path), path),
    }
}

/// The text of the file called `argument`, if it names one, and otherwise `argument` itself.
pub fn file_or_text(argument: &str) -> Outcome<String> {
    let path = Path::new(argument);
    let is_word = |end: &str| end.len() > 1 && end.bytes().all(|byte| byte.is_ascii_lowercase());
    let has_ending = path.extension().and_then(|end| end.to_str()).is_some_and(is_word);
    if has_ending || (path.exists() && !path.is_dir()) {
        return decoded(File::open(path), path);
    }
    Ok(argument.to_owned())
}

/// A mistyped file name must not be called a bad link. Unlike such a name, a bare CODE has no dot,
/// and an address has a slash.
fn is_link(argument: &str) -> bool {
    match Input::classify(argument) {
        Input::Code(code) => code != argument || !code.contains('.'),
        Input::Site(address) => address.contains('/'),
        _ => false,
    }
}

fn decoded(source: io::Result<impl Read>, name: &Path) -> Outcome<String> {
    let bytes = bytes_of(source, name, MAX_BYTES)?;
    check_size(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// It stops one byte past `limit`, which is enough to refuse an endless stream.
pub fn bytes_of(source: io::Result<impl Read>, name: &Path, limit: usize) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::BadInput(format!("Cannot read {}: {error}", name.display())))?;
    Ok(bytes)
}
