//! What a search has learnt of the positions that it has finished with.

use super::window::Mask;
use crate::tiling::method::Value;

const FIRST_SLOTS: usize = 1 << 8;

/// All that the rest of a packing depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Position {
    /// The open cells that something can cover.
    pub open: Mask,
    /// A fingerprint of the copies that have room there.
    pub stock: u64,
}

/// The most that can be added to each of the latest positions.
pub(super) struct Memory {
    /// A power of two of them.
    slots: Vec<(Mask, u64, Value)>,
    most_slots: usize,
    lessons: usize,
}

impl Memory {
    /// It grows as it learns, up to `most_slots`.
    pub fn new(most_slots: usize) -> Self {
        Self { slots: vec![(0, 0, 0); most_slots.min(FIRST_SLOTS)], most_slots, lessons: 0 }
    }

    pub fn most_from(&self, position: Position) -> Option<Value> {
        let (open, stock, most) = self.slots[self.slot(position)];
        (position == Position { open, stock }).then_some(most)
    }

    pub fn learn(&mut self, position: Position, most: Value) {
        self.lessons += 1;
        if 2 * self.lessons > self.slots.len() && self.slots.len() < self.most_slots {
            // A position's slot is now its old one, or that one's copy.
            self.slots.extend_from_within(..);
        }
        let slot = self.slot(position);
        self.slots[slot] = (position.open, position.stock, most);
    }

    fn slot(&self, Position { open, stock }: Position) -> usize {
        mix(mix(stock, open as u64), (open >> 64) as u64) as usize & (self.slots.len() - 1)
    }
}

/// A fingerprint of all that went into `hash`, and then `value`.
pub(super) fn mix(hash: u64, value: u64) -> u64 {
    let spread = (hash ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    spread ^ spread >> 29
}
