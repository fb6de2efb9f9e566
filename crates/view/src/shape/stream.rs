//! A list in short pieces on one thread, for a page that must stay responsive.

use std::{fmt, vec};

use popomino_core::internal::listing::{Entry, boxes};
use popomino_core::internal::shape::Bounds;

/// One piece searches no more blocks than this, however few shapes they hold.
const BLOCKS_PER_PIECE: usize = 16;

pub struct Stream {
    n: usize,
    blocks: Box<dyn Iterator<Item = Vec<Entry>>>,
    waiting: vec::IntoIter<Entry>,
    taken: u64,
    last: Option<Entry>,
}

impl Stream {
    /// The shapes of `n` cells in the `blocks` of a query or an index.
    pub fn new(n: usize, blocks: impl Iterator<Item = Vec<Entry>> + 'static) -> Self {
        Self {
            n,
            blocks: Box::new(blocks),
            waiting: vec::IntoIter::default(),
            taken: 0,
            last: None,
        }
    }

    /// How many shapes have been taken.
    pub fn taken(&self) -> u64 {
        self.taken
    }

    /// The share of the bounding boxes that are behind, as the list's length is not known.
    pub fn progress(&self) -> f64 {
        let current = self.last.map(|entry| Bounds::new(entry.width(), entry.height()));
        let behind = boxes(self.n).position(|bounds| Some(bounds) == current);
        behind.unwrap_or(0) as f64 / boxes(self.n).count() as f64
    }

    /// Up to `most` more shapes, which may be none, or `None` once the list has ended.
    pub fn take(&mut self, most: usize) -> Option<Vec<Entry>> {
        for _ in 0..BLOCKS_PER_PIECE {
            if self.waiting.len() == 0 {
                self.waiting = self.blocks.next()?.into_iter();
            }
        }
        let entries: Vec<Entry> = self.waiting.by_ref().take(most).collect();
        self.taken += entries.len() as u64;
        self.last = entries.last().copied().or(self.last);
        Some(entries)
    }
}

impl fmt::Debug for Stream {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Stream").field("taken", &self.taken).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use popomino_core::internal::listing::{Index, Query};
    use popomino_core::internal::shape::Filter;
    use popomino_core::shape::Kind;

    use super::*;

    fn pieces(mut stream: Stream) -> Vec<Vec<Entry>> {
        std::iter::from_fn(|| stream.take(usize::MAX)).collect()
    }

    #[test]
    fn an_index_gives_the_same_list_without_the_empty_pieces() {
        let index = Index::complete(12, &[]).unwrap();
        for (classes, holes, bounds) in [("", "", ""), ("full", "", ""), ("mirror", "1", "5x4")] {
            let filter = Filter::parse(classes, holes, bounds).unwrap();
            let query = Query::new(12, Kind::OneSided, filter).unwrap();
            let indexed = pieces(Stream::new(12, index.blocks(query.clone())));
            assert!(indexed.iter().all(|piece| !piece.is_empty()));
            assert_eq!(indexed.concat(), pieces(Stream::new(12, query.blocks())).concat());
        }
    }
}
