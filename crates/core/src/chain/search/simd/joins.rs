//! Finding groups of four without a flood fill, for all colours at once.

use super::bits::{Bits, at_least};

/// The edges between visible neighbours of one colour.
#[derive(Clone, Copy, Debug)]
pub struct Joins {
    /// The cells that are joined to the one below.
    down: Bits,
    /// The cells that are joined to the one on their right.
    right: Bits,
}

impl Joins {
    /// Joins each of the `colored` cells to the neighbours that equal it in every plane.
    #[inline]
    pub fn new([a, b, c]: [Bits; 3], colored: Bits) -> Self {
        let visible = colored & Bits::VISIBLE;
        let down = visible & !((a ^ a.up()) | (b ^ b.up()) | (c ^ c.up()));
        let right = visible & !((a ^ a.left()) | (b ^ b.left()) | (c ^ c.left()));
        Self { down, right }
    }

    /// The cells with at least one, two and three joins.
    #[inline]
    pub fn degrees(self) -> [Bits; 3] {
        at_least([self.down, self.down.down(), self.right, self.right.right()])
    }

    /// Both ends of every join that touches `cells`.
    #[inline]
    pub fn spread(self, cells: Bits) -> Bits {
        let down = self.down & (cells | cells.up());
        let right = self.right & (cells | cells.left());
        down | down.down() | right | right.right()
    }

    /// The cells of every group of four or more, if there is one.
    ///
    /// Such a group has a cell with three joins, or two joined cells with two each, and its other
    /// cells are one join away from those.
    #[inline]
    pub fn popping(self) -> Option<Bits> {
        let [_, two, three] = self.degrees();
        let upper = self.down & two & two.up();
        let leftmost = self.right & two & two.left();
        let seeds = three | upper | leftmost;
        (!seeds.is_empty()).then(|| self.spread(seeds | upper.down() | leftmost.right()))
    }

    /// The whole group of which `cell` is one.
    pub fn group_of(self, cell: Bits) -> Bits {
        let mut group = cell;
        loop {
            let grown = group | self.spread(group);
            if grown == group {
                return group;
            }
            group = grown;
        }
    }
}
