//! Taking pairs back off a chain, for the player to put on again.

use super::anatomy::{COLORS, Steps};
use crate::Random;
use crate::chain::search::simd::{Bits, Field, WIDTH};
use crate::chain::{Color, Pair, Pieces};

/// A board and a queue that may make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub field: Field,
    pub pairs: Vec<Pair>,
}

/// A lit board, and what may be taken off it.
#[derive(Clone, Copy, Debug)]
pub struct Cutter {
    lit: Field,
    /// The pieces that neither pop nor hold up any that do. They are thrown away if in the way.
    loose: Bits,
    wanted: Bits,
}

impl Cutter {
    /// It takes only the `wanted` cells, and pieces that never pop but hold others up.
    pub fn new(lit: Field, steps: &Steps, wanted: Bits) -> Self {
        let popping = steps.after(0);
        let idle = lit.pieces(Pieces::Colored) & !popping;
        let loose = idle & !popping.gaps();
        Self { lit, loose, wanted: (wanted | idle) & !loose }
    }

    /// Takes off `pairs` pairs at random. Up to `spares` of them get a piece that is of no use.
    pub fn cut(&self, pairs: usize, mut spares: usize, random: &mut Random) -> Option<Draft> {
        let mut draft = Draft { field: self.lit, pairs: Vec::new() };
        for _ in 0..pairs {
            // The last move is the one that fires.
            let popping = draft.field.popping();
            let first = if popping.is_empty() { self.wanted } else { self.wanted & popping };
            let (column, one) = self.take(&mut draft.field, first, random)?;
            let near = Bits::column(column) | Bits::column(column).around();
            let is_spare = spares > 0 && random.below(3) == 0;
            let taken =
                (!is_spare).then(|| self.take(&mut draft.field, self.wanted & near, random));
            let other = match taken.flatten() {
                Some((_, color)) => color,
                None => {
                    spares = spares.checked_sub(1)?;
                    COLORS[random.below(COLORS.len())]
                }
            };
            if !draft.field.popping().is_empty() {
                return None;
            }
            let mut colors = [one, other];
            random.shuffle(&mut colors);
            draft.pairs.insert(0, Pair { pivot: colors[0], child: colors[1] });
        }
        Some(draft)
    }

    /// Takes one of `cells` that is on top of its column, and gives that column and its colour.
    fn take(&self, field: &mut Field, cells: Bits, random: &mut Random) -> Option<(usize, Color)> {
        let tops = ((field.occupied() & !self.loose).highest() & cells).columns();
        let columns = Vec::from_iter((0..WIDTH).filter(|x| tops >> x & 1 == 1));
        let column = *columns.get(random.below(columns.len().max(1)))?;
        while field.occupied().meets(self.loose & Bits::column(column)) {
            field.unstack(column);
        }
        Some((column, field.unstack(column)?))
    }
}
