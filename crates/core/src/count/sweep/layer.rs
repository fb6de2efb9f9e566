//! The frontiers met at one column, and where each leads.
//!
//! Much the same frontiers come up in every row. Numbering them, and keeping each one's two
//! moves, means that all but the first meeting is a matter of adding numbers.

use super::bridges::Price;
use super::frontier::Frontier;

/// Where deciding one cell leads: the price of the frontier reached, and its number in the next
/// layer. It gets a number only when a shape can afford it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move(u32);

impl Move {
    const UNNUMBERED: u32 = (1 << 24) - 1;

    /// A move at a price that no shape can pay.
    pub const DEAD_END: Self = Self::new(Price { cells: 127, shallow: false });

    pub const fn new(price: Price) -> Self {
        Self(Self::UNNUMBERED << 8 | (price.cells as u32) << 1 | price.shallow as u32)
    }

    pub fn price(self) -> Price {
        Price { cells: self.0 as u8 >> 1, shallow: self.0 & 1 != 0 }
    }

    pub fn target(self) -> Option<usize> {
        (self.0 >> 8 != Self::UNNUMBERED).then_some((self.0 >> 8) as usize)
    }

    pub fn set_target(&mut self, number: usize) {
        debug_assert!(number < Self::UNNUMBERED as usize);
        self.0 = (number as u32) << 8 | self.0 & 0xff;
    }
}

/// Frontiers, numbered in the order met.
#[derive(Debug, Default)]
pub(super) struct Layer {
    frontiers: Vec<u64>,
    /// For each frontier that has been swept, the moves that leave and fill the cell.
    pub moves: Vec<[Move; 2]>,
    /// A hash table of numbers with linear probing. A `HashMap` would hold each frontier a second
    /// time, and layers are nearly all of a count's memory.
    slots: Vec<u32>,
}

const VACANT: u32 = u32::MAX;

impl Layer {
    pub fn len(&self) -> usize {
        self.frontiers.len()
    }

    pub fn frontier(&self, number: usize) -> Frontier {
        Frontier::unpack(self.frontiers[number])
    }

    /// The number of `frontier`, which is the next unused one if it is new.
    pub fn number(&mut self, frontier: Frontier) -> usize {
        if self.len() * 3 >= self.slots.len() * 2 {
            self.grow();
        }
        let packed = frontier.pack();
        let slot = self.probe(packed, |number| self.frontiers[number] == packed);
        if self.slots[slot] == VACANT {
            self.slots[slot] = self.len() as u32;
            self.frontiers.push(packed);
        }
        self.slots[slot] as usize
    }

    /// The first slot on the path of `packed` that is vacant or holds a wanted number.
    fn probe(&self, packed: u64, wanted: impl Fn(usize) -> bool) -> usize {
        let hash = packed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = (hash >> (u64::BITS - self.slots.len().ilog2())) as usize;
        while self.slots[slot] != VACANT && !wanted(self.slots[slot] as usize) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    fn grow(&mut self) {
        self.slots = vec![VACANT; (self.slots.len() * 2).max(16)];
        for number in 0..self.len() {
            let slot = self.probe(self.frontiers[number], |_| false);
            self.slots[slot] = number as u32;
        }
    }
}
