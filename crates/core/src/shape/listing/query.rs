//! One list, from its start to its end.

use super::{Entry, Graph, MAX_N, boxes};
use crate::Error;
use crate::shape::{Document, Filter, Kind, Shape, ShapeError};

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
    ShapeError::check_size(n, MAX_N)?;
    // It asks after no facet, so a module that only reads `free5` does not hold their searches.
    let entries_in = move |bounds| {
        let (query, graph) = (Query { n, kind, filter: Filter::default() }, Graph::new(n, bounds));
        (0..graph.blocks()).flat_map(move |block| query.kept(&graph, block, |_| true))
    };
    Ok(boxes(n).flat_map(entries_in).map(|entry| entry.shape()))
}

/// Which list is meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub n: usize,
    pub kind: Kind,
    pub filter: Filter,
}

impl Query {
    /// Refuses a list that is past its limits.
    pub fn new(n: usize, kind: Kind, filter: Filter) -> Result<Self, ShapeError> {
        ShapeError::check_size(n, MAX_N)?;
        filter.facets.check_limits(n)?;
        Ok(Self { n, kind, filter })
    }

    /// The list that a valid `document` shows.
    pub fn of(document: &Document) -> Self {
        Self { n: document.n, kind: document.kind, filter: document.filter.clone() }
    }

    /// The same list, with another filter.
    pub fn with(&self, filter: Filter) -> Self {
        Self { filter, ..*self }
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

    /// The list's shapes in one block of one of its graphs.
    pub fn block(&self, graph: &Graph, block: usize) -> Vec<Entry> {
        self.kept(graph, block, self.judge())
    }

    /// Shows `visit` the shapes of a [`block`](Self::block), without storing them.
    pub fn visit(&self, graph: &Graph, block: usize, visit: impl FnMut(&Entry)) {
        self.visit_kept(graph, block, self.judge(), visit);
    }

    /// Says whether a free shape meets the conditions that its size does not settle.
    fn judge(&self) -> impl Fn(&Entry) -> bool {
        let conditions: Vec<_> = self.filter.facets.applying_to(self.n).iter().collect();
        move |free| conditions.iter().all(|&(facet, wanted)| facet.of_listed(free) == wanted)
    }

    /// What [`visit_kept`](Self::visit_kept) shows, collected.
    pub(super) fn kept(
        &self,
        graph: &Graph,
        block: usize,
        keeps: impl FnMut(&Entry) -> bool,
    ) -> Vec<Entry> {
        let mut entries = Vec::new();
        self.visit_kept(graph, block, keeps, |entry| entries.push(*entry));
        entries
    }

    /// As [`visit`](Self::visit), with `keeps` in the place of the facets. It is asked, in order,
    /// about each free shape of the classes that are wanted.
    pub(super) fn visit_kept(
        &self,
        graph: &Graph,
        block: usize,
        mut keeps: impl FnMut(&Entry) -> bool,
        mut visit: impl FnMut(&Entry),
    ) {
        graph.walk(block, self.filter.fewest_holes(), |free| {
            if self.filter.accepts_class(free.symmetry(), free.holes()) && keeps(free) {
                if self.n == PRIMED_SIZE {
                    free.drop_prime();
                }
                free.visit_poses(self.kind, &mut visit);
            }
        });
    }
}
