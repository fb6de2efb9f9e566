//! What a search has learnt of the positions that it has finished with.

use super::window::Mask;

/// All that the rest of a packing depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Position {
    /// The open cells that something can cover.
    pub open: Mask,
    /// A fingerprint of the copies that have room there.
    pub stock: u64,
}

/// The most that can be added to each of the latest positions.
#[derive(Debug)]
pub(super) struct Memory {
    slots: Vec<(Mask, u64, u8)>,
}

impl Memory {
    pub fn new(slots: usize) -> Self {
        Self { slots: vec![(0, 0, 0); slots] }
    }

    pub fn most_from(&self, position: Position) -> Option<usize> {
        let (open, stock, most) = self.slots[self.slot(position)];
        (position == Position { open, stock }).then_some(most.into())
    }

    pub fn learn(&mut self, position: Position, most: usize) {
        let slot = self.slot(position);
        self.slots[slot] = (position.open, position.stock, most as u8);
    }

    fn slot(&self, Position { open, stock }: Position) -> usize {
        let mixed = mix(mix(stock, open as u64), (open >> 64) as u64);
        (mixed % self.slots.len() as u64) as usize
    }
}

/// A fingerprint of all that went into `hash`, and then `value`.
pub(super) fn mix(hash: u64, value: u64) -> u64 {
    let spread = (hash ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    spread ^ spread >> 29
}
