//! The pixels that are given.

use super::frame::Frame;
use super::tone::Tone;
use crate::Grid;

crate::messages! {
    /// Why a picture gives no board.
    pub enum ScanError {
        TooLarge { width: usize, height: usize, limit: usize } = "picture-too-large": "The picture is {width} × {height} pixels; the limit is {limit} million pixels. Crop it or scale it down.",
        FileTooLarge { limit: usize } = "picture-file-too-large": "The picture's file is larger than {limit} MB. Crop it or save it as JPEG.",
        Broken = "picture-broken": "This picture is damaged, or of a kind that cannot be read. Save it as PNG or JPEG.",
        NoBoard = "picture-no-board": "No board was found in this picture.",
        Frame = "picture-frame": "The frame must lie on the picture, and be at least 12 × 24 pixels.",
    }
}

/// A decoded picture.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    width: usize,
    height: usize,
    rgba: &'a [u8],
}

impl<'a> Picture<'a> {
    /// The most pixels that a picture may have.
    pub const MAX_PIXELS: usize = 64_000_000;
    /// The most bytes that its file may have.
    pub const MAX_FILE_BYTES: usize = 100_000_000;

    /// Refuses a file past the limit.
    pub fn check_file_size(bytes: usize) -> Result<(), ScanError> {
        if bytes > Self::MAX_FILE_BYTES {
            return Err(ScanError::FileTooLarge { limit: Self::MAX_FILE_BYTES / 1_000_000 });
        }
        Ok(())
    }

    /// Refuses a size past the limit. Ask with the size in a file's header, before decoding it.
    pub fn check_size(width: usize, height: usize) -> Result<(), ScanError> {
        match width.saturating_mul(height) {
            0 => Err(ScanError::Broken),
            1..=Self::MAX_PIXELS => Ok(()),
            _ => Err(ScanError::TooLarge { width, height, limit: Self::MAX_PIXELS / 1_000_000 }),
        }
    }

    /// `rgba` has four bytes for each pixel, in rows from the top. What is transparent is black.
    pub fn new(width: usize, height: usize, rgba: &'a [u8]) -> Result<Self, ScanError> {
        Self::check_size(width, height)?;
        if rgba.len() != width * height * 4 {
            return Err(ScanError::Broken);
        }
        Ok(Self { width, height, rgba })
    }

    pub(super) fn bounds(self) -> Frame {
        Frame { x: 0.0, y: 0.0, width: self.width as f32, height: self.height as f32 }
    }

    /// The part of the picture in `area`, with squares of `shrink` pixels averaged into one.
    pub(super) fn excerpt(self, area: Frame, shrink: usize) -> Excerpt {
        let (left, top) = ((area.x as usize).min(self.width), (area.y as usize).min(self.height));
        let width = (area.right() as usize).min(self.width).saturating_sub(left) / shrink;
        let height = (area.bottom() as usize).min(self.height).saturating_sub(top) / shrink;
        let (pixels, _) = self.rgba.as_chunks::<4>();
        let share = 1.0 / (255 * shrink * shrink) as f32;
        let tones = Grid::from_fn(width, height, |point| {
            let corner = (top + point.y * shrink) * self.width + left + point.x * shrink;
            let mut total = [0_u64; 3];
            for row in 0..shrink {
                for pixel in &pixels[corner + row * self.width..][..shrink] {
                    for (total, &value) in total.iter_mut().zip(pixel) {
                        *total += u64::from(value) * u64::from(pixel[3]);
                    }
                }
            }
            Tone::from_rgb(total.map(|total| total as f32 * share))
        });
        Excerpt { tones, left: left as f32, top: top as f32, shrink: shrink as f32 }
    }
}

/// A part of a picture, made smaller.
pub(super) struct Excerpt {
    pub tones: Grid<Tone>,
    pub left: f32,
    pub top: f32,
    /// How many of the picture's pixels one tone is wide.
    pub shrink: f32,
}
