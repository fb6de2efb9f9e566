//! Which pieces of a board pop in which step.

use itertools::Itertools;

use crate::chain::search::coach::{Fuse, each_fuse};
use crate::chain::search::simd::{Bits, Field};
use crate::chain::{Cell, Color};

/// Those that the game deals.
pub const COLORS: &[Color] = Color::ALL.split_at(4).0;
/// One pair holds no more of a trigger.
pub const KEYS_IN_A_PAIR: usize = 2;
const EVERY_COLUMN: u32 = u32::MAX;

/// The cells that pop in each step of a chain, where they stood before it began.
#[derive(Clone, Debug)]
pub struct Steps(pub Vec<Bits>);

impl Steps {
    pub fn of(mut lit: Field) -> Self {
        let (mut steps, mut gone) = (Vec::new(), Vec::new());
        lit.run(|step| {
            let mut marks = Field::default();
            marks.fill(step.popped, Cell::Nuisance);
            gone.iter().rev().for_each(|&cells| marks.make_room(cells));
            steps.push(marks.occupied());
            gone.push(step.popped | step.cleared);
        });
        Self(steps)
    }

    /// The longest chains that a pair of one colour could fire on `field`, less that pair.
    pub fn ready_on(field: &Field) -> Vec<Self> {
        let longest = lightings(field, KEYS_IN_A_PAIR).into_iter().max_set_by_key(|it| it.steps);
        let without_keys = |it: &Lighting| {
            Self(Self::of(it.lit).0.into_iter().map(|cells| cells & field.occupied()).collect())
        };
        longest.iter().map(without_keys).collect()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The cells of every step after the first `skipped`.
    pub fn after(&self, skipped: usize) -> Bits {
        self.0.iter().skip(skipped).copied().collect()
    }

    /// Whether the steps of `part` pop one by one, after the first `skipped` of these.
    pub fn follow(&self, part: &Self, skipped: usize) -> bool {
        let is_within = |(&cells, &step): (&Bits, &Bits)| (cells & !step).is_empty();
        skipped + part.len() <= self.len() && part.0.iter().zip(&self.0[skipped..]).all(is_within)
    }
}

/// A board with a trigger on it: some pieces of one colour, in one column.
#[derive(Clone, Copy, Debug)]
pub struct Lighting {
    pub lit: Field,
    pub color: Color,
    pub column: usize,
    /// How many pieces the trigger has.
    pub keys: usize,
    pub steps: usize,
    /// What the chain leaves.
    pub rest: Field,
}

/// Every way to fire `field` with up to `most_keys` pieces, which is at most three.
pub fn lightings(field: &Field, most_keys: usize) -> Vec<Lighting> {
    let mut all = Vec::new();
    for &color in COLORS {
        each_fuse(field, &[color], EVERY_COLUMN, |Fuse { column, keys }, lit| {
            let mut rest = lit;
            let steps = if keys <= most_keys { rest.fire() } else { 0 };
            if steps > 0 {
                all.push(Lighting { lit, color, column, keys, steps, rest });
            }
        });
    }
    all
}
