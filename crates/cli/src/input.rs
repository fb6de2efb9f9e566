//! INPUT: a file, a link, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use popomino_core::chain::text::Size;
use popomino_core::link::{self, Input, Tool};
use popomino_core::text::TextError;
use popomino_core::{Grid, chain, shape, text, tiling};

use crate::failure::{Failure, Outcome};
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Source {
    /// A file, a link or a bare CODE [default: standard input]
    input: Option<PathBuf>,
}

impl Source {
    /// The link that was given, or the text of the file or of standard input.
    pub fn read(&self) -> Outcome<String> {
        let Some(path) = self.input.as_deref().filter(|&path| path != "-") else {
            if io::stdin().is_terminal() {
                output::note("Reading standard input; end it with Ctrl-D (Ctrl-Z on Windows).");
            }
            return read_text(Ok(io::stdin()), Path::new("standard input"));
        };
        match path.to_str() {
            Some(link) if !path.exists() && is_link(link) => Ok(link.to_owned()),
            _ => read_text(File::open(path), path),
        }
    }
}

/// What text stands for. A link says so itself.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum TextAs {
    Board,
    Shape,
    Tiling,
}

/// The CODE of a link or of text. A CODE is checked and kept as it is, with any parts that only
/// a newer Popomino shows.
pub fn code_of(input: &str, text_as: TextAs) -> Outcome<String> {
    Ok(match (Input::classify(input), text_as) {
        (Input::Code(code), _) => {
            check(&code)?;
            code
        }
        (Input::Text(text), TextAs::Shape) => shape::Document::inspecting(&cells(text)?)?.to_code(),
        (Input::Text(text), TextAs::Tiling) => tiling::Document::new(cells(text)?)?.to_code(),
        _ => chain_document(input)?.to_code(),
    })
}

fn check(code: &str) -> Outcome {
    match link::tool_of(code)? {
        Tool::Shapes => drop(shape::Document::from_code(code)?),
        Tool::Tiling => drop(tiling::Document::from_code(code)?),
        _ => drop(chain::Document::from_code(code)?),
    }
    Ok(())
}

/// The documents in `input`: one from a link, or one for each board in text.
pub fn chain_documents(input: &str, size: Size) -> Outcome<Vec<chain::Document>> {
    match Input::classify(input) {
        Input::Code(code) => Ok(vec![chain::Document::from_code(&code)?]),
        Input::Site(link) => {
            let import = chain::sites::import(link)?;
            import.losses.iter().for_each(output::note);
            Ok(vec![import.document])
        }
        _ => {
            let reading = chain::text::read(input, size)?;
            reading.notes.iter().for_each(output::note);
            Ok(reading.boards.into_iter().map(chain::Document::new).collect())
        }
    }
}

/// The document in `input`, for a command that cannot take several.
pub fn chain_document(input: &str) -> Outcome<chain::Document> {
    match <[_; 1]>::try_from(chain_documents(input, Size::default())?) {
        Ok([document]) => Ok(document),
        Err(documents) => Err(TextError::SeveralBoards { count: documents.len() }.into()),
    }
}

/// The shape or region that `input` draws.
pub fn cells(input: &str) -> Outcome<Grid<bool>> {
    let reading = text::read_cells(input)?;
    reading.notes.iter().for_each(output::note);
    Ok(reading.cells)
}

/// A file name has a dot and a bare CODE has none, so a mistyped name is not called a bad link.
fn is_link(argument: &str) -> bool {
    match Input::classify(argument) {
        Input::Code(code) => code != argument || !code.contains('.'),
        Input::Site(_) => true,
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
