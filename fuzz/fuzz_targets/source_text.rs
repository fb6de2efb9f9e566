//! Source text of any tool, or of a lesson.

#![no_main]

use popomino_core::link::Tool;
use popomino_core::source::{self, Trust};
use popomino_fuzz::exercise_source;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let tidy = source::read_tidy_chain(text);
    let _ = source::read(text, Tool::Tiling, Trust::Guessed);
    let Some(Ok(reading)) = source::read(text, Tool::Chain, Trust::Expected) else { return };
    exercise_source(&reading.document);
    if let Some(study) = tidy {
        assert_eq!(popomino_core::lesson::only_page(&reading.document), Ok(study.to_code()));
    }
});
