//! Colours as points in a space where distance is difference.

use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use wide::f32x4;

/// Brightness, and two axes whose angle is the hue and whose length is the chroma. All run to 255.
#[derive(Clone, Copy, Debug, Default)]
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

impl Add for Tone {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Tone {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<f32> for Tone {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * f32x4::splat(factor))
    }
}

impl Sum for Tone {
    fn sum<I: Iterator<Item = Self>>(tones: I) -> Self {
        tones.fold(Self::default(), Add::add)
    }
}

pub(super) fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

/// The middle one of `values`, or 0 if there are none.
pub(super) fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    if values.is_empty() {
        return 0.0;
    }
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}

/// 0 where `value` is at `from`, and 1 where it is at `to` or beyond.
pub(super) fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
