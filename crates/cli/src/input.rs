//! INPUT: a file, a link, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use popomino_core::chain::text::Size;
use popomino_core::lesson::{self, Lesson};
use popomino_core::link::{self, Input, LinkError, Tool};
use popomino_core::source::{self, Trust};
use popomino_core::text::{CellReading, TextError};
use popomino_core::{Error, Grid, Message, chain, shape, text, tiling};

use crate::failure::{Failure, Outcome};
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Source {
    /// A file (a grid or source text), a link or a bare CODE; for a tiling, also a size such as 10x6 [default: standard input]
    input: Option<PathBuf>,
}

impl Source {
    /// The input of a command about chains.
    pub fn read(&self) -> Outcome<String> {
        self.read_as(TextAs::Board, &Digits::default())
    }

    /// The input, with source text turned into its CODE. A board of digits is never source.
    pub fn read_as(&self, text_as: TextAs, digits: &Digits) -> Outcome<String> {
        let text = self.text()?;
        let described = source::read(&text, text_as.tool(), Trust::Guessed);
        match described.filter(|_| digits.letters.is_none()).transpose()? {
            Some(reading) => {
                reading.notes.iter().for_each(output::note);
                Ok(reading.document)
            }
            None => Ok(text),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.input.as_deref().filter(|&path| path != "-")
    }

    /// The link or the size that was given, or the text of the file or of standard input.
    pub fn text(&self) -> Outcome<String> {
        let Some(path) = self.path() else {
            if io::stdin().is_terminal() {
                output::note("Reading standard input; end it with Ctrl-D (Ctrl-Z on Windows).");
            }
            return read_text(Ok(io::stdin()), Path::new("standard input"));
        };
        match path.to_str() {
            Some(link) if !path.exists() && (is_link(link) || text::read_size(link).is_some()) => {
                Ok(link.to_owned())
            }
            _ => read_text(File::open(path), path),
        }
    }
}

/// What the digits of a board mean, since sites and programs differ.
#[derive(Debug, Default, clap::Args)]
pub struct Digits {
    /// Read digit k in a board as the k-th of LETTERS, from 0, such as .RGBYP
    #[arg(long = "digits", value_name = "LETTERS")]
    letters: Option<String>,
}

impl Digits {
    fn read(&self, text: &str, size: Size) -> Outcome<chain::text::Reading> {
        let reading = match &self.letters {
            Some(letters) => chain::text::read_digits(text, size, letters),
            None => chain::text::read(text, size),
        };
        reading.map_err(|error| match error.code() {
            "text-digits" => Failure::BadInput(format!("{error} For example: --digits .RGBYP")),
            _ => error.into(),
        })
    }
}

/// What text stands for. A link says so itself.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum TextAs {
    Board,
    Shape,
    Tiling,
}

impl TextAs {
    fn tool(self) -> Tool {
        match self {
            Self::Board => Tool::Chain,
            Self::Shape => Tool::Shapes,
            Self::Tiling => Tool::Tiling,
        }
    }
}

/// The CODE of a link or of text. A CODE is checked and kept as it is, with any parts that only
/// a newer Popomino shows.
pub fn code_of(input: &str, text_as: TextAs, digits: &Digits) -> Outcome<String> {
    Ok(match (classify_one(input)?, text_as) {
        (Input::Code(code), _) => {
            Lesson::around(&code)?;
            code
        }
        (Input::Text(text), TextAs::Shape) => {
            shape::Document::inspecting(&noted(shape::read_drawing(text)?))?.to_code()
        }
        (Input::Text(text), TextAs::Tiling) => {
            let (document, notes) = tiling::Board::read(text)?.into_document()?;
            notes.iter().for_each(output::note);
            document.to_code()
        }
        (Input::Site(address), _) => imported(address)?.study.to_code(),
        _ => chain_document(input, digits)?.to_code(),
    })
}

/// Sorts `input`, for a command that cannot take several links.
pub fn classify_one(input: &str) -> Outcome<Input<'_>> {
    match link::links_in(input).len() {
        0 | 1 => Ok(Input::classify(input)),
        count => Err(LinkError::Several { count }.into()),
    }
}

/// The documents in `input`: one for each link and each chain page of a lesson, or one for each board in text.
pub fn chain_documents(input: &str, size: Size, digits: &Digits) -> Outcome<Vec<chain::Document>> {
    let links = link::links_in(input);
    if links.is_empty() {
        let reading = digits.read(input, size)?;
        reading.notes.iter().for_each(output::note);
        return Ok(reading.boards.into_iter().map(chain::Document::new).collect());
    }
    let open = |(index, link): (usize, &String)| {
        linked_documents(link).map_err(|error| match links.len() {
            1 => error.into(),
            count => Failure::BadInput(format!("Link {} of {count}: {error}", index + 1)),
        })
    };
    Ok(links.iter().enumerate().map(open).collect::<Outcome<Vec<_>>>()?.concat())
}

fn linked_documents(link: &str) -> Result<Vec<chain::Document>, Error> {
    let Input::Site(address) = Input::classify(link) else {
        let pages = lesson::pages_for(link, Tool::Chain)?;
        return pages.iter().map(|page| chain::Document::from_code(page)).collect();
    };
    Ok(vec![imported(address)?.document])
}

fn imported(address: &str) -> Result<chain::sites::Import, Error> {
    let import = chain::sites::import(address)?;
    import.losses.iter().for_each(output::note);
    Ok(import)
}

/// The document in `input`, for a command that cannot take several.
pub fn chain_document(input: &str, digits: &Digits) -> Outcome<chain::Document> {
    classify_one(input)?;
    match <[_; 1]>::try_from(chain_documents(input, Size::default(), digits)?) {
        Ok([document]) => Ok(document),
        Err(documents) => Err(TextError::SeveralBoards { count: documents.len() }.into()),
    }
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

fn noted(reading: CellReading) -> Grid<bool> {
    reading.notes.iter().for_each(output::note);
    reading.cells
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
