//! Any text, read as cells, as a shape's name and as pieces, a lettered board and labels.

#![no_main]

use popomino_core::shape::{self, Shape};
use popomino_core::text::read_cells;
use popomino_core::tiling;
use popomino_fuzz::{exercise_shape, exercise_shapes, exercise_tiling};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    Shape::from_name(&text).iter().for_each(exercise_shape);
    let _ = shape::read_drawing(&text);
    let mut document = tiling::Document::default();
    document.turn = bytes.len().is_multiple_of(2);
    if let Ok(tiling::PieceReading { pieces, .. }) = tiling::read_pieces(&text, &document) {
        document.pieces = pieces;
        document.validate().unwrap();
    }
    if let Ok((document, _)) = tiling::Board::read(&text).and_then(tiling::Board::into_document) {
        exercise_tiling(&document);
    }
    if let Ok(labels) = tiling::Labels::read(&text) {
        assert_eq!(tiling::Labels::read(&labels.rows().join("\n")), Ok(labels));
    }
    if let Ok(reading) = read_cells(&text) {
        exercise_shapes(&shape::Document::inspecting(&reading.cells).unwrap());
        tiling::Document::new(reading.cells).unwrap();
    }
});
