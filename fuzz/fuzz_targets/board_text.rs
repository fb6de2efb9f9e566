//! Any file, read as boards. Its length picks the size flags.

#![no_main]

use popomino_core::chain::text::{Size, read, read_digits, read_plain};
use popomino_core::chain::{Document, Game};
use popomino_core::link::links_in;
use popomino_core::text::decode;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    links_in(&text);
    let _ = read_digits(&text, Size::default(), ".RGBYPO");
    let length = bytes.len();
    let given = Size { visible: Some((length % 35, length % 67)), hidden: Some(length % 3) };
    for size in [Size::default(), given] {
        let reading = read(&text, size);
        assert!(read_plain(&text, size).is_none_or(|plain| plain == reading));
        for board in reading.into_iter().flat_map(|reading| reading.boards) {
            let (columns, visible, hidden) = board.size();
            let size = Size { visible: Some((columns, visible)), hidden: Some(hidden) };
            assert_eq!(
                read(&board.to_string(), size).unwrap().boards,
                std::slice::from_ref(&board)
            );
            Game::new(&Document::new(board));
        }
    }
});
