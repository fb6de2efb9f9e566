//! Any CODE of any tool. The input leaves the check off, and the right one is added, since the
//! fuzzer would never get past it by chance.

#![no_main]

use popomino_core::internal::link::{ALPHABET, checked};
use popomino_core::lesson::Lesson;
use popomino_core::{chain, link, shape, tiling};
use popomino_fuzz::{exercise_chain, exercise_shapes, exercise_source, exercise_tiling};

/// Makes every byte a digit, so that no change by the fuzzer is wasted.
fn as_digit(&byte: &u8) -> char {
    char::from(if byte.is_ascii_alphanumeric() { byte } else { ALPHABET[usize::from(byte) % 62] })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = link::tool_of(&String::from_utf8_lossy(bytes));
    let content: String = bytes.iter().map(as_digit).collect();
    let code = checked(&content);
    if let Ok(caption) = link::caption_of(&code) {
        assert_eq!(link::caption_of(&link::with_caption(&code, &caption).unwrap()), Ok(caption));
    }
    chain::Document::from_code(&code).iter().for_each(exercise_chain);
    if let Ok(study) = chain::Study::from_code(&code) {
        exercise_source(&study.to_code());
        assert_eq!(chain::Study::from_code(&study.to_code()), Ok(study));
    }
    if let Ok(lesson) = Lesson::from_code(&code) {
        assert_eq!(Lesson::from_code(&lesson.to_code()), Ok(lesson));
    }
    shape::Document::from_code(&code).iter().for_each(exercise_shapes);
    tiling::Document::from_code(&code).iter().for_each(exercise_tiling);
});
