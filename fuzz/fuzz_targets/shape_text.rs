//! Any text, read as cells, as a shape's name and as pieces, a lettered board and labels.

#![no_main]

use popomino_core::internal::input::{AllTools, Entrance, OnlyShapes, OnlyTiling};
use popomino_core::link::Tool;
use popomino_core::shape::{self, Shape};
use popomino_core::tiling;
use popomino_fuzz::{exercise_shape, exercise_shapes, exercise_tiling, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    Shape::from_name(&text).iter().for_each(exercise_shape);
    let sign = text.chars().next();
    for (entrance, cells) in
        [(Entrance::Given, None), (Entrance::Given, sign), (Entrance::Pieces, None)]
    {
        if let Some(code) = read::<OnlyTiling>(&text, Tool::Tiling, entrance, cells) {
            tiling::Document::from_code(&code).iter().for_each(exercise_tiling);
        }
    }
    read::<AllTools>(&text, Tool::Tiling, Entrance::Paste, None);
    if let Ok(labels) = tiling::Labels::read(&text) {
        assert_eq!(tiling::Labels::read(&labels.rows().join("\n")), Ok(labels));
    }
    if let Some(code) = read::<OnlyShapes>(&text, Tool::Shapes, Entrance::Given, None) {
        shape::Document::from_code(&code).iter().for_each(exercise_shapes);
    }
});
