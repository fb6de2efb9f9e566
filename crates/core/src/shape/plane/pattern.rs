//! A tiling that repeats in two directions.

use super::boundary::Boundary;
use super::criteria;
use super::lattice::Lattice;
use super::motion::{Motion, Vector, pinned};
use crate::pose::Pose;

/// Some copies of a shape, which cover every cell once when they are repeated along a lattice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// The cells of each copy. The first lies as the shape does.
    pub tiles: Vec<Vec<Vector>>,
    pub lattice: Lattice,
}

/// What a pattern does with its shape, beside shifting it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Moves {
    Shifts,
    Turns,
    Flips,
}

impl Pattern {
    /// A pattern in which the copies `patch` of `shape`, taken as one tile, are all surrounded alike.
    pub(super) fn of_patch(shape: &[Vector], patch: &[Motion]) -> Option<Self> {
        let cells: Vec<Vector> = patch.iter().flat_map(|copy| copy.of_all(shape)).collect();
        criteria::find(&Boundary::of(&cells)?, |motions| {
            let (repeats, lattice) = repeats(motions)?;
            let copies =
                repeats.iter().flat_map(|repeat| patch.iter().map(|&copy| repeat.after(copy)));
            let tiles = copies.map(|copy| copy.of_all(shape).collect()).collect();
            Some(Self { tiles, lattice }).filter(Self::covers_its_torus)
        })
    }

    /// The most that any copy needs: a flip is more than a turn, and a turn more than a shift.
    pub fn moves(&self) -> Moves {
        let turned = |turn: Pose| pinned(self.tiles[0].iter().map(|&cell| cell.turned(turn)));
        let turns: Vec<_> = Pose::all(false).map(turned).collect();
        let needs = |tile: &Vec<Vector>| {
            let tile = pinned(tile.iter().copied());
            match turns.iter().position(|turn| *turn == tile) {
                Some(0) => Moves::Shifts,
                Some(_) => Moves::Turns,
                None => Moves::Flips,
            }
        };
        self.tiles.iter().map(needs).max().unwrap_or(Moves::Shifts)
    }

    fn covers_its_torus(&self) -> bool {
        let mut cells = self.tiles.iter().flatten();
        if cells.clone().count() != self.lattice.area() {
            return false;
        }
        let mut free = vec![true; self.lattice.area()];
        cells.all(|&cell| std::mem::take(&mut free[self.lattice.wrap(cell)]))
    }
}

/// The group that `motions` generate, as one motion for each turn in it and the lattice of its shifts.
fn repeats(motions: &[Motion]) -> Option<(Vec<Motion>, Lattice)> {
    let mut repeats = vec![Motion::default()];
    let mut shifts = Vec::new();
    let mut visited = 0;
    while let Some(&repeat) = repeats.get(visited) {
        visited += 1;
        for next in motions.iter().map(|&motion| repeat.after(motion)) {
            match repeats.iter().find(|known| known.turn == next.turn) {
                Some(known) => shifts.push(next.shift - known.shift),
                None => repeats.push(next),
            }
        }
    }
    Some((repeats, Lattice::spanned_by(shifts)?))
}
