//! Results go to standard output or a file; notes go to standard error.

use std::fmt::{Arguments, Display};
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::Serialize;

use crate::failure::{Failure, Outcome};

/// Lets `write` fill the file at `path`, or standard output if there is none or it is `-`.
pub fn stream(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Outcome {
    let target: Box<dyn Write> = match path.filter(|&path| path != "-") {
        None => Box::new(io::stdout().lock()),
        Some(path) => Box::new(File::create(path).map_err(|error| {
            Failure::Other(format!("Cannot write {}: {error}", path.display()))
        })?),
    };
    let mut buffered = BufWriter::with_capacity(1 << 16, target);
    write(&mut buffered).and_then(|()| buffered.flush()).map_err(Failure::writing)
}

pub fn line(text: impl Display) -> Outcome {
    stream(None, |out| writeln!(out, "{text}"))
}

/// Prints `value` as one line of JSON.
pub fn json(value: &impl Serialize) -> Outcome {
    stream(None, |out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

pub fn note(text: impl Display) {
    to_stderr(format_args!("note: {text}\n"));
}

/// Unlike `eprint!`, does not panic when standard error is closed.
pub fn to_stderr(text: Arguments) {
    let _ = io::stderr().write_fmt(text);
}
