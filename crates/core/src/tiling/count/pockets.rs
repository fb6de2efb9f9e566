//! Sees at a glance that one or two open cells are walled in, with no piece small enough for them.

/// With longer lines than this, too little of a word would be left to watch for pairs.
const LONGEST_FOR_PAIRS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pockets {
    sees_pairs: bool,
    stride: usize,
    /// The bits whose surroundings lie within the word.
    watched: u64,
}

impl Pockets {
    /// `None` if there are none to see.
    pub fn new(smallest_piece: usize, stride: usize) -> Option<Self> {
        let sees_pairs = smallest_piece > 2 && stride <= LONGEST_FOR_PAIRS;
        let margin = if sees_pairs { 2 * stride } else { stride };
        (smallest_piece > 1 && margin < 64).then(|| Self {
            sees_pairs,
            stride,
            watched: u64::MAX >> margin,
        })
    }

    /// `covered` is the first word of a state's window.
    #[inline(always)]
    pub fn are_in(self, covered: u64) -> bool {
        let open = !covered;
        let [left, right, up, down] = self.sides(open);
        // In an area of three or more, each cell has two open neighbours, or is beside one that has.
        let links = open & (left & right | up & down | (left | right) & (up | down));
        let safe = if self.sees_pairs { links | self.beside(links) } else { self.beside(open) };
        open & !safe & self.watched != 0
    }

    #[inline(always)]
    fn sides(self, cells: u64) -> [u64; 4] {
        [cells << 1, cells >> 1, cells << self.stride, cells >> self.stride]
    }

    #[inline(always)]
    fn beside(self, cells: u64) -> u64 {
        let [left, right, up, down] = self.sides(cells);
        left | right | up | down
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Grid, Point, Random};

    #[test]
    fn a_pocket_is_an_area_too_small_for_a_piece() {
        const SIDE: usize = 5;
        let bit = |cell: Point| 1 << (cell.y * (SIDE + 1) + cell.x);
        let mut random = Random::new(1);
        for round in 0..3000 {
            let smallest = 2 + round % 2;
            let grid = Grid::from_fn(SIDE, SIDE, |_| random.below(3) > 0);
            let open: u64 = grid.points().filter(|&cell| grid[cell]).map(bit).sum();
            let has_pocket = grid.areas(|cell| grid[cell]).iter().any(|it| it.len() < smallest);
            assert_eq!(Pockets::new(smallest, SIDE + 1).unwrap().are_in(!open), has_pocket);
        }
    }
}
