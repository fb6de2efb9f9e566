//! Reading boards from a screenshot, in any skin: pixels in, boards out.
//!
//! ```
//! use popomino_core::Message;
//! use popomino_core::scan::{self, Picture};
//!
//! let rgba = vec![255; 320 * 240 * 4];
//! match scan::boards(Picture::new(320, 240, &rgba)?) {
//!     Ok(readings) => readings.iter().for_each(|reading| println!("{}", reading.board.join("\n"))),
//!     Err(error) => assert_eq!(error.code(), "picture-no-board"),
//! }
//! # Ok::<(), scan::ScanError>(())
//! ```

mod blob;
mod find;
mod fit;
mod frame;
mod kinds;
mod lattices;
mod looks;
mod numbers;
mod picture;
mod reading;
mod rectangles;
mod rivals;
mod sampler;
mod stacks;
#[cfg(test)]
mod tests;
mod tone;
mod walls;

use find::Finder;
pub use frame::Frame;
pub use picture::{Picture, ScanError};
pub use reading::Reading;

/// Finds the one or two fields in `picture`, and reads them. The left one comes first.
pub fn boards(picture: Picture) -> Result<Vec<Reading>, ScanError> {
    let finder = Finder::new(picture);
    let read = |frame: Frame| Reading::new(picture, frame);
    let frames =
        finder.frames.iter().flat_map(|&frame| finder.completed(frame).into_iter().chain([frame]));
    let fitting = frames.filter(|&frame| finder.is_field(frame));
    let first = fitting
        .map(|frame| read(frame).above_floor(picture))
        .find(|reading| reading.is_likely)
        .ok_or(ScanError::NoBoard)?
        .grounded(picture);
    let first = rivals::challenged(first, &finder, picture);

    let model = finder.fit(first.frame);
    let beside = finder.beside(first.frame);
    let second = beside.into_iter().find(|&frame| finder.fit(frame).is_twin_of(model)).map(read);
    // Without a ceiling, any two uprights may pass for a field.
    let second = second.filter(|second| !(second.lacks_ceiling() && second.is_scenery()));
    let mut readings: Vec<Reading> = [first].into_iter().chain(second).collect();
    readings.sort_by(|first, second| first.frame.x.total_cmp(&second.frame.x));
    Ok(readings)
}

/// Reads the field that `frame` roughly outlines, whatever is there.
pub fn board_in(picture: Picture, frame: Frame) -> Result<Reading, ScanError> {
    let is_sound = frame.cell_width() >= 2.0
        && frame.cell_height() >= 2.0
        && (frame.right() + frame.bottom()).is_finite();
    if !is_sound || !frame.overlaps(picture.bounds()) {
        return Err(ScanError::Frame);
    }
    Ok(Reading::new(picture, frame))
}
