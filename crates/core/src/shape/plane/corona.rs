//! The search for rings of copies around a patch.
//!
//! A ring covers every cell that touches what is inside it, if only at a corner. All the rings grow
//! at once, always at the cell that is hardest to cover, so a copy that dooms an outer ring is
//! taken back before the rest of its own ring is tried in every way.

use super::motion::{Motion, Vector};
use super::tile::Tile;
use crate::Grid;

/// What is known of one cell.
#[derive(Clone, Copy, Debug)]
struct Spot {
    /// The index of the copy that covers it.
    owner: Option<u16>,
    /// The innermost ring that must cover it.
    ring: u8,
    /// How often the search was stuck here, plus one.
    blame: u32,
}

const NO_RING: u8 = u8::MAX;

/// The cell that is being covered at one depth of the search.
#[derive(Clone, Copy, Debug)]
struct Choice {
    /// Where this depth's cells begin in `open`.
    first: usize,
    /// Which of `open` it is. Its ways are taken as they are tried.
    cell: usize,
    /// The lengths of `open`, `copies` and `trail` before any way is tried.
    end: usize,
    copies: usize,
    trail: usize,
}

#[derive(Debug)]
pub(super) struct Corona {
    rings: u8,
    gaps_allowed: usize,
    corner: Vector,
    spots: Grid<Spot>,
    copies: Vec<Motion>,
    /// The cells that are still to be covered, for each depth in turn, and the ways left to each.
    open: Vec<Vector>,
    ways: Vec<u64>,
    /// The cells whose ring was lowered, with what it had been.
    trail: Vec<(Vector, u8)>,
    choices: Vec<Choice>,
    is_closed: bool,
}

impl Corona {
    /// A search for `rings` rings about `patch`, whose last may leave `gaps_allowed` cells bare.
    pub fn new(tile: &Tile, patch: &[Motion], rings: u8, gaps_allowed: usize) -> Self {
        let (low, high) = Vector::bounds(patch.iter().flat_map(|copy| copy.of_all(&tile.cells)));
        let margin = Vector::new(tile.span, tile.span) * i32::from(rings);
        let corner = low - margin;
        let last = (high + margin).seen_from(corner);
        let blank = Spot { owner: None, ring: NO_RING, blame: 1 };
        let mut corona = Self {
            rings,
            gaps_allowed,
            corner,
            spots: Grid::filled(last.x + 1, last.y + 1, blank),
            copies: Vec::new(),
            open: Vec::new(),
            ways: Vec::new(),
            trail: Vec::new(),
            choices: Vec::new(),
            is_closed: false,
        };
        patch.iter().for_each(|&copy| _ = corona.lay(tile, copy));
        patch.iter().for_each(|&copy| corona.demand_ring(tile, copy, 1));
        corona.choose(tile, 0);
        corona
    }

    /// Searches until `work` has grown by `budget`. Says whether the rings close, once that is known.
    pub fn search(&mut self, tile: &Tile, work: &mut u64, budget: u64) -> Option<bool> {
        let limit = work.saturating_add(budget);
        let words = tile.every_way.len();
        while !self.is_closed {
            let Some(&choice) = self.choices.last() else { return Some(false) };
            if *work >= limit {
                return None;
            }
            self.go_back_to(tile, choice);
            let ways = &mut self.ways[choice.cell * words..][..words];
            match tile.take(ways, self.open[choice.cell]) {
                Some(copy) => self.try_copy(tile, choice, copy),
                None => _ = self.choices.pop(),
            }
            *work += ((self.open.len() - choice.first) * (words + 2) + tile.halo.len()) as u64;
        }
        Some(true)
    }

    /// The patch and the copies around it, once the rings have closed.
    pub fn copies(&self) -> &[Motion] {
        &self.copies
    }

    fn spot(&mut self, cell: Vector) -> &mut Spot {
        &mut self.spots[cell.seen_from(self.corner)]
    }

    fn try_copy(&mut self, tile: &Tile, choice: Choice, copy: Motion) {
        let words = tile.every_way.len();
        let ring = self.lay(tile, copy);
        for index in choice.first..choice.end {
            let cell = self.open[index];
            if self.spot(cell).owner.is_none() {
                let start = self.ways.len();
                self.open.push(cell);
                self.ways.extend_from_within(index * words..(index + 1) * words);
                tile.rule_out(&mut self.ways[start..], cell, copy);
            }
        }
        self.demand_ring(tile, copy, ring + 1);
        self.choose(tile, choice.end);
    }

    /// Puts `copy` down, and says which ring it is in.
    fn lay(&mut self, tile: &Tile, copy: Motion) -> u8 {
        let owner = Some(self.copies.len() as u16);
        self.copies.push(copy);
        copy.of_all(&tile.cells).fold(NO_RING, |ring, cell| {
            let spot = self.spot(cell);
            spot.owner = owner;
            ring.min(spot.ring)
        })
    }

    /// Has `ring`, or one inside it, cover all that touches `copy`.
    fn demand_ring(&mut self, tile: &Tile, copy: Motion, ring: u8) {
        if ring > self.rings {
            return;
        }
        for cell in copy.of_all(&tile.halo) {
            let before = *self.spot(cell);
            if before.ring <= ring {
                continue;
            }
            self.spot(cell).ring = ring;
            self.trail.push((cell, before.ring));
            if let Some(owner) = before.owner {
                // A copy that was laid earlier may now prove to be further in.
                self.demand_ring(tile, self.copies[usize::from(owner)], ring + 1);
            } else if before.ring == NO_RING {
                let start = self.ways.len();
                self.open.push(cell);
                self.ways.extend_from_slice(&tile.every_way);
                let ways = &mut self.ways[start..];
                self.copies.iter().for_each(|&other| tile.rule_out(ways, cell, other));
            }
        }
    }

    /// Chooses the next cell to cover, among the open ones from `first`: the one with the least
    /// ratio of ways to blame. At a dead end it chooses none, and the search turns back.
    fn choose(&mut self, tile: &Tile, first: usize) {
        let words = tile.every_way.len();
        let end = self.open.len();
        let mut gaps = 0;
        let mut hardest = None;
        // The least ratio so far, which starts as infinity.
        let (mut fewest, mut its_blame) = (1, 0);
        for index in first..end {
            let ways = &self.ways[index * words..][..words];
            let count: u64 = ways.iter().map(|word| u64::from(word.count_ones())).sum();
            let spot = &mut self.spots[self.open[index].seen_from(self.corner)];
            let blame = u64::from(spot.blame);
            if count == 0 {
                gaps += 1;
                if gaps > self.gaps_allowed || spot.ring < self.rings {
                    spot.blame += 1;
                    return;
                }
            } else if count * its_blame < fewest * blame {
                (hardest, fewest, its_blame) = (Some(index), count, blame);
            }
        }
        let (copies, trail) = (self.copies.len(), self.trail.len());
        match hardest {
            Some(cell) => self.choices.push(Choice { first, cell, end, copies, trail }),
            None => self.is_closed = true,
        }
    }

    fn go_back_to(&mut self, tile: &Tile, choice: Choice) {
        self.open.truncate(choice.end);
        self.ways.truncate(choice.end * tile.every_way.len());
        for copy in self.copies.drain(choice.copies..) {
            for cell in copy.of_all(&tile.cells) {
                self.spots[cell.seen_from(self.corner)].owner = None;
            }
        }
        for (cell, ring) in self.trail.drain(choice.trail..).rev() {
            self.spots[cell.seen_from(self.corner)].ring = ring;
        }
    }
}
