//! Source text of any tool, or of a lesson.

#![no_main]

use popomino_core::internal::input::{Entrance, OnlyChains, OnlyTiling};
use popomino_core::link::Tool;
use popomino_fuzz::{exercise_source, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    read::<OnlyTiling>(text, Tool::Tiling, Entrance::Content, None);
    let code = read::<OnlyChains>(text, Tool::Lesson, Entrance::Source, None);
    // A CODE that is only passed through may hold parts that source text has no key for.
    if let Some(code) = code.filter(|code| !text.contains(&code[1..])) {
        exercise_source(&code);
    }
});
