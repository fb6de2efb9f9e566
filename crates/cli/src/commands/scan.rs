//! `popomino scan`

use std::fs::File;
use std::io::{self, Cursor};
use std::path::PathBuf;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use popomino_core::scan::{self, Picture, ScanError};

use crate::failure::Outcome;
use crate::input::bytes_of;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A PNG, JPEG, WebP, GIF or BMP file, or - for standard input
    picture: PathBuf,
    /// Print each board's rows, its box in the picture and its unsure cells, as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let bytes = match &args.picture {
        path if path == "-" => bytes_of(Ok(io::stdin()), path, Picture::MAX_FILE_BYTES),
        path => bytes_of(File::open(path), path, Picture::MAX_FILE_BYTES),
    };
    let image = decoded(&bytes?)?;
    let picture = Picture::new(image.width() as usize, image.height() as usize, &image)?;
    let boards = scan::boards(picture)?;
    if args.json {
        return output::json(&serde_json::json!({ "boards": boards }));
    }
    for (number, reading) in (1..).zip(&boards).filter(|(_, reading)| !reading.unsure.is_empty()) {
        let rows = reading.board.len();
        let cells =
            reading.unsure.iter().map(|cell| format!("({}, {})", cell.x + 1, rows - cell.y));
        let cells = cells.collect::<Vec<_>>().join(" ");
        output::note(format_args!(
            "Unsure in board {number}, as (column, row from the floor): {cells}"
        ));
    }
    let texts: Vec<String> = boards.iter().map(|reading| reading.board.join("\n")).collect();
    output::line(texts.join("\n\n"))
}

/// The picture the right way up. Its size is checked by its header, before any pixel is decoded.
fn decoded(bytes: &[u8]) -> Result<RgbaImage, ScanError> {
    Picture::check_file_size(bytes.len())?;
    let reader =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format().or(Err(ScanError::Broken))?;
    let mut decoder = reader.into_decoder().or(Err(ScanError::Broken))?;
    let (width, height) = decoder.dimensions();
    Picture::check_size(width as usize, height as usize)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).or(Err(ScanError::Broken))?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}
