//! Making puzzles, and hints for them.

use popomino_core::internal::tiling::PuzzleReport;
use popomino_core::lesson::Lesson;
use popomino_core::link::{Caption, with_caption};
use popomino_core::tiling::Document;
use popomino_core::tiling::puzzle::{Hint, Hinter, Maker, Puzzle, level_of};
use popomino_core::{Error, Level};
use popomino_wasm::data::{AnotherTilingRequest, MakeTilingRequest};
use popomino_wasm::{Outcome, arguments, export_job, to_js};
use wasm_bindgen::prelude::*;

export_job!(MakePuzzles(Maker): make("Types.MakeTilingRequest") -> made("Types.TilingPuzzle[]"));

fn make(MakeTilingRequest { code, level, count, seed }: MakeTilingRequest) -> Result<Maker, Error> {
    Maker::new(&Document::from_code(&code)?, arguments::plan(&level, count, seed)?)
}

fn made(puzzles: Result<Vec<Puzzle>, Error>) -> Outcome {
    to_js(&Vec::from_iter(puzzles?.iter().map(PuzzleReport::new)))
}

export_job!(Another(Maker): another("Types.AnotherTilingRequest") -> made("Types.TilingPuzzle[]"));

/// A puzzle of the same level, or of the first if this one has several answers.
fn another(request: AnotherTilingRequest) -> Result<Maker, Error> {
    let puzzle = Document::from_code(&request.code)?;
    let mut bare = puzzle.clone();
    bare.clues.clear();
    let source = request.source.map_or(Ok(bare), |code| Document::from_code(&code))?;
    let level = level_of(&puzzle).unwrap_or(Level::ALL[0]);
    let mut maker = Maker::new(&source, vec![(level, request.seed)])?;
    maker.avoid(&puzzle);
    Ok(maker)
}

/// The CODE of a lesson of puzzles, each under its caption. A lone puzzle needs no lesson.
#[wasm_bindgen(js_name = bindPuzzles)]
pub fn bind_puzzles(title: &str, codes: Vec<String>, captions: Vec<String>) -> Outcome<String> {
    let captioned = |(code, words): (&String, &String)| with_caption(code, &Caption::new(words)?);
    let pages = codes.iter().zip(&captions).map(captioned).collect::<Result<_, _>>()?;
    let mut lesson = Lesson::new(Caption::new(title)?, pages);
    lesson.validate()?;
    Ok(if lesson.pages.len() == 1 { lesson.pages.remove(0) } else { lesson.to_code() })
}

export_job!(FindHint(Hinter): look("string") -> seen("Types.TilingHint"));

fn look(code: String) -> Result<Hinter, Error> {
    Hinter::new(&Document::from_code(&code)?)
}

fn seen(hint: Hint) -> Outcome {
    to_js(&hint)
}
