//! Any file, read as boards. Its length picks the size flags.

#![no_main]

use popomino_core::chain::{Document, Game};
use popomino_core::internal::boards::{Size, read, read_digits};
use popomino_core::internal::input::{Entrance, OnlyChains};
use popomino_core::link::Tool;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    popomino_fuzz::read::<OnlyChains>(&text, Tool::Chain, Entrance::Given, None);
    let _ = read_digits(&text, Size::default(), ".RGBYPO");
    let length = bytes.len();
    let given = Size { visible: Some((length % 35, length % 67)), hidden: Some(length % 3) };
    for size in [Size::default(), given] {
        let reading = read(&text, size);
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
