//! Source text of any tool, or of a lesson.

#![no_main]

use popomino_core::link::Tool;
use popomino_core::source::{self, Trust};
use popomino_fuzz::exercise_source;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let tidy = source::read_tidy(text);
    let _ = source::read(text, Tool::Tiling, Trust::Guessed);
    let Some(Ok(reading)) = source::read(text, Tool::Chain, Trust::Expected) else { return };
    exercise_source(&reading.document);
    assert!(tidy.is_none_or(|code| code == reading.document));
});
