//! A GIF's colours, learnt as its frames go by. The inks are exact; edges and fades come close.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::{Ink, Theme};

pub type Rgb = [u8; 3];

/// The index that lets the frame before show through.
pub const TRANSPARENT: u8 = 0;
const SIZE: usize = 256;
/// A shade earns an entry when its pixels, times its squared distance from the nearest, come to this.
const NOTICEABLE: usize = 12_000;
/// No frame takes more than this part of the free entries, so that later ones still find some.
const SHARE_OF_FREE: usize = 2;

#[derive(Debug)]
pub struct Palette {
    entries: Vec<Rgb>,
    indices: HashMap<Rgb, u8>,
}

impl Palette {
    pub fn new(theme: Theme) -> Self {
        let grounds = [Ink::Card, Ink::Board, Ink::Blank, Ink::Text, Ink::Quiet];
        let inks = grounds.into_iter().chain(Ink::PIECES).map(|ink| rgb(ink.hex(theme)));
        Self {
            entries: [Rgb::default()].into_iter().chain(inks).collect(),
            indices: HashMap::new(),
        }
    }

    /// Finds an index for each colour of a frame, given as runs of pixels.
    pub fn learn(&mut self, runs: impl Iterator<Item = (Rgb, usize)>) {
        let mut counts = HashMap::<Rgb, usize>::new();
        for (color, length) in runs.filter(|(color, _)| !self.indices.contains_key(color)) {
            *counts.entry(color).or_default() += length;
        }
        let mut commonest: Vec<_> = counts.into_iter().collect();
        commonest.sort_unstable_by_key(|&(color, count)| (Reverse(count), color));

        let limit = self.entries.len() + (SIZE - self.entries.len()).div_ceil(SHARE_OF_FREE);
        for (color, count) in commonest {
            let (distance, mut index) = self.nearest(color);
            if distance.saturating_mul(count) >= NOTICEABLE && self.entries.len() < limit {
                index = self.entries.len();
                self.entries.push(color);
            }
            self.indices.insert(color, index as u8);
        }
    }

    /// The index of a colour that has been learnt.
    pub fn index(&self, color: Rgb) -> u8 {
        self.indices[&color]
    }

    pub fn bytes(&self) -> &[u8] {
        self.entries.as_flattened()
    }

    /// The squared distance to the nearest entry, and its index.
    fn nearest(&self, color: Rgb) -> (usize, usize) {
        let distance = |entry: &Rgb| {
            entry.iter().zip(color).map(|(&a, b)| usize::from(a.abs_diff(b)).pow(2)).sum()
        };
        let opaque = self.entries.iter().enumerate().skip(1);
        opaque.map(|(index, entry)| (distance(entry), index)).min().unwrap_or_default()
    }
}

fn rgb(hex: &str) -> Rgb {
    [1, 3, 5].map(|start| u8::from_str_radix(&hex[start..start + 2], 16).unwrap_or_default())
}
