//! `popomino cut`

use std::path::{Path, PathBuf};

use popomino_core::tiling::Date;
use popomino_view::tiling::cut::{CutFile, CutOptions, cut};

use super::tile::dates::Dates;
use crate::failure::{Failure, Outcome};
use crate::input::Problem;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    problem: Problem,
    /// The SVG file to write, or - for standard output
    #[arg(short, long, value_name = "FILE", required_unless_present = "json")]
    output: Option<PathBuf>,
    /// The side of a cell [default: 20]
    #[arg(long, value_name = "MM", value_parser = millimetres, allow_negative_numbers = true)]
    cell: Option<f64>,
    /// The width that a cut takes away [default: 0.15, or 0 with --solid]
    #[arg(long, value_name = "MM", value_parser = millimetres, allow_negative_numbers = true)]
    kerf: Option<f64>,
    /// The room between two finished pieces, and between a piece and the frame [default: 0.2]
    #[arg(long, value_name = "MM", value_parser = millimetres, allow_negative_numbers = true)]
    clearance: Option<f64>,
    /// Fill the parts, for a 3D printer's slicer
    #[arg(long)]
    solid: bool,
    /// Print JSON, with the file in it
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Answer {
    #[serde(flatten)]
    file: CutFile,
    #[serde(flatten)]
    dates: Dates,
}

pub fn run(args: &Args) -> Outcome {
    let &Args { cell, kerf, clearance, solid, json, .. } = args;
    let path = args.output.as_deref().filter(|&path| !(json && path == "-"));
    path.map(check_format).transpose()?;
    let document = args.problem.read(false)?;
    let file = cut(&document, &CutOptions { cell, kerf, clearance, solid: Some(solid) }, &[])?;
    let dates = document.has_doubtful_dates().then(|| Dates::check(&document));
    let dates = dates.transpose()?.unwrap_or_default();
    file.notes.iter().for_each(output::note);
    let failing = Vec::from_iter(dates.failing_dates.iter().map(Date::to_string));
    if !failing.is_empty() {
        output::note(format!("Dates with no tiling ({}): {}", failing.len(), failing.join(" ")));
    }
    if path.is_some() {
        output::stream(path, |out| out.write_all(file.svg.as_bytes()))?;
    }
    if json {
        return output::json(&Answer { file, dates });
    }
    output::note(format_args!("The sheet is {} × {} mm.", file.width, file.height));
    Ok(())
}

fn millimetres(text: &str) -> Result<f64, &'static str> {
    let number = text.to_ascii_lowercase().trim().trim_end_matches("mm").trim_end().parse();
    number.map_err(|_| "Give a length in millimetres, such as 15 or 0.2mm.")
}

fn check_format(path: &Path) -> Outcome {
    if path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("svg")) {
        return Ok(());
    }
    Err(Failure::BadInput(format!("The file is an SVG, so end “{}” in .svg.", path.display())))
}
