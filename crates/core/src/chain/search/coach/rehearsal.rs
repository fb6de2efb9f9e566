//! Light games, from which new puzzles are made.

use super::beam::Beam;
use super::deal::Deal;
use super::guide::{Guide, Style};
use crate::chain::search::simd::Field;
use crate::chain::{Color, Pair, Rules};

const BEAM_WIDTH: usize = 8;

/// A narrow beam that builds in the first four colours, and pops nothing.
#[derive(Debug)]
pub struct Rehearsal(Beam);

impl Rehearsal {
    pub fn new(style: Style, field: Field) -> Self {
        let guide = Guide::new(style, &field).without_pops();
        let mut beam = Beam::new(guide, &Rules::default(), &Color::ALL[..4]);
        beam.start([(0, field)]);
        Self(beam)
    }

    /// Plays any one of `pairs`, and gives the best boards that come of it, the very best first.
    pub fn play(&mut self, pairs: &[Pair]) -> Vec<Field> {
        let deals = Vec::from_iter(pairs.iter().map(|&pair| Deal { pair, nuisance: Vec::new() }));
        self.0.advance(&deals, BEAM_WIDTH, |_, _| {});
        self.0.fields().collect()
    }
}
