//! Made-up screenshots, in made-up skins.

use itertools::iproduct;

use crate::Random;
use crate::scan::{Frame, Picture};

type Rgb = [f32; 3];

#[derive(Clone, Copy, Debug)]
pub enum Skin {
    /// Shaded balls with white eyes.
    Eyes,
    /// Squares that fill their cells.
    Tiles,
    /// Dull diamonds, whose fifth colour is a pale green.
    Gems,
    /// Rounded squares of one tone, as in a diagram.
    Flat,
}

impl Skin {
    /// Those that a game might have.
    pub const ALL: [Self; 3] = [Self::Eyes, Self::Tiles, Self::Gems];

    fn color(self, letter: u8) -> Rgb {
        match (letter, self) {
            (b'R', _) => [225.0, 45.0, 55.0],
            (b'G', _) => [50.0, 185.0, 60.0],
            (b'B', _) => [45.0, 105.0, 235.0],
            (b'Y', _) => [245.0, 195.0, 40.0],
            (b'P', Self::Gems) => [165.0, 245.0, 160.0],
            (b'P', _) => [170.0, 65.0, 220.0],
            _ => [190.0, 190.0, 195.0],
        }
    }

    /// The colour at `x` and `y` cells from the middle of a piece.
    fn piece(self, letter: u8, x: f32, y: f32) -> Option<Rgb> {
        let shaded = |light: f32| self.color(letter).map(|value| value * light);
        match self {
            Self::Eyes if (x.abs() - 0.17).hypot(y + 0.05) < 0.05 => Some([20.0; 3]),
            Self::Eyes if (x.abs() - 0.17).hypot(y + 0.05) < 0.14 => Some([250.0; 3]),
            Self::Eyes => (x.hypot(y) < 0.48).then(|| shaded(0.9 - 0.3 * y)),
            Self::Tiles => Some(shaded(if x.abs().max(y.abs()) > 0.42 { 0.55 } else { 1.0 })),
            Self::Flat => (x.powi(4) + y.powi(4) < 0.44_f32.powi(4)).then(|| shaded(1.0)),
            Self::Gems => {
                (x.abs() + y.abs() < 0.56).then(|| shaded(if x < y { 0.7 } else { 0.85 }))
            }
        }
    }
}

pub struct Canvas {
    width: usize,
    height: usize,
    rgba: Vec<u8>,
}

impl Canvas {
    /// Boxes and discs of all sizes and colours.
    pub fn busy(width: usize, height: usize, random: &mut Random) -> Self {
        let mut canvas = Self { width, height, rgba: vec![255; width * height * 4] };
        for index in 0..90 {
            let mut below = |bound: usize| random.below(bound) as f32;
            let (x, y, color) = (below(width), below(height), [0; 3].map(|_| below(256)));
            let size = width / (2 + index / 6);
            let area = Frame { x, y, width: 4.0 + below(size), height: 4.0 + below(size) };
            canvas.paint(area, |x, y| {
                (index % 2 == 0 || (x - 0.5).hypot(y - 0.5) < 0.5).then_some(color)
            });
        }
        canvas
    }

    pub fn picture(&self) -> Picture<'_> {
        Picture::new(self.width, self.height, &self.rgba).unwrap()
    }

    /// Crops away all that is above `y`.
    pub fn crop_top(&mut self, y: f32) {
        self.rgba.drain(..y as usize * self.width * 4);
        self.height -= y as usize;
    }

    /// `color_at` takes the shares of the area's width and height.
    pub fn paint(&mut self, area: Frame, color_at: impl Fn(f32, f32) -> Option<Rgb>) {
        for y in area.y as usize..(area.bottom() as usize).min(self.height) {
            for x in area.x as usize..(area.right() as usize).min(self.width) {
                let (across, down) = (x as f32 + 0.5 - area.x, y as f32 + 0.5 - area.y);
                if let Some(color) = color_at(across / area.width, down / area.height) {
                    self.rgba[(y * self.width + x) * 4..][..3]
                        .copy_from_slice(&color.map(|value| value as u8));
                }
            }
        }
    }

    /// Draws a piece `size` cells wide, in the cell at `column` and `row`.
    pub fn piece(
        &mut self,
        frame: Frame,
        skin: Skin,
        letter: u8,
        (column, row): (f32, f32),
        size: f32,
    ) {
        let cell = frame.nudged([column, row, column - 5.0, row - 11.0]);
        self.paint(cell, |x, y| {
            let (x, y) = ((x - 0.5) / size, (y - 0.5) / size);
            skin.piece(letter, x, y).filter(|_| x.abs().max(y.abs()) <= 0.5)
        });
    }

    /// Draws walls, a patterned background, the cross and the pieces.
    pub fn field(&mut self, frame: Frame, skin: Skin, rows: &[String]) {
        self.paint(frame.grown(0.4), |_, _| Some([120.0, 190.0, 240.0]));
        self.paint(frame, |x, y| {
            Some([60.0, 35.0, 55.0].map(|dark| dark + 9.0 * (x * 9.0 + y * y * 23.0).sin()))
        });
        let cross = frame.nudged([2.2, 0.2, -3.2, -11.2]);
        self.paint(cross, |x, y| {
            ((x - y).abs().min((x + y - 1.0).abs()) < 0.2).then_some([230.0, 50.0, 50.0])
        });
        self.pieces(frame, skin, rows);
    }

    pub fn pieces(&mut self, frame: Frame, skin: Skin, rows: &[String]) {
        for (y, row) in rows.iter().enumerate() {
            for (x, letter) in row.bytes().enumerate().filter(|&(_, letter)| letter != b'.') {
                self.piece(frame, skin, letter, (x as f32, y as f32), 1.0);
            }
        }
    }

    /// Loses what a poor JPEG does: squares of four pixels share one colour, and there is noise.
    pub fn compress(&mut self, random: &mut Random) {
        for (y, x) in iproduct!(0..self.height / 2, 0..self.width / 2) {
            let corner = 2 * (y * self.width + x);
            let places = [0, 1, self.width, self.width + 1].map(|step| (corner + step) * 4);
            let pixels =
                places.map(|place| [0, 1, 2].map(|channel| f32::from(self.rgba[place + channel])));
            let greys = pixels.map(|pixel| pixel.iter().sum::<f32>() / 3.0);
            for channel in [0, 1, 2] {
                let tint =
                    (0..4).map(|index| pixels[index][channel] - greys[index]).sum::<f32>() / 4.0;
                let tint = (tint / 12.0).round() * 12.0;
                for (place, grey) in places.into_iter().zip(greys) {
                    self.rgba[place + channel] =
                        (grey + tint + random.below(17) as f32 - 8.0) as u8;
                }
            }
        }
    }
}
