//! The documents that a text or a link stands for.

use popomino_core::chain::text::Size;
use popomino_core::lesson::Lesson;
use popomino_core::link::{self, Input, LinkError, Tool};
use popomino_core::text::TextError;
use popomino_core::{Error, Message, chain, shape, tiling};

use crate::failure::{Failure, Outcome};
use crate::output;

/// What the digits of a board mean, since sites and programs differ.
#[derive(Debug, Default, clap::Args)]
pub struct Digits {
    /// What the digits of a board mean: with .RGBYP, 0 is empty, 1 is red, and so on
    #[arg(long = "digits", value_name = "LETTERS")]
    letters: Option<String>,
}

impl Digits {
    pub fn are_given(&self) -> bool {
        self.letters.is_some()
    }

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
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum TextAs {
    Board,
    Shape,
    Tiling,
}

impl TextAs {
    pub fn tool(self) -> Tool {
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
            let reading = shape::read_drawing(text)?;
            reading.notes.iter().for_each(output::note);
            shape::Document::inspecting(&reading.cells)?.to_code()
        }
        (Input::Text(text), TextAs::Tiling) => {
            let (document, notes) = tiling::Board::read(text)?.into_document()?;
            notes.iter().for_each(output::note);
            document.to_code()
        }
        (Input::Site(address), _) => imported(address)?.study.to_code(),
        _ => only_one(chain_documents(input, Size::default(), digits)?)?.to_code(),
    })
}

/// Sorts `input`, for a command that cannot take several links.
pub fn classify_one(input: &str) -> Outcome<Input<'_>> {
    match link::links_in(input).len() {
        0 | 1 => Ok(Input::classify(input)),
        count => Err(LinkError::Several { count }.into()),
    }
}

/// A document for each link and each chain page of a lesson, or else for each board in text.
pub fn chain_documents(input: &str, size: Size, digits: &Digits) -> Outcome<Vec<chain::Document>> {
    let links = link::links_in(input);
    if links.is_empty() {
        let reading = digits.read(input, size)?;
        reading.notes.iter().for_each(output::note);
        return Ok(reading.boards.into_iter().map(chain::Document::new).collect());
    }
    let open = |(index, link): (usize, &String)| {
        linked_documents(link).map_err(|failure| match links.len() {
            1 => failure,
            count => failure.at(format_args!("Link {} of {count}", index + 1)),
        })
    };
    Ok(links.iter().enumerate().map(open).collect::<Outcome<Vec<_>>>()?.concat())
}

fn linked_documents(link: &str) -> Outcome<Vec<chain::Document>> {
    if let Input::Site(address) = Input::classify(link) {
        return Ok(vec![imported(address)?.document]);
    }
    let mut documents = Vec::new();
    for page in Lesson::around(link)?.pages {
        if link::tool_of(&page)? == Tool::Chain {
            documents.push(chain::Document::from_code(&page)?);
        }
    }
    if documents.is_empty() {
        let found = match link::tool_of(link)? {
            Tool::Shapes => "a list of shapes",
            Tool::Tiling => "a tiling, which is for “popomino tile”",
            _ => "a lesson that has none",
        };
        return Err(Failure::BadInput(format!(
            "A Puyo Puyo board is needed, but this is {found}."
        )));
    }
    Ok(documents)
}

fn imported(address: &str) -> Result<chain::sites::Import, Error> {
    let import = chain::sites::import(address)?;
    import.losses.iter().for_each(output::note);
    Ok(import)
}

/// The one document in `input`, for a command that has no flags for reading a grid.
pub fn game(input: &str) -> Outcome<chain::Document> {
    if let Input::Text(text) = classify_one(input)? {
        let reading = chain::text::read(text, Size::default())?;
        reading.notes.iter().for_each(output::note);
        return Ok(chain::Document::new(reading.only_board()?));
    }
    only_one(chain_documents(input, Size::default(), &Digits::default())?)
}

fn only_one(documents: Vec<chain::Document>) -> Outcome<chain::Document> {
    match <[_; 1]>::try_from(documents) {
        Ok([document]) => Ok(document),
        Err(documents) => Err(TextError::SeveralBoards { count: documents.len() }.into()),
    }
}
