//! Bitmaps as an animated GIF. Each frame stores only the pixels that it changes.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::palette::{Palette, Rgb, TRANSPARENT};
use super::poster::Raster;
use crate::Theme;

popomino_core::messages! {
    /// Why a picture could not be made.
    pub enum PictureError {
        Failed = "picture-failed": "The picture could not be drawn, perhaps for lack of memory.",
    }
}

type Rgba = [u8; 4];

/// Browsers slow any shorter frame down to a tenth of a second.
const LEAST_CENTISECONDS: u16 = 2;

#[derive(Debug)]
pub struct GifWriter {
    raster: Raster,
    palette: Palette,
    /// The last bitmap. It starts out transparent, which no pixel of a poster is.
    shown: Vec<Rgba>,
    /// Already compressed. They wait for the palette, which comes first in the file.
    frames: Vec<Frame<'static>>,
}

impl GifWriter {
    pub fn new(raster: Raster, theme: Theme) -> Self {
        let shown = vec![Rgba::default(); raster.pixels()];
        Self { raster, palette: Palette::new(theme), shown, frames: Vec::new() }
    }

    /// Adds a bitmap of opaque RGBA pixels.
    pub fn add(&mut self, rgba: &[u8], milliseconds: u32) -> Result<(), PictureError> {
        let (pixels, _) = rgba.as_chunks();
        if pixels.len() != self.shown.len() {
            return Err(PictureError::Failed);
        }
        if let Some((columns, rows)) = self.changed_area(pixels) {
            let frame = self.encode(pixels, columns, rows);
            self.frames.push(frame);
            self.shown.copy_from_slice(pixels);
        }
        // A bitmap that changes nothing makes the one before it last longer.
        let frame = self.frames.last_mut().ok_or(PictureError::Failed)?;
        let centiseconds = u16::try_from(milliseconds.div_ceil(10)).unwrap_or(u16::MAX);
        frame.delay = frame.delay.saturating_add(centiseconds).max(LEAST_CENTISECONDS);
        Ok(())
    }

    /// The file.
    pub fn finish(&self) -> Result<Vec<u8>, PictureError> {
        self.write().map_err(|_| PictureError::Failed)
    }

    fn write(&self) -> Result<Vec<u8>, EncodingError> {
        let Raster { width, height, .. } = self.raster;
        let mut encoder = Encoder::new(Vec::new(), width, height, self.palette.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        self.frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
        encoder.into_inner()
    }

    /// The columns and rows that hold every change, if there is one.
    fn changed_area(&self, pixels: &[Rgba]) -> Option<(Range<usize>, Range<usize>)> {
        let width = self.raster.width.into();
        let rows = pixels.chunks(width).zip(self.shown.chunks(width)).enumerate();
        let spans = rows.filter(|(_, (new, old))| new != old).filter_map(|(y, (new, old))| {
            let differs = |&x: &usize| new[x] != old[x];
            Some(((0..width).find(differs)?..(0..width).rfind(differs)? + 1, y..y + 1))
        });
        spans.reduce(|(columns, rows), (span, row)| {
            (columns.start.min(span.start)..columns.end.max(span.end), rows.start..row.end)
        })
    }

    fn encode(
        &mut self,
        pixels: &[Rgba],
        columns: Range<usize>,
        rows: Range<usize>,
    ) -> Frame<'static> {
        let width = usize::from(self.raster.width);
        let offsets = rows.clone().flat_map(|y| columns.clone().map(move |x| y * width + x));
        let changes: Vec<Option<Rgb>> = offsets
            .map(|offset| {
                let [red, green, blue, _] = pixels[offset];
                (pixels[offset] != self.shown[offset]).then_some([red, green, blue])
            })
            .collect();
        // Colours are flat, so a run is looked up once.
        let runs = || changes.chunk_by(|a, b| a == b).map(|run| (run[0], run.len()));
        self.palette.learn(runs().filter_map(|(color, length)| Some((color?, length))));
        let mut indices = Vec::with_capacity(changes.len());
        for (color, length) in runs() {
            let index = color.map_or(TRANSPARENT, |color| self.palette.index(color));
            indices.resize(indices.len() + length, index);
        }
        let mut frame = Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            buffer: indices.into(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame
    }
}

#[cfg(test)]
mod tests {
    use gif::{ColorOutput, DecodeOptions};

    use super::*;

    const WHITE: Rgba = [255; 4];
    const RED: Rgba = [0xf2, 0x55, 0x5a, 255];

    fn writer(side: u16) -> GifWriter {
        GifWriter::new(Raster { width: side, height: side, scale: 1.0 }, Theme::Light)
    }

    fn decoded(writer: &GifWriter) -> Vec<Frame<'static>> {
        let file = writer.finish().unwrap();
        let mut options = DecodeOptions::new();
        options.set_color_output(ColorOutput::RGBA);
        options.read_info(&file[..]).unwrap().into_iter().map(Result::unwrap).collect()
    }

    #[test]
    fn a_frame_holds_only_what_changed_and_a_repeat_only_adds_time() {
        let mut writer = writer(4);
        let mut pixels = [WHITE; 16];
        writer.add(pixels.as_flattened(), 500).unwrap();
        pixels[6] = RED;
        writer.add(pixels.as_flattened(), 40).unwrap();
        writer.add(pixels.as_flattened(), 60).unwrap();

        let [first, second] = &decoded(&writer)[..] else { panic!("expected two frames") };
        assert_eq!((first.delay, &first.buffer[..]), (50, [WHITE; 16].as_flattened()));
        assert_eq!((second.left, second.top, second.delay), (2, 1, 10));
        assert_eq!(second.buffer[..], RED);
    }

    #[test]
    fn inks_stay_exact_after_more_colours_than_a_palette_holds() {
        let mut writer = writer(16);
        for shade in 0..=255_u8 {
            let color = [shade, shade.wrapping_mul(37), shade.wrapping_mul(101), 255];
            writer.add([color; 256].as_flattened(), 20).unwrap();
        }
        writer.add([RED; 256].as_flattened(), 20).unwrap();
        assert_eq!(decoded(&writer).last().unwrap().buffer[..4], RED);
    }

    #[test]
    fn a_bitmap_of_another_size_is_refused() {
        assert_eq!(writer(4).add(&WHITE, 20), Err(PictureError::Failed));
    }
}
