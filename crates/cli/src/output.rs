//! Results go to standard output or a file; notes go to standard error.

use std::fmt::{Arguments, Display};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::replace::Replacement;

/// Lets `write` fill the file at `path`, or standard output if there is none or it is `-`. An
/// old file stays until the new one is whole.
pub fn stream(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Outcome {
    let Some(path) = path.filter(|&path| path != "-") else {
        return buffered(io::stdout().lock(), write);
    };
    let cannot_write = |error| Failure::Other(format!("Cannot write {}: {error}", path.display()));
    let replacement = Replacement::create(path).map_err(cannot_write)?;
    buffered(&replacement.file, write)?;
    replacement.finish().map_err(cannot_write)
}

fn buffered(target: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    let mut buffer = BufWriter::with_capacity(1 << 16, target);
    write(&mut buffer).and_then(|()| buffer.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Other(format!("Cannot write the output: {error}")),
    })
}

pub fn line(text: impl Display) -> Outcome {
    lines([text])
}

pub fn lines(lines: impl IntoIterator<Item: Display>) -> Outcome {
    stream(None, |out| lines.into_iter().try_for_each(|line| writeln!(out, "{line}")))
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
