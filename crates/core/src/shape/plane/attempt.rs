//! The nearest that a search came to a ring that cannot be closed.

use std::collections::BTreeSet;

use super::corona::Corona;
use super::motion::{Motion, Vector};
use super::tile::Tile;

/// The work spent on an attempt before one with more gaps is looked for.
const PATIENCE: u64 = 1_000_000;

/// Copies around a shape, in rings of which the last is not closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The cells of each copy, ring by ring. The first ring listed is the shape alone.
    pub rings: Vec<Vec<Vec<Vector>>>,
    /// The cells that the last ring should cover, and where no copy fits.
    pub gaps: Vec<Vector>,
}

impl Attempt {
    /// The number of rings around the shape.
    pub fn times(&self) -> usize {
        self.rings.len() - 1
    }

    /// An attempt at `rings` rings with few gaps. `inner` is the shape with all but the last closed.
    pub(super) fn best(tile: &Tile, rings: u8, inner: &[Motion]) -> Self {
        // With any number of gaps allowed, the search never turns back.
        let mut greedy = Corona::new(tile, inner, 1, usize::MAX);
        greedy.search(tile, &mut 0, u64::MAX);
        let fallback = Self::of(tile, rings, greedy.copies());

        // Each try allows a quarter more gaps than the one before.
        let growing = std::iter::successors(Some(1_usize), |gaps| Some(gaps + gaps.div_ceil(4)));
        let better = growing.take_while(|&gaps| gaps < fallback.gaps.len()).find_map(|gaps| {
            let mut corona = Corona::new(tile, &[Motion::default()], rings, gaps);
            let is_found = corona.search(tile, &mut 0, PATIENCE) == Some(true);
            is_found.then(|| Self::of(tile, rings, corona.copies()))
        });
        better.unwrap_or(fallback)
    }

    /// Sorts `copies`, of which the shape is the first, into `count` rings.
    fn of(tile: &Tile, count: u8, copies: &[Motion]) -> Self {
        let cells_of = |copy: &Motion| copy.of_all(&tile.cells).collect::<Vec<_>>();
        let mut rings = vec![vec![tile.cells.clone()]];
        let (mut ring, mut outer) = (copies[..1].to_vec(), copies[1..].to_vec());
        let mut touched = BTreeSet::new();
        for _ in 0..count {
            touched = ring.iter().flat_map(|copy| copy.of_all(&tile.halo)).collect();
            let is_touching =
                |copy: &Motion| copy.of_all(&tile.cells).any(|at| touched.contains(&at));
            (ring, outer) = outer.into_iter().partition(is_touching);
            rings.push(ring.iter().map(cells_of).collect());
        }
        let covered = copies.iter().flat_map(cells_of).collect();
        Self { rings, gaps: touched.difference(&covered).copied().collect() }
    }
}
