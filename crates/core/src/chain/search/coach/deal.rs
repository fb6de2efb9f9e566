//! A queue, as the search plays it.

use crate::chain::search::simd::{HEIGHT, WIDTH};
use crate::chain::{Cell, Entry, Pair};

/// A pair, and the nuisance that falls after it.
#[derive(Clone, Debug)]
pub struct Deal {
    pub pair: Pair,
    /// A column and a cell for each piece.
    pub nuisance: Vec<(usize, Cell)>,
}

impl From<Pair> for Deal {
    fn from(pair: Pair) -> Self {
        Self { pair, nuisance: Vec::new() }
    }
}

impl Deal {
    /// The pairs of `queue`. Nuisance before the first is left out.
    pub fn all_in(queue: &[Entry]) -> Vec<Self> {
        let mut deals: Vec<Self> = Vec::new();
        for entry in queue {
            match (entry, deals.last_mut()) {
                (&Entry::Pair(pair, _), _) => deals.push(pair.into()),
                (Entry::Drop { counts, hard }, Some(deal)) => {
                    let cell = Cell::dropped(*hard);
                    for (column, &count) in counts.iter().enumerate().take(WIDTH) {
                        let count = usize::from(count).min(HEIGHT);
                        deal.nuisance.extend(std::iter::repeat_n((column, cell), count));
                    }
                }
                (Entry::Drop { .. }, None) => {}
            }
        }
        deals
    }
}
