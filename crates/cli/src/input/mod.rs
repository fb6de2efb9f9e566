//! INPUT: a file, a link, or standard input.

mod documents;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

pub use documents::{Digits, TextAs, chain_documents, classify_one, code_of};
use popomino_core::chain::Document;
use popomino_core::link::{self, Input, Tool};
use popomino_core::source::{self, Trust};
use popomino_core::text;

use crate::failure::{Failure, Outcome};
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Source {
    /// A file of a grid or source text, or a link [default: standard input]
    input: Option<PathBuf>,
}

impl Source {
    /// The input, with source text turned into its CODE.
    pub fn read_as(&self, text_as: TextAs, digits: &Digits) -> Outcome<String> {
        let text = match self.size() {
            Some(size) if text_as != TextAs::Board => size.to_owned(),
            _ => self.text()?,
        };
        // A board of digits is never source.
        if digits.are_given() {
            return Ok(text);
        }
        Ok(code_of_source(&text, text_as.tool(), Trust::Guessed)?.unwrap_or(text))
    }

    /// The one game or puzzle in the input. A bare grid is neither, so a first line such as
    /// `goal: win` is refused, and not skipped as a heading.
    pub fn game(&self) -> Outcome<Document> {
        let text = self.text()?;
        let trust = Trust::expected_if(link::links_in(&text).is_empty());
        documents::game(&code_of_source(&text, Tool::Chain, trust)?.unwrap_or(text))
    }

    pub fn path(&self) -> Option<&Path> {
        self.input.as_deref().filter(|&path| path != "-")
    }

    /// The argument, if it is a size such as `10x6` and no file has that name.
    fn size(&self) -> Option<&str> {
        let argument = self.path().filter(|path| !path.exists())?.to_str()?;
        text::read_size(argument).map(|_| argument)
    }

    /// The link that was given, or the text of the file or of standard input.
    pub fn text(&self) -> Outcome<String> {
        let Some(path) = self.path() else {
            if io::stdin().is_terminal() {
                output::note("Reading standard input; end it with Ctrl-D (Ctrl-Z on Windows).");
            }
            return read_text(Ok(io::stdin()), Path::new("standard input"));
        };
        match path.to_str().filter(|_| !path.exists()) {
            Some(link) if is_link(link) => Ok(link.to_owned()),
            Some(name) if matches!(path.try_exists(), Ok(false)) => {
                Err(Failure::BadInput(format!(
                    "Cannot read {name}: there is no such file. Give a file or a link, or send the \
                 text to standard input."
                )))
            }
            _ => read_text(File::open(path), path),
        }
    }
}

/// The CODE that `text` describes, if it is source text.
pub fn code_of_source(text: &str, usual: Tool, trust: Trust) -> Outcome<Option<String>> {
    let Some(reading) = source::read(text, usual, trust).transpose()? else { return Ok(None) };
    reading.notes.iter().for_each(output::note);
    Ok(Some(reading.document))
}

/// The text of the file called `argument`, if it names one, and otherwise `argument` itself.
pub fn file_or_text(argument: &str) -> Outcome<String> {
    let path = Path::new(argument);
    let is_word = |end: &str| end.len() > 1 && end.bytes().all(|byte| byte.is_ascii_lowercase());
    let has_ending = path.extension().and_then(|end| end.to_str()).is_some_and(is_word);
    if has_ending || (path.exists() && !path.is_dir()) {
        return read_text(File::open(path), path);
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

fn read_text(source: io::Result<impl Read>, name: &Path) -> Outcome<String> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse an endless stream.
    source
        .and_then(|source| source.take(text::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::BadInput(format!("Cannot read {}: {error}", name.display())))?;
    Ok(text::decode(&bytes)?)
}
