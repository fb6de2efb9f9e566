//! Colours as points in a space where distance is difference.

use derive_more::{Add, Mul, Sub, Sum};
use wide::f32x4;

use super::numbers::median;

/// Brightness, and two axes whose angle is the hue and whose length is the chroma. All run to 255.
#[derive(Clone, Copy, Debug, Default, Add, Sub, Mul, Sum)]
pub(super) struct Tone(f32x4);

impl Tone {
    pub fn new(brightness: f32, redness: f32, greenness: f32) -> Self {
        Self(f32x4::from([brightness, redness, greenness, 0.0]))
    }

    pub fn from_rgb([red, green, blue]: [f32; 3]) -> Self {
        Self::new(red.max(green).max(blue), red - (green + blue) / 2.0, (green - blue) * 0.866)
    }

    /// The tone with a hue of any strength made full, so that a piece's highlights look like its
    /// body.
    pub fn vivid(self) -> Self {
        const FAINT_CHROMA: f32 = 40.0;
        let [brightness, redness, greenness, _] = self.0.to_array();
        let gain = brightness / (self.chroma() + FAINT_CHROMA);
        Self::new(brightness, redness * gain, greenness * gain)
    }

    pub fn brightness(self) -> f32 {
        self.0.to_array()[0]
    }

    pub fn chroma(self) -> f32 {
        let [_, redness, greenness, _] = self.0.to_array();
        (redness * redness + greenness * greenness).sqrt()
    }

    /// In degrees from red, towards yellow.
    pub fn hue(self) -> f32 {
        let [_, redness, greenness, _] = self.0.to_array();
        greenness.atan2(redness).to_degrees()
    }

    /// Whether the two differ in little but brightness, and are not grey.
    pub fn is_of_one_colour_with(self, other: Self) -> bool {
        let [own, other] = [self, other].map(|tone| tone * (1.0 / (tone.brightness() + 1.0)));
        (own - other).chroma() < 0.3 * own.chroma() - 0.04
    }

    pub fn dot(self, other: Self) -> f32 {
        (self.0 * other.0).reduce_add()
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    /// The median along each axis.
    pub fn median(tones: &[Self]) -> Self {
        let along = |axis: usize| median(tones.iter().map(|tone| tone.0.to_array()[axis]));
        Self::new(along(0), along(1), along(2))
    }
}
