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

    /// The cells that are joined downward, upward, to the right and to the left.
    #[inline]
    fn directions(self) -> [Bits; 4] {
        [self.down, self.down.down(), self.right, self.right.right()]
    }

    /// The cells with at least one, two and three joins.
    #[inline]
    pub fn degrees(self) -> [Bits; 3] {
        at_least(self.directions())
    }

    /// `cells`, and those that are joined to them.
    #[inline]
    pub fn spread(self, cells: Bits) -> Bits {
        let [down, up, right, left] = self.directions();
        let upright = (down & cells.up()) | (up & cells.down());
        let flat = (right & cells.left()) | (left & cells.right());
        cells | upright | flat
    }

    /// The cells where one more piece would make a group of at least two, three and four, for a
    /// colour that has the given cells.
    #[inline]
    pub fn completing(self) -> impl Fn(Bits) -> [Bits; 3] {
        let [in_two, bends, _] = self.degrees();
        let in_three = self.spread(bends);
        move |cells| {
            let [by_one, by_two, by_three] = at_least((cells & Bits::VISIBLE).sides());
            let by_pair = (cells & in_two).around();
            [by_one, by_two | by_pair, by_three | (by_two & by_pair) | (cells & in_three).around()]
        }
    }

    /// The cells of every group of four or more, if there is one.
    #[inline]
    pub fn popping(self) -> Option<Bits> {
        let (seeds, far_ends) = self.cores();
        (!seeds.is_empty()).then(|| self.spread(seeds | far_ends))
    }

    /// The cells of every group of four or more, found with no branch.
    #[inline]
    pub fn in_fours(self) -> Bits {
        let (seeds, far_ends) = self.cores();
        self.spread(seeds | far_ends)
    }

    /// A group of four has a core: a cell with three joins, or a join with another at each end. Its
    /// other cells are one join away. Gives a cell of each core, and the other ends of those joins.
    #[inline]
    fn cores(self) -> (Bits, Bits) {
        let [down, up, right, left] = self.directions();
        let (upright, flat) = (down | up, right | left);
        let [_, _, three] = self.degrees();
        let upper = down & (up | flat) & (down | flat).up();
        let leftmost = right & (left | upright) & (right | upright).left();
        (three | upper | leftmost, upper.down() | leftmost.right())
    }

    /// The whole group of which `cell` is one.
    pub fn group_of(self, cell: Bits) -> Bits {
        let mut group = cell;
        loop {
            let grown = self.spread(group);
            if grown == group {
                return group;
            }
            group = grown;
        }
    }
}
