//! Lists every polyomino of a size, in a fixed order and without storing the list.
//!
//! Only free shapes are searched for; a one-sided or fixed list repeats each in its other poses.
//! The search takes one bounding box at a time. A [`Graph`] has one path for each way to fill the
//! box column by column, and a path is kept if it is the greatest of its images. Paths are
//! numbered, so they divide into blocks that can be walked in any order: threads share out the
//! blocks, and an [`Index`] of how many shapes each holds finds any shape by its number.
//!
//! Few shapes are symmetric or convex, so a list of only those has graphs of only those.

mod canonical;
mod census;
mod entry;
mod frontier;
mod graph;
mod growth;
mod index;
mod sieve;
mod sorting;
#[cfg(test)]
mod tests;

pub use census::{Census, ClassCounts, HOLE_COUNTS};
pub use entry::Entry;
pub use graph::Graph;
pub use index::Index;
pub use sorting::{Sorting, Verdicts};

use super::facet::{Conditions, Facet};
use super::{Bounds, Document, Filter, Kind, Shape, ShapeError};
use crate::Error;

/// The most cells that a listed shape can have.
pub const MAX_N: usize = 20;
/// Only a pentomino's mirror image is named with a prime.
const PRIMED_SIZE: usize = 5;

/// Every polyomino of `n` cells, up to 20, in the order of the gallery and the command line.
///
/// The longest come first, lying on their wide side. Each is followed by its other turns and its
/// mirror image where `kind` tells those apart. Shapes are made as they are asked for.
///
/// ```
/// use popomino_core::shape::{self, Kind};
///
/// let trominoes: Vec<String> = shape::list(3, Kind::Free)?.map(|s| s.to_string()).collect();
/// assert_eq!(trominoes, ["###", "##\n#."]);
/// # Ok::<(), popomino_core::Error>(())
/// ```
pub fn list(n: usize, kind: Kind) -> Result<impl Iterator<Item = Shape>, Error> {
    let query = Query::without_facets(n, kind, Filter::default())?;
    // It asks after no facet, so a module that only reads `free5` does not hold their searches.
    let entries_in = move |bounds| {
        let (query, graph) = (query.clone(), Graph::new(n, bounds));
        (0..graph.blocks()).flat_map(move |block| {
            let mut entries = Vec::new();
            query.visit_kept(&graph, block, |_| true, |entry| entries.push(*entry));
            entries
        })
    };
    Ok(boxes(n).flat_map(entries_in).map(|entry| entry.shape()))
}

/// Which list is meant.
#[derive(Clone, Debug)]
pub struct Query {
    n: usize,
    kind: Kind,
    filter: Filter,
}

impl Query {
    pub fn new(n: usize, kind: Kind, filter: Filter) -> Result<Self, ShapeError> {
        let list = Self::without_facets(n, kind, filter.clone())?;
        filter.facets.check_limits(n)?;
        Ok(Self { filter, ..list })
    }

    /// The list that the rest of `filter` leaves.
    pub fn without_facets(n: usize, kind: Kind, filter: Filter) -> Result<Self, ShapeError> {
        if !(1..=MAX_N).contains(&n) {
            return Err(ShapeError::Size { limit: MAX_N });
        }
        Ok(Self::unjudged(n, kind, filter))
    }

    /// As [`without_facets`](Self::without_facets), for an `n` that is known to be in range.
    fn unjudged(n: usize, kind: Kind, filter: Filter) -> Self {
        let filter = Filter { facets: Conditions::default(), ..filter };
        Self { n, kind, filter }
    }

    /// The list that `document` shows.
    pub fn of(document: &Document) -> Result<Self, ShapeError> {
        Self::new(document.n, document.kind, document.filter.clone())
    }

    pub fn n(&self) -> usize {
        self.n
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    /// The graph of each box that the filter lets through, built when it is reached.
    pub fn graphs(&self) -> impl Iterator<Item = Graph> + use<> {
        let Self { n, filter, .. } = self.clone();
        let is_possible = filter.facets.are_possible(n);
        let wanted: Vec<_> =
            boxes(n).filter(|&bounds| is_possible && filter.accepts_bounds(bounds)).collect();
        wanted.into_iter().map(move |bounds| {
            if filter.is_symmetric() {
                Graph::symmetric(n, bounds, &filter.symmetries)
            } else if filter.is_convex() {
                Graph::convex(n, bounds)
            } else {
                Graph::new(n, bounds)
            }
        })
    }

    /// Shows `visit` the list's shapes in one block of one of its graphs.
    pub fn visit(&self, graph: &Graph, block: usize, visit: impl FnMut(&Entry)) {
        let conditions: Vec<_> = self.filter.facets.iter().collect();
        let meets =
            |free: &Entry, &(facet, wanted): &(Facet, bool)| facet.of_listed(free) == wanted;
        let keeps = |free: &Entry| conditions.iter().all(|condition| meets(free, condition));
        self.visit_kept(graph, block, keeps, visit);
    }

    /// As [`visit`](Self::visit), with `keeps` in the place of the facets. It is asked, in order,
    /// about each free shape of the classes that are wanted.
    fn visit_kept(
        &self,
        graph: &Graph,
        block: usize,
        mut keeps: impl FnMut(&Entry) -> bool,
        mut visit: impl FnMut(&Entry),
    ) {
        graph.walk_holed(block, self.filter.fewest_holes(), |free| {
            if self.filter.accepts_class(free.symmetry(), free.holes()) && keeps(free) {
                if self.n == PRIMED_SIZE {
                    free.drop_prime();
                }
                free.visit_poses(self.kind, &mut visit);
            }
        });
    }

    /// The list, a block at a time. A block is little work, and may be empty.
    pub fn blocks(self) -> impl Iterator<Item = Vec<Entry>> {
        self.graphs().flat_map(move |graph| {
            let query = self.clone();
            (0..graph.blocks()).map(move |block| query.block(&graph, block))
        })
    }

    pub fn entries(self) -> impl Iterator<Item = Entry> {
        self.blocks().flatten()
    }

    /// What [`visit`](Self::visit) shows, collected.
    pub fn block(&self, graph: &Graph, block: usize) -> Vec<Entry> {
        let mut entries = Vec::new();
        self.visit(graph, block, |entry| entries.push(*entry));
        entries
    }
}

/// The bounding boxes that shapes of `n` cells have: the widest first, and of those the flattest.
pub fn boxes(n: usize) -> impl Iterator<Item = Bounds> {
    (1..=n).rev().flat_map(move |width| {
        let heights = n.div_ceil(width)..=width.min(n + 1 - width);
        heights.map(move |height| Bounds { width, height })
    })
}
