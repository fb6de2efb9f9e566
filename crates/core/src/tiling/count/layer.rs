//! The states that wait at one position, each with the number of ways to reach it.

use super::Natural;
use super::rules::State;

const VACANT: u32 = u32::MAX;
const MIN_SLOTS: usize = 64;

/// A hash table whose entries can be taken out a few at a time, giving their memory back.
#[derive(Clone, Default)]
pub(super) struct Layer<const N: usize> {
    entries: Vec<(State<N>, Natural)>,
    /// Indices of entries, by open addressing. At most half are in use.
    slots: Vec<u32>,
    /// The entries before this have no slot, so nothing merges with them.
    unlisted: usize,
}

impl<const N: usize> Layer<N> {
    /// The most that an entry takes, with the spare room of both vectors.
    pub const ENTRY_BYTES: usize = 2 * size_of::<(State<N>, Natural)>() + 4 * size_of::<u32>();

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Says whether `state` is new.
    #[inline]
    pub fn add(&mut self, state: State<N>, ways: &Natural) -> bool {
        if 2 * (self.entries.len() - self.unlisted) >= self.slots.len() {
            self.grow();
        }
        let slot = self.slot_for(&state);
        if let Some((_, known)) = self.entries.get_mut(self.slots[slot] as usize) {
            *known += ways;
            return false;
        }
        self.slots[slot] = self.entries.len() as u32;
        self.entries.push((state, ways.clone()));
        true
    }

    /// Removes up to `count` entries.
    pub fn take(&mut self, count: usize) -> Vec<(State<N>, Natural)> {
        self.unlisted = self.entries.len().saturating_sub(count);
        self.slots = Vec::new();
        let taken = self.entries.split_off(self.unlisted);
        if self.entries.len() <= self.entries.capacity() / 3 {
            self.entries.shrink_to_fit();
        }
        taken
    }

    /// The slot that has `state`, or else the vacant one where it belongs.
    #[inline]
    fn slot_for(&self, state: &State<N>) -> usize {
        const ODD_MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
        let mix = |hash: u64, word: &u64| (hash.rotate_left(26) ^ word).wrapping_mul(ODD_MIXER);
        let mut slot = (state.iter().fold(0, mix) >> (64 - self.slots.len().ilog2())) as usize;
        while self.entries.get(self.slots[slot] as usize).is_some_and(|(other, _)| other != state) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![VACANT; (2 * self.slots.len()).max(MIN_SLOTS)];
        for index in self.unlisted..self.entries.len() {
            let slot = self.slot_for(&self.entries[index].0);
            self.slots[slot] = index as u32;
        }
    }
}
