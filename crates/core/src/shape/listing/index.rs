//! Finds a shape by its number, and a number by its shape.

use std::cell::LazyCell;
use std::ops::Range;
use std::rc::Rc;

use super::canonical::greatest_columns;
use super::entry::CLASSES;
use super::sieve::Sieve;
use super::{Census, ClassCounts, Entry, Graph, HOLE_COUNTS, Query, Sorting, Verdicts, boxes};
use crate::Job;
use crate::shape::facet::Facet;
use crate::shape::{Bounds, Document, Shape, ShapeError, Symmetry};

/// Random access to every list of one size, whatever its kind and filter.
///
/// It has a part for each box, and parts may arrive in any order. Until all have, it answers for
/// the start of the list, as far as the first part that is missing.
///
/// Its tallies know nothing of facets. A list that asks about one also needs each part's
/// [`Verdicts`] on it, which are only there once they have been added.
///
/// A list of symmetric shapes need not wait for the parts: see [`grow`](Self::grow).
#[derive(Debug)]
pub struct Index {
    n: usize,
    parts: Vec<Part>,
    /// A whole list of symmetric shapes.
    grown: Option<(Query, Vec<Entry>)>,
}

#[derive(Debug)]
struct Part {
    bounds: Bounds,
    class_counts: Option<ClassCounts>,
    verdicts: [Option<Rc<[u32]>>; Facet::COUNT],
    graph: LazyGraph,
}

type LazyGraph = Rc<LazyCell<Graph, Box<dyn FnOnce() -> Graph>>>;

/// One block, and the numbers that its shapes have in some list.
struct Span {
    graph: LazyGraph,
    block: usize,
    sieve: Sieve,
    numbers: Range<usize>,
}

impl Span {
    /// Shows `visit` each of its shapes in the list of `query`, with its number.
    fn visit(&self, query: &Query, mut visit: impl FnMut(usize, &Entry)) {
        let mut number = self.numbers.start;
        query.visit_kept(&self.graph, self.block, self.sieve.keeper(), |entry| {
            visit(number, entry);
            number += 1;
        });
    }
}

impl Index {
    /// An index with every part missing.
    pub fn new(n: usize) -> Result<Self, ShapeError> {
        ShapeError::check_size(n, Document::MAX_N)?;
        let parts = boxes(n).map(|bounds| Part {
            bounds,
            class_counts: None,
            // No shape has a facet that its size rules out.
            verdicts: Facet::ALL.map(|facet| (!facet.is_possible(n)).then(Rc::default)),
            graph: Rc::new(LazyCell::new(Box::new(move || Graph::new(n, bounds)))),
        });
        Ok(Self { n, parts: parts.collect(), grown: None })
    }

    /// An index with no part missing or unsorted by `facets`, made on this thread.
    pub fn complete(n: usize, facets: &[Facet]) -> Result<Self, ShapeError> {
        let mut index = Self::new(n)?;
        index.missing().into_iter().for_each(|part| index.take_census(part));
        for &facet in facets {
            for part in index.unsorted(facet) {
                index.add_verdicts(part, facet, Sorting::new(n, part, facet)?.run());
            }
        }
        Ok(index)
    }

    /// The parts that still need a [`Census`].
    pub fn missing(&self) -> Vec<usize> {
        (0..self.parts.len()).filter(|&part| self.parts[part].class_counts.is_none()).collect()
    }

    /// Takes in what the [`Census`] of `part` found.
    pub fn add(&mut self, part: usize, class_counts: ClassCounts) {
        if let Some(part) = self.parts.get_mut(part) {
            part.class_counts = Some(class_counts);
        }
    }

    /// Runs the [`Census`] of `part` here and now.
    pub fn take_census(&mut self, part: usize) {
        if let Ok(census) = Census::new(self.n, part) {
            self.add(part, census.run());
        }
    }

    /// The parts that still need a [`Sorting`] by `facet`.
    pub fn unsorted(&self, facet: Facet) -> Vec<usize> {
        let is_unsorted = |&part: &usize| self.parts[part].verdicts[facet as usize].is_none();
        (0..self.parts.len()).filter(is_unsorted).collect()
    }

    /// Takes in what the [`Sorting`] of `part` found.
    pub fn add_verdicts(&mut self, part: usize, facet: Facet, verdicts: Verdicts) {
        if let Some(part) = self.parts.get_mut(part) {
            part.verdicts[facet as usize] = Some(verdicts.into());
        }
    }

    /// Finds this whole list here and now if that takes only a moment, as it does for symmetric
    /// shapes, and says whether it has. Only the latest such list is kept.
    pub fn grow(&mut self, query: &Query) -> bool {
        let is_quick = query.filter.is_symmetric() && !query.filter.facets.are_costly();
        if is_quick && self.grown(query).is_none() {
            self.grown = Some((query.clone(), query.clone().entries().collect()));
        }
        is_quick
    }

    /// How many shapes the list has, as far as it is known.
    pub fn count(&self, query: &Query) -> usize {
        match self.grown(query) {
            Some(grown) => grown.len(),
            None => self.spans(query).last().map_or(0, |span| span.numbers.end),
        }
    }

    /// The shapes with these numbers, counted from 0.
    pub fn entries(&self, query: &Query, numbers: Range<usize>) -> Vec<Entry> {
        if let Some(grown) = self.grown(query) {
            return grown.iter().take(numbers.end).skip(numbers.start).copied().collect();
        }
        let spans = self.spans(query).skip_while(|span| span.numbers.end <= numbers.start);
        let mut entries = Vec::new();
        for span in spans.take_while(|span| span.numbers.start < numbers.end) {
            span.visit(query, |number, entry| {
                if numbers.contains(&number) {
                    entries.push(*entry);
                }
            });
        }
        entries
    }

    /// As [`Query::blocks`], but it walks only those that hold a shape of the list. It outlasts
    /// the index.
    pub fn blocks(&self, query: Query) -> impl Iterator<Item = Vec<Entry>> + use<> {
        let spans: Vec<Span> = self.spans(&query).collect();
        spans.into_iter().map(move |span| query.kept(&span.graph, span.block, span.sieve.keeper()))
    }

    /// The number of `shape`, counted from 0, if it is in the known part of the list.
    pub fn number_of(&self, query: &Query, shape: &Shape) -> Option<usize> {
        if shape.size() != self.n {
            return None;
        }
        let (columns, same) = (greatest_columns(shape), shape.orientations(query.kind));
        let is_it = |entry: &Entry| *entry.columns() == columns && same.contains(&entry.shape());
        if let Some(grown) = self.grown(query) {
            return grown.iter().position(is_it);
        }
        let bounds = Bounds::new(shape.width(), shape.height());
        let graph = &self.parts.iter().find(|part| part.bounds == bounds)?.graph;
        let mut spans = self.spans(query).filter(|span| Rc::ptr_eq(&span.graph, graph)).peekable();
        let block = spans.peek()?.graph.block_of(&columns[..bounds.width])?;
        let mut found = None;
        spans.find(|span| span.block == block)?.visit(query, |number, entry| {
            if is_it(entry) {
                found = Some(number);
            }
        });
        found
    }

    fn grown(&self, query: &Query) -> Option<&[Entry]> {
        let (grown, entries) = self.grown.as_ref()?;
        (grown == query).then_some(entries)
    }

    /// The known blocks that hold any shape of the list, in order.
    fn spans(&self, query: &Query) -> impl Iterator<Item = Span> {
        let wanted = self.parts.iter().filter(|part| query.filter.accepts_bounds(part.bounds));
        let known = wanted.map_while(|part| {
            let condition =
                |(facet, wanted)| Some((part.verdicts[facet as usize].clone()?, wanted));
            let conditions = query.filter.facets.iter().map(condition).collect::<Option<_>>()?;
            let sieves = Sieve::for_blocks(conditions, part.class_counts.as_ref()?);
            Some(sieves.enumerate().map(|(block, sieve)| (&part.graph, block, sieve)))
        });
        let (copies, mut end) = (copies_by_class(query), 0);
        known.flatten().filter_map(move |(graph, block, sieve)| {
            let start = end;
            end += sieve.count(&copies);
            (end > start).then(|| Span { graph: graph.clone(), block, sieve, numbers: start..end })
        })
    }
}

/// How many times a free shape of each class of a [`ClassCounts`] appears in the list.
fn copies_by_class(Query { kind, filter, .. }: &Query) -> [u16; CLASSES] {
    std::array::from_fn(|class| {
        let (symmetry, holes) = (Symmetry::ALL[class / HOLE_COUNTS], class % HOLE_COUNTS);
        if filter.accepts_class(symmetry, holes) { symmetry.copies(*kind) as u16 } else { 0 }
    })
}
