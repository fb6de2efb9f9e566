//! Charts the states that lead to a tiling, for a catalog.

use super::strand::{Strand, plain_terms};
use super::{Aim, Reached, Step};
use crate::tiling::catalog::{Chart, DEAD, Edge, Node};
use crate::tiling::count::Symmetry;
use crate::tiling::count::plan::Term;
use crate::tiling::forms::Forms;
use crate::tiling::method::Effort;
use crate::tiling::problem::Problem;
use crate::tiling::{Document, Obstacle};
use crate::{Error, Job};

/// For the states of one term.
const MEMORY: usize = 192 << 20;
/// A [`Catalog`](crate::tiling::Catalog) keeps a count for each edge.
const MOST_EDGES: usize = 2_000_000;

/// The job of making a document's [`Chart`]. It gives `None` if that would be too large.
#[derive(Debug)]
pub struct Indexer {
    problem: Problem,
    forms: Forms,
    symmetries: Vec<Symmetry>,
    term_count: usize,
    waiting: Vec<Term>,
    strand: Option<Strand>,
    chart: Option<Chart>,
}

impl Indexer {
    /// The document's placed pieces play no part.
    pub fn new(document: &Document) -> Result<Self, Error> {
        document.validate()?;
        let (problem, symmetries) = (Problem::new(document), Symmetry::all_of(document));
        let waiting = match Obstacle::find(document, &problem) {
            Some(_) => Vec::new(),
            None => plain_terms(&problem, &symmetries),
        };
        Ok(Self {
            forms: Forms::new(&problem),
            problem,
            symmetries,
            term_count: waiting.len(),
            waiting,
            strand: None,
            chart: Some(Chart::default()),
        })
    }

    fn is_done(&self) -> bool {
        self.chart.is_none() || (self.strand.is_none() && self.waiting.is_empty())
    }

    fn work(&mut self, effort: &mut Effort) {
        let Some(strand) = &mut self.strand else {
            let (whole, forms) = (&self.problem, &self.forms);
            let start = |term| Strand::new(&term, whole, forms, Aim::Chart, MEMORY, effort);
            self.strand = self.waiting.pop().and_then(start);
            return;
        };
        match strand.descent.work(effort) {
            Reached::Nothing | Reached::Tiling(_) => {}
            Reached::Limit => self.chart = None,
            Reached::End(edges, root) => self.end_strand(&edges, root),
        }
    }

    fn end_strand(&mut self, edges: &[Edge<Step>], root: Node) {
        self.chart.take_if(|chart| chart.len() + edges.len() > MOST_EDGES);
        let (Some(strand), Some(chart)) = (self.strand.take(), &mut self.chart) else { return };
        if root != DEAD {
            let edges = edges.iter().map(|edge| edge.labelled(strand.spot(edge.label)));
            let number = |copy| self.symmetries.iter().position(|symmetry| symmetry == copy);
            chart.add(edges, root, strand.pinned, strand.copies.iter().filter_map(number));
        }
    }
}

impl Job for Indexer {
    type Output = Option<Chart>;

    fn step(&mut self, budget: u64) -> bool {
        let mut effort = 0;
        while !self.is_done() && effort / 1000 <= budget {
            self.work(&mut effort);
        }
        self.is_done()
    }

    fn progress(&self) -> f64 {
        let left = self.strand.as_ref().map_or(0.0, |strand| 1.0 - strand.descent.progress());
        1.0 - (self.waiting.len() as f64 + left) / self.term_count.max(1) as f64
    }

    fn finish(self) -> Option<Chart> {
        let is_done = self.is_done();
        self.chart.filter(|_| is_done)
    }
}
