//! INPUT, and the documents that each command needs of it.

mod flags;
mod text;

use std::path::{Path, PathBuf};

use flags::Cells;
pub use flags::{Digits, Grid};
use popomino_core::input::Found;
use popomino_core::internal::boards::Size;
use popomino_core::internal::input::{self, AllTools, Entrance, Expected, TilingOptions};
use popomino_core::internal::text::{TextError, read_size};
use popomino_core::lesson::Lesson;
use popomino_core::link::{self, Tool};
use popomino_core::{Error, chain, shape, tiling};
pub use text::bytes_of;
use text::file_or_text;

use crate::failure::{Failure, Outcome, with_advice};
use crate::{clock, output};

#[derive(Debug, clap::Args)]
pub struct Source {
    /// A file of a grid or source text, or a link [default: standard input]
    input: Option<PathBuf>,
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        self.input.as_deref().filter(|&path| path != "-")
    }

    pub fn text(&self) -> Outcome<String> {
        text::of_input(self.path())
    }

    /// The text, which for a shape or a region may be a size such as `10x6`, and what is expected of it.
    fn with(&self, expected: Expected) -> Outcome<(String, Expected)> {
        let argument = self.path().filter(|path| !path.exists()).and_then(Path::to_str);
        let size =
            argument.filter(|text| expected.tool != Tool::Chain && read_size(text).is_some());
        let text = size.map_or_else(|| self.text(), |size| Ok(size.to_owned()))?;
        Ok((text, Expected { is_file: true, ..expected }))
    }

    /// The CODE of the one document, of any tool.
    pub fn code(&self, grid: &Grid) -> Outcome<String> {
        let (text, expected) = self.with(grid.expected())?;
        code_of(&text, &expected)
    }

    /// A document for each board, each link, and each chain page of a lesson.
    pub fn boards(&self, size: Size, digits: &Digits) -> Outcome<Vec<chain::Document>> {
        let digits = digits.letters.clone();
        let (text, expected) =
            self.with(Expected { size, digits, ..Expected::new(Tool::Chain) })?;
        let reading = input::read::<AllTools>(&text, &expected)?;
        print_notes(&reading.notes);
        let count = reading.documents.len();
        let mut documents = Vec::new();
        for (number, found) in (1..).zip(reading.documents) {
            let pages = found.map_err(Failure::from).and_then(|found| chain_pages(&noted(found)));
            documents.extend(pages.map_err(|failure| match count {
                1 => failure,
                _ => failure.at(format_args!("Link {number} of {count}")),
            })?);
        }
        Ok(documents)
    }

    /// The one game or puzzle. A bare grid is neither, so a first line such as `goal: win` is
    /// refused, and not skipped as a heading.
    pub fn game(&self) -> Outcome<chain::Document> {
        let (text, expected) =
            self.with(Expected { entrance: Entrance::Source, ..Expected::new(Tool::Chain) })?;
        // These commands have no flags for reading a grid, so a refusal names none.
        let reading = input::read::<AllTools>(&text, &expected)
            .map_err(|fault| Failure::BadInput(fault.to_string()))?;
        match <[_; 1]>::try_from(chain_pages(&noted(reading.only()?))?) {
            Ok([game]) => Ok(game),
            Err(games) => Err(TextError::SeveralBoards { count: games.len() }.into()),
        }
    }
}

/// A region, its pieces and their rules.
#[derive(Debug, clap::Args)]
pub struct Problem {
    #[command(flatten)]
    source: Source,
    /// Comma-separated NAME[:COUNT][=VALUE], such as free5, I2:any, T4:2=50,L4=30 or ##/#.:2; or a file of drawings, matrices or coordinates [default: the link's]
    #[arg(long, value_name = "LIST")]
    pieces: Option<String>,
    #[command(flatten)]
    cells: Cells,
    /// Do not turn pieces over
    #[arg(long)]
    no_flip: bool,
    /// Lay pieces exactly as given, neither turned nor flipped
    #[arg(long)]
    no_turn: bool,
    /// Cover the region with every piece
    #[arg(long)]
    use_all: bool,
    /// Place every piece, and leave the other cells open
    #[arg(long)]
    gaps: bool,
}

impl Problem {
    /// With `fit`, it asks for a packing whatever the input says.
    pub fn read(&self, fit: bool) -> Outcome<tiling::Document> {
        let tiling = TilingOptions {
            pieces: self.pieces.as_deref().map(file_or_text).transpose()?,
            flip: self.no_flip.then_some(false),
            turn: self.no_turn.then_some(false),
            gaps: self.gaps.then_some(true),
            use_all: self.use_all.then_some(true),
            fit: fit.then_some(true),
            solves: Some(true),
        };
        let expected = Expected { tiling, cells: self.cells.sign, ..Expected::new(Tool::Tiling) };
        let (text, expected) = self.source.with(expected)?;
        let found = input::read_one::<AllTools>(&text, &expected)?;
        let mut document = tiling::Document::from_code(&noted(found))?;
        document.bring_to(clock::today());
        Ok(document)
    }
}

/// The CODE of the one document in `text`, which is known to open.
pub fn code_of(text: &str, expected: &Expected) -> Outcome<String> {
    let found = input::read::<AllTools>(text, expected)?.only()?;
    for page in Lesson::around(&found.code)?.pages {
        match link::tool_of(&page)? {
            Tool::Shapes => shape::Document::from_code(&page).map(drop),
            Tool::Tiling => tiling::Document::from_code(&page).map(drop),
            _ => chain::Study::from_code(&page).map(drop),
        }?;
    }
    Ok(noted(found))
}

fn noted(found: Found) -> String {
    print_notes(&found.notes);
    found.code
}

fn print_notes(notes: &[Error]) {
    notes.iter().map(with_advice).for_each(output::note);
}

fn chain_pages(code: &str) -> Outcome<Vec<chain::Document>> {
    let mut pages = Lesson::around(code)?.pages;
    pages.retain(|page| link::tool_of(page) == Ok(Tool::Chain));
    if !pages.is_empty() {
        return pages.iter().map(|page| Ok(chain::Document::from_code(page)?)).collect();
    }
    let other = match link::tool_of(code)? {
        Tool::Shapes => "a list of shapes",
        Tool::Tiling => "a tiling, which is for “popomino tile”",
        _ => "a lesson that has none",
    };
    Err(Failure::BadInput(format!("A Puyo Puyo board is needed, but this is {other}.")))
}
