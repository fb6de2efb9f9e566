//! The flags that say how a grid is to be read.

use popomino_core::internal::input::Expected;
use popomino_core::link::Tool;

#[derive(Debug, clap::Args)]
pub struct Digits {
    /// What the digits of a board mean: with .RGBYP, 0 is empty, 1 is red, and so on
    #[arg(long = "digits", value_name = "LETTERS")]
    pub(super) letters: Option<String>,
}

#[derive(Debug, clap::Args)]
pub struct Cells {
    /// The sign that marks a region's cells to fill, such as . or 0. Letters are still clues [default: #]
    #[arg(long = "cells", value_name = "SIGN", allow_hyphen_values = true)]
    pub(super) sign: Option<char>,
}

/// For a command that takes a grid of any tool.
#[derive(Debug, clap::Args)]
pub struct Grid {
    /// What a grid in INPUT is
    #[arg(long = "as", value_name = "KIND", default_value = "board")]
    kind: Kind,
    #[command(flatten)]
    digits: Digits,
    #[command(flatten)]
    cells: Cells,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Kind {
    Board,
    Shape,
    Tiling,
}

impl Grid {
    pub(super) fn expected(&self) -> Expected {
        let tool = match self.kind {
            // A board has no sign for its cells.
            Kind::Board if self.cells.sign.is_some() => Tool::Tiling,
            Kind::Board => Tool::Chain,
            Kind::Shape => Tool::Shapes,
            Kind::Tiling => Tool::Tiling,
        };
        Expected {
            digits: self.digits.letters.clone(),
            cells: self.cells.sign,
            ..Expected::new(tool)
        }
    }
}
