//! The nearest that a search came to a ring that cannot be closed.

use super::corona::Corona;
use super::motion::{Motion, Vector};
use super::tile::Tile;

/// The work spent on an attempt before one with more gaps is looked for.
const PATIENCE: u64 = 2_000_000;

/// Copies around a shape, in rings of which the last is not closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The cells of each copy, ring by ring. The first ring listed is the shape alone.
    pub rings: Vec<Vec<Vec<Vector>>>,
    /// The cells that the last ring should cover, and where no copy fits.
    pub gaps: Vec<Vector>,
}

impl Attempt {
    /// Lays one more ring about `inner`, which is the shape and its closed rings, with few gaps.
    pub(super) fn around(tile: &Tile, inner: &[Motion]) -> Self {
        let mut gaps_allowed = 1;
        let corona = loop {
            let mut corona = Corona::new(tile, inner, 1, gaps_allowed);
            if corona.search(tile, &mut 0, PATIENCE) == Some(true) {
                break corona;
            }
            gaps_allowed += gaps_allowed.div_ceil(4);
        };
        let covers = |copy: &Motion, cells: &[Vector]| {
            copy.of_all(&tile.cells).any(|cell| cells.binary_search(&cell).is_ok())
        };

        let mut rings = Vec::new();
        let (mut ring, mut outer) = (vec![Motion::default()], corona.copies()[1..].to_vec());
        while !ring.is_empty() {
            rings.push(ring.iter().map(|copy| copy.of_all(&tile.cells).collect()).collect());
            let touched = halo(tile, &ring);
            (ring, outer) = outer.into_iter().partition(|copy| covers(copy, &touched));
        }

        let mut gaps = halo(tile, inner);
        gaps.retain(|&gap| !corona.copies().iter().any(|copy| covers(copy, &[gap])));
        Self { rings, gaps }
    }
}

/// The cells that touch any of `copies`, sorted.
fn halo(tile: &Tile, copies: &[Motion]) -> Vec<Vector> {
    let mut cells: Vec<Vector> = copies.iter().flat_map(|copy| copy.of_all(&tile.halo)).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}
