//! `popomino render`

mod fonts;
mod raster;

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use popomino_core::chain;
use popomino_core::link::{self, Caption, Tool};
use popomino_view::Theme;
use popomino_view::picture::Poster;

use crate::failure::{Failure, Outcome};
use crate::input::{Digits, Source, TextAs, code_of};
use crate::jobs::Threads;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The file to write: .svg, .png, or .gif for the animation; - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The kind of file [default: as its name says]
    #[arg(long)]
    format: Option<Format>,
    /// What text stands for
    #[arg(long = "as", value_name = "KIND", default_value = "board")]
    text_as: TextAs,
    #[command(flatten)]
    digits: Digits,
    /// Leave out a board's empty rows
    #[arg(long)]
    crop: bool,
    /// Words to show under the headline [default: the link's]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
    /// The colours of the background and the words
    #[arg(long, default_value = "light")]
    theme: ThemeName,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Svg,
    Png,
    Gif,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum ThemeName {
    Light,
    Dark,
}

pub fn run(args: &Args) -> Outcome {
    let format = args.format.map_or_else(|| format_of(&args.output), Ok)?;
    let poster = Poster::of(&code(args)?, None)?;
    let theme = Theme::dark_if(args.theme == ThemeName::Dark);
    let file = match format {
        Format::Svg => poster.svg(None, theme).into_bytes(),
        Format::Png => raster::png(&poster, theme)?,
        Format::Gif => raster::gif(&poster, theme, &args.threads.pool()?)?,
    };
    output::stream(Some(&args.output), |out| out.write_all(&file))
}

fn format_of(path: &Path) -> Outcome<Format> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    Format::from_str(&extension, true).map_err(|_| {
        let name = path.display();
        Failure::BadInput(format!("End “{name}” in .svg, .png or .gif, or give --format."))
    })
}

/// The input's CODE, as the flags change it.
fn code(args: &Args) -> Outcome<String> {
    let mut code = code_of(&args.source.read()?, args.text_as, &args.digits)?;
    if args.crop && link::tool_of(&code)? == Tool::Chain {
        let mut document = chain::Document::from_code(&code)?;
        document.presentation.cropped = true;
        code = document.to_code();
    }
    match &args.caption {
        Some(caption) => Ok(link::with_caption(&code, &Caption::new(caption)?)?),
        None => Ok(code),
    }
}
