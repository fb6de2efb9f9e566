//! How many half-drawn shapes end in each frontier, by size.

/// The counts of one step of a sweep, by frontier number.
#[derive(Debug, Default)]
pub(super) struct Ways {
    spans: Vec<Span>,
    counts: Vec<u64>,
}

/// Where one frontier's counts are kept. Few sizes are both possible and affordable, often one.
#[derive(Clone, Copy, Debug, Default)]
struct Span {
    start: u32,
    smallest: u8,
    len: u8,
}

impl Ways {
    /// One more than the highest frontier number that may have counts.
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }

    /// Forgets all counts and makes room for `frontiers` numbers.
    pub fn reset(&mut self, frontiers: usize) {
        self.spans.clear();
        self.spans.resize(frontiers, Span::default());
        self.counts.clear();
    }

    /// A frontier's smallest size, and its counts from that size up.
    pub fn get(&self, number: usize) -> (u8, &[u64]) {
        let span = self.spans[number];
        (span.smallest, &self.counts[span.start as usize..][..span.len.into()])
    }

    /// Adds `counts`, which start at size `smallest`, and drops those beyond size `largest`.
    /// A frontier's `largest` must be the same each time.
    pub fn add(&mut self, number: usize, smallest: u8, largest: u8, counts: &[u64]) {
        if number >= self.spans.len() {
            self.spans.resize(number + 1, Span::default());
        }
        let len = largest + 1 - smallest;
        if len > self.spans[number].len {
            self.widen(number, smallest, len);
        }
        let span = self.spans[number];
        let start = span.start as usize + usize::from(smallest - span.smallest);
        for (total, count) in self.counts[start..][..len.into()].iter_mut().zip(counts) {
            *total += count;
        }
    }

    /// Moves a frontier's counts to a longer span at the end.
    fn widen(&mut self, number: usize, smallest: u8, len: u8) {
        let old = self.spans[number];
        self.spans[number] = Span { start: self.counts.len() as u32, smallest, len };
        for _ in old.len..len {
            self.counts.push(0);
        }
        for index in old.start..old.start + u32::from(old.len) {
            self.counts.push(self.counts[index as usize]);
        }
    }
}
