//! Works out one facet for every free shape of one bounding box.

use super::census::CLASSES;
use super::{Entry, Graph, boxes};
use crate::Job;
use crate::shape::facet::Facet;
use crate::shape::{Document, ShapeError};

/// A bit for each free shape, lowest first, set if it has the facet. They go block by block, and
/// within a block class by class, so that any filter's count is a sum over runs of bits. Words of
/// zeros at the end are left off.
pub type Verdicts = Vec<u32>;

/// The job that makes one box's [`Verdicts`].
#[derive(Debug)]
pub struct Sorting {
    facet: Facet,
    graph: Graph,
    blocks_begun: usize,
    /// The latest block's shapes, in the order of their bits.
    block: Vec<Entry>,
    judged_in_block: usize,
    judged: usize,
    verdicts: Verdicts,
}

impl Sorting {
    /// The sorting for part number `part` of the [`Index`](super::Index) of `n`.
    pub fn new(n: usize, part: usize, facet: Facet) -> Result<Self, ShapeError> {
        let bounds = (n <= Document::MAX_N).then(|| boxes(n).nth(part)).flatten();
        let bounds = bounds.ok_or(ShapeError::Size { limit: Document::MAX_N })?;
        facet.check_limit(n)?;
        Ok(Self {
            facet,
            graph: Graph::new(n, bounds),
            blocks_begun: 0,
            block: Vec::new(),
            judged_in_block: 0,
            judged: 0,
            verdicts: Verdicts::new(),
        })
    }

    /// The next shape to judge, if any is left.
    fn next_shape(&mut self) -> Option<Entry> {
        while self.judged_in_block == self.block.len() && self.blocks_begun < self.graph.blocks() {
            let mut classes: [Vec<Entry>; CLASSES] = Default::default();
            self.graph.walk(self.blocks_begun, |free| classes[free.class()].push(*free));
            (self.block, self.judged_in_block) = (classes.concat(), 0);
            self.blocks_begun += 1;
        }
        self.block.get(self.judged_in_block).copied()
    }

    fn record(&mut self, has_facet: bool) {
        if has_facet {
            let (word, bit) = (self.judged / u32::BITS as usize, self.judged % u32::BITS as usize);
            self.verdicts.resize(word + 1, 0);
            self.verdicts[word] |= 1 << bit;
        }
        self.judged += 1;
        self.judged_in_block += 1;
    }
}

impl Job for Sorting {
    type Output = Verdicts;

    fn step(&mut self, budget: u64) -> bool {
        for _ in 0..=budget.saturating_mul(1000) / self.facet.nanoseconds() {
            let Some(shape) = self.next_shape() else { return true };
            self.record(self.facet.of_listed(&shape));
        }
        false
    }

    fn progress(&self) -> f64 {
        let left_in_block = self.block.len() - self.judged_in_block;
        let share_left = left_in_block as f64 / self.block.len().max(1) as f64;
        (self.blocks_begun as f64 - share_left) / self.graph.blocks() as f64
    }

    fn finish(self) -> Verdicts {
        self.verdicts
    }
}
