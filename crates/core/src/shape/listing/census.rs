//! Tallies the shapes of one bounding box, for an [`Index`](super::Index).

use super::entry::CLASSES;
use super::{Graph, boxes};
use crate::Job;
use crate::shape::{Document, ShapeError};

/// About how long a block takes to walk.
const MICROSECONDS_PER_BLOCK: u64 = 100;

/// For each block of one box, how many free shapes have each symmetry and number of holes.
/// It is a flat list so that it can pass between workers as it is.
pub type ClassCounts = Vec<u16>;

/// The job that makes one box's [`ClassCounts`].
#[derive(Debug)]
pub struct Census {
    graph: Graph,
    class_counts: ClassCounts,
}

/// The graph of part number `part` of the [`Index`](super::Index) of `n`.
pub(super) fn graph_of_part(n: usize, part: usize) -> Result<Graph, ShapeError> {
    ShapeError::check_size(n, Document::MAX_N)?;
    let bounds = boxes(n).nth(part).ok_or(ShapeError::Size { limit: Document::MAX_N })?;
    Ok(Graph::new(n, bounds))
}

impl Census {
    pub fn new(n: usize, part: usize) -> Result<Self, ShapeError> {
        Ok(Self { graph: graph_of_part(n, part)?, class_counts: ClassCounts::new() })
    }

    fn blocks_done(&self) -> usize {
        self.class_counts.len() / CLASSES
    }
}

impl Job for Census {
    type Output = ClassCounts;

    fn step(&mut self, budget: u64) -> bool {
        let blocks = usize::try_from(budget / MICROSECONDS_PER_BLOCK).unwrap_or(usize::MAX);
        for block in (self.blocks_done()..self.graph.blocks()).take(blocks.max(1)) {
            let mut counts = [0; CLASSES];
            self.graph.walk(block, 0, |free| counts[free.class()] += 1);
            self.class_counts.extend(counts);
        }
        self.blocks_done() == self.graph.blocks()
    }

    fn progress(&self) -> f64 {
        self.blocks_done() as f64 / self.graph.blocks() as f64
    }

    fn finish(self) -> ClassCounts {
        self.class_counts
    }
}
