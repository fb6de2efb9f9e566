//! Charts the states that lead to a tiling, for a catalog.

use super::path::Reached;
use super::series::Series;
use crate::tiling::catalog::{Chart, DEAD};
use crate::tiling::count::plan::plain_terms;
use crate::tiling::problem::Problem;
use crate::tiling::symmetry::Symmetry;
use crate::tiling::{Document, Obstacle};
use crate::{Error, Job};

/// For the states of one term.
const MEMORY: usize = 192 << 20;
/// A catalog keeps a count for each edge.
const MOST_EDGES: usize = 2_000_000;

/// The job of making a document's [`Chart`]. It gives `None` if that would be too large.
#[derive(Debug)]
pub struct Indexer {
    series: Series,
    chart: Option<Chart>,
}

impl Indexer {
    /// The document's placed pieces play no part.
    pub fn new(document: &Document) -> Result<Self, Error> {
        document.validate()?;
        let problem = Problem::new(document);
        let terms = match Obstacle::find(document, &problem) {
            Some(_) => Vec::new(),
            None => plain_terms(&problem, &Symmetry::all_of(document)),
        };
        Ok(Self { series: Series::new(&problem, terms, MEMORY), chart: Some(Chart::default()) })
    }
}

impl Job for Indexer {
    type Output = Option<Chart>;

    fn step(&mut self, budget: u64) -> bool {
        let mut effort = 0;
        while !self.series.is_done() && effort / 1000 <= budget {
            let Some(chart) = &mut self.chart else { break };
            match self.series.work(Some(chart), &mut effort) {
                Reached::End(root) if root != DEAD => {
                    let term = self.series.term();
                    chart.add_root(root, term.pinned, &term.copies);
                }
                Reached::Limit => self.chart = None,
                _ => _ = self.chart.take_if(|chart| chart.len() > MOST_EDGES),
            }
        }
        self.series.is_done() || self.chart.is_none()
    }

    fn progress(&self) -> f64 {
        self.series.progress()
    }

    fn finish(self) -> Option<Chart> {
        self.chart.filter(|_| self.series.is_done())
    }
}
