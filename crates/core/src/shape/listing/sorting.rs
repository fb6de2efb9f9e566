//! Works out one facet for every free shape of one bounding box.

use std::vec;

use super::census::graph_of_part;
use super::entry::CLASSES;
use super::{Entry, Graph};
use crate::Job;
use crate::shape::ShapeError;
use crate::shape::facet::Facet;

/// A bit for each free shape, lowest first, set if it has the facet. They go block by block, and
/// within a block class by class, so that any filter's count is a sum over runs of bits. Words of
/// zeros at the end are left off.
pub type Verdicts = Vec<u32>;
pub(super) const WORD: usize = u32::BITS as usize;

/// The job that makes one box's [`Verdicts`].
#[derive(Debug)]
pub struct Sorting {
    facet: Facet,
    graph: Graph,
    blocks_begun: usize,
    /// The rest of the latest block's shapes, in the order of their bits.
    waiting: vec::IntoIter<Entry>,
    judged: usize,
    verdicts: Verdicts,
}

impl Sorting {
    pub fn new(n: usize, part: usize, facet: Facet) -> Result<Self, ShapeError> {
        let (graph, waiting) = (graph_of_part(n, part)?, vec::IntoIter::default());
        facet.check_limit(n)?;
        Ok(Self { facet, graph, blocks_begun: 0, waiting, judged: 0, verdicts: Verdicts::new() })
    }

    /// The next shape to judge, if any is left.
    fn next_shape(&mut self) -> Option<Entry> {
        while self.waiting.len() == 0 && self.blocks_begun < self.graph.blocks() {
            let mut classes: [Vec<Entry>; CLASSES] = Default::default();
            self.graph.walk(self.blocks_begun, 0, |free| classes[free.class()].push(*free));
            self.waiting = classes.concat().into_iter();
            self.blocks_begun += 1;
        }
        self.waiting.next()
    }
}

impl Job for Sorting {
    type Output = Verdicts;

    fn step(&mut self, budget: u64) -> bool {
        for _ in 0..=budget.saturating_mul(1000) / self.facet.nanoseconds() {
            let Some(shape) = self.next_shape() else { return true };
            if self.facet.of_listed(&shape) {
                self.verdicts.resize(self.judged / WORD + 1, 0);
                self.verdicts[self.judged / WORD] |= 1 << (self.judged % WORD);
            }
            self.judged += 1;
        }
        false
    }

    fn progress(&self) -> f64 {
        let blocks_done = self.blocks_begun - usize::from(self.waiting.len() > 0);
        blocks_done as f64 / self.graph.blocks() as f64
    }

    fn finish(self) -> Verdicts {
        self.verdicts
    }
}
