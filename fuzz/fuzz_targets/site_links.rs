//! Any text, read as another site's link.

#![no_main]

use popomino_core::chain::Study;
use popomino_core::chain::sites::import;
use popomino_fuzz::exercise_chain;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(import) = import(&String::from_utf8_lossy(bytes)) {
        exercise_chain(&import.document);
        assert_eq!(Study::from_code(&import.study.to_code()).as_ref(), Ok(&import.study));
    }
});
