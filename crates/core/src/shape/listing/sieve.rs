//! Reads [`Verdicts`](super::Verdicts), to tell which shapes of a block meet a filter's conditions.

use std::ops::Range;
use std::sync::Arc;

use super::Entry;
use super::census::CLASSES;

const WORD: usize = u32::BITS as usize;

/// The verdicts of one box on some facets, each with the answer that is wanted, and the place in
/// them where a block starts.
#[derive(Clone, Debug)]
pub(super) struct Sieve {
    conditions: Arc<[(Arc<[u32]>, bool)]>,
    start: usize,
}

impl Sieve {
    /// At the first block.
    pub fn new(conditions: Arc<[(Arc<[u32]>, bool)]>) -> Self {
        Self { conditions, start: 0 }
    }

    /// Gives the sieve for the block with these `counts`, and moves on to the next.
    pub fn next_block(&mut self, counts: &[u16]) -> Self {
        let block = self.clone();
        if !self.conditions.is_empty() {
            self.start += counts.iter().copied().map(usize::from).sum::<usize>();
        }
        block
    }

    /// How many shapes of the block are listed, if each of a class makes so many `copies`.
    pub fn count(&self, counts: &[u16], copies: &[u16; CLASSES]) -> usize {
        if self.conditions.is_empty() {
            return counts.iter().zip(copies).map(|(n, each)| usize::from(n * each)).sum();
        }
        let classes = self.classes(counts).zip(copies);
        let listed = classes.filter(|(bits, each)| !bits.is_empty() && **each > 0);
        listed.map(|(bits, &each)| self.kept_among(bits) * usize::from(each)).sum()
    }

    /// Says whether each free shape of the block is kept. Those of a class must come in order.
    pub fn keeper(&self, counts: &[u16]) -> impl FnMut(&Entry) -> bool + use<> {
        let mut next: Vec<usize> = self.classes(counts).map(|bits| bits.start).collect();
        let sieve = self.clone();
        move |free| {
            let bit = next[free.class()];
            next[free.class()] += 1;
            sieve.kept(bit / WORD) >> (bit % WORD) & 1 == 1
        }
    }

    /// The bits of each class.
    fn classes(&self, counts: &[u16]) -> impl Iterator<Item = Range<usize>> {
        counts.iter().scan(self.start, |end, &count| {
            let start = std::mem::replace(end, *end + usize::from(count));
            Some(start..*end)
        })
    }

    fn kept_among(&self, bits: Range<usize>) -> usize {
        let words = bits.start / WORD..bits.end / WORD;
        let before = |bit: usize| self.kept(bit / WORD) & ((1 << (bit % WORD)) - 1);
        let in_words: u32 = words.map(|word| self.kept(word).count_ones()).sum();
        (in_words + before(bits.end).count_ones() - before(bits.start).count_ones()) as usize
    }

    /// One word of bits, set for the shapes that meet every condition.
    fn kept(&self, word: usize) -> u32 {
        self.conditions.iter().fold(u32::MAX, |kept, (verdicts, wanted)| {
            let have_it = verdicts.get(word).copied().unwrap_or(0);
            kept & if *wanted { have_it } else { !have_it }
        })
    }
}
