//! Reads [`Verdicts`](super::Verdicts), to tell which shapes of a block meet a filter's conditions.

use std::ops::Range;
use std::rc::Rc;

use super::entry::{CLASSES, Entry};
use super::sorting::WORD;

/// The verdicts of one box on some facets, each with the answer that is wanted.
type Conditions = Rc<[(Rc<[u32]>, bool)]>;

/// One block's share of some conditions.
pub(super) struct Sieve {
    conditions: Conditions,
    /// The bit at which the block starts, and its shapes of each class.
    start: usize,
    counts: [u16; CLASSES],
}

impl Sieve {
    /// One for each block of a box.
    pub fn for_blocks(conditions: Conditions, class_counts: &[u16]) -> impl Iterator<Item = Self> {
        class_counts.as_chunks().0.iter().scan(0, move |end, &counts| {
            let sieve = Self { conditions: Rc::clone(&conditions), start: *end, counts };
            if !conditions.is_empty() {
                *end += counts.into_iter().map(usize::from).sum::<usize>();
            }
            Some(sieve)
        })
    }

    /// How many shapes of the block are listed, if each of a class makes so many `copies`.
    pub fn count(&self, copies: &[u16; CLASSES]) -> usize {
        if self.conditions.is_empty() {
            return self.counts.iter().zip(copies).map(|(n, each)| usize::from(n * each)).sum();
        }
        let classes = self.classes().zip(copies);
        let listed = classes.filter(|(bits, each)| !bits.is_empty() && **each > 0);
        listed.map(|(bits, &each)| self.kept_among(bits) * usize::from(each)).sum()
    }

    /// Says whether each free shape of the block is kept. Those of a class must come in order.
    pub fn keeper(&self) -> impl FnMut(&Entry) -> bool {
        let mut next: Vec<usize> = self.classes().map(|bits| bits.start).collect();
        move |free| {
            let bit = next[free.class()];
            next[free.class()] += 1;
            self.kept(bit / WORD) >> (bit % WORD) & 1 == 1
        }
    }

    /// The bits of each class.
    fn classes(&self) -> impl Iterator<Item = Range<usize>> {
        self.counts.iter().scan(self.start, |end, &count| {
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
