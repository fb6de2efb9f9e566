//! Finds a shape by its number, and a number by its shape.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use super::canonical::greatest_columns;
use super::census::CLASSES;
use super::sieve::Sieve;
use super::{Census, ClassCounts, Entry, Graph, HOLE_COUNTS, Query, Verdicts, boxes};
use crate::Job;
use crate::shape::facet::Facet;
use crate::shape::{Bounds, Document, Filter, Kind, Shape, ShapeError, Symmetry};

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
    grown: Option<Grown>,
}

/// A whole list of symmetric shapes.
#[derive(Debug)]
struct Grown {
    kind: Kind,
    filter: Filter,
    entries: Vec<Entry>,
}

#[derive(Debug)]
struct Part {
    bounds: Bounds,
    class_counts: Option<ClassCounts>,
    verdicts: Vec<(Facet, Arc<[u32]>)>,
    graph: OnceCell<Graph>,
}

/// One block, and the numbers that its shapes have in some list.
struct Span<'a> {
    part: &'a Part,
    block: usize,
    counts: &'a [u16],
    sieve: Sieve,
    numbers: Range<usize>,
}

impl Index {
    /// An index with every part missing.
    pub fn new(n: usize) -> Result<Self, ShapeError> {
        if !(1..=Document::MAX_N).contains(&n) {
            return Err(ShapeError::Size { limit: Document::MAX_N });
        }
        let parts = boxes(n).map(|bounds| Part {
            bounds,
            class_counts: None,
            verdicts: Vec::new(),
            graph: OnceCell::new(),
        });
        Ok(Self { n, parts: parts.collect(), grown: None })
    }

    /// An index with no part missing, made on this thread.
    pub fn complete(n: usize) -> Result<Self, ShapeError> {
        let mut index = Self::new(n)?;
        index.missing().into_iter().for_each(|part| index.take_census(part));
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
        if let Some(census) = Census::new(self.n, part) {
            self.add(part, census.run());
        }
    }

    /// The parts that still need a [`Sorting`](super::Sorting) by `facet`.
    pub fn unsorted(&self, facet: Facet) -> Vec<usize> {
        let is_unsorted = |&part: &usize| self.verdicts(&self.parts[part], facet).is_none();
        (0..self.parts.len()).filter(is_unsorted).collect()
    }

    /// Takes in what the [`Sorting`](super::Sorting) of `part` found.
    pub fn add_verdicts(&mut self, part: usize, facet: Facet, verdicts: Verdicts) {
        if let Some(part) = self.parts.get_mut(part) {
            part.verdicts.retain(|&(other, _)| other != facet);
            part.verdicts.push((facet, verdicts.into()));
        }
    }

    /// Finds this whole list here and now if that takes only a moment, as it does for symmetric
    /// shapes, and says whether it has. Only the latest such list is kept.
    pub fn grow(&mut self, kind: Kind, filter: &Filter) -> bool {
        let is_quick = filter.is_symmetric() && !filter.facets.are_costly();
        if is_quick && self.grown(kind, filter).is_none() {
            let entries = Query { n: self.n, kind, filter: filter.clone() }.entries().collect();
            self.grown = Some(Grown { kind, filter: filter.clone(), entries });
        }
        is_quick
    }

    /// How many shapes the list has, as far as it is known.
    pub fn count(&self, kind: Kind, filter: &Filter) -> usize {
        if let Some(grown) = self.grown(kind, filter) {
            return grown.len();
        }
        self.spans(kind, filter).last().map_or(0, |span| span.numbers.end)
    }

    /// The shapes with these numbers, counted from 0.
    pub fn entries(&self, kind: Kind, filter: &Filter, numbers: Range<usize>) -> Vec<Entry> {
        if let Some(grown) = self.grown(kind, filter) {
            return grown.iter().take(numbers.end).skip(numbers.start).copied().collect();
        }
        let spans = self.spans(kind, filter).skip_while(|span| span.numbers.end <= numbers.start);
        let mut entries = Vec::new();
        for span in spans.take_while(|span| span.numbers.start < numbers.end) {
            self.visit(&span, kind, filter, |number, entry| {
                if numbers.contains(&number) {
                    entries.push(*entry);
                }
            });
        }
        entries
    }

    /// As [`Query::blocks`], but it walks only those that hold a shape of the list. It outlasts
    /// the index.
    pub fn blocks(&self, kind: Kind, filter: &Filter) -> impl Iterator<Item = Vec<Entry>> + use<> {
        let mut boxes: Vec<(Bounds, Vec<_>)> = Vec::new();
        for Span { part, block, counts, sieve, .. } in self.spans(kind, filter) {
            let block = (block, sieve.keeper(counts));
            match boxes.last_mut() {
                Some((bounds, blocks)) if *bounds == part.bounds => blocks.push(block),
                _ => boxes.push((part.bounds, vec![block])),
            }
        }
        let query = Query::unjudged(self.n, kind, filter.clone());
        boxes.into_iter().flat_map(move |(bounds, blocks)| {
            let (query, graph) = (query.clone(), Graph::new(query.n, bounds));
            blocks.into_iter().map(move |(block, keeps)| {
                let mut entries = Vec::new();
                query.visit_kept(&graph, block, keeps, |entry| entries.push(*entry));
                entries
            })
        })
    }

    /// The number of `shape`, counted from 0, if it is in the known part of the list.
    pub fn number_of(&self, kind: Kind, filter: &Filter, shape: &Shape) -> Option<usize> {
        if shape.size() != self.n {
            return None;
        }
        let (bounds, columns) = (Bounds::of(shape), greatest_columns(shape));
        let same = shape.orientations(kind);
        let is_it = |entry: &Entry| *entry.columns() == columns && same.contains(&entry.shape());
        if let Some(grown) = self.grown(kind, filter) {
            return grown.iter().position(is_it);
        }
        let mut spans =
            self.spans(kind, filter).filter(|span| span.part.bounds == bounds).peekable();
        let block = self.graph(spans.peek()?.part).block_of(&columns[..bounds.width])?;
        let mut found = None;
        self.visit(&spans.find(|span| span.block == block)?, kind, filter, |number, entry| {
            if is_it(entry) {
                found = Some(number);
            }
        });
        found
    }

    fn grown(&self, kind: Kind, filter: &Filter) -> Option<&[Entry]> {
        let grown = self.grown.as_ref()?;
        (grown.kind == kind && grown.filter == *filter).then_some(&grown.entries)
    }

    fn verdicts(&self, part: &Part, facet: Facet) -> Option<Arc<[u32]>> {
        let added = part.verdicts.iter().find(|&&(other, _)| other == facet);
        let all_no = || (!facet.is_possible(self.n)).then(Arc::default);
        added.map(|(_, verdicts)| Arc::clone(verdicts)).or_else(all_no)
    }

    /// `None` until `part` has been sorted by every facet of `filter`.
    fn sieve(&self, part: &Part, filter: &Filter) -> Option<Sieve> {
        let condition = |(facet, wanted)| Some((self.verdicts(part, facet)?, wanted));
        filter.facets.iter().map(condition).collect::<Option<_>>().map(Sieve::new)
    }

    fn graph<'a>(&self, part: &'a Part) -> &'a Graph {
        part.graph.get_or_init(|| Graph::new(self.n, part.bounds))
    }

    fn visit(
        &self,
        span: &Span,
        kind: Kind,
        filter: &Filter,
        mut visit: impl FnMut(usize, &Entry),
    ) {
        let query = Query::unjudged(self.n, kind, filter.clone());
        let mut number = span.numbers.start;
        let keeps = span.sieve.keeper(span.counts);
        query.visit_kept(self.graph(span.part), span.block, keeps, |entry| {
            visit(number, entry);
            number += 1;
        });
    }

    /// The known blocks that hold any shape of the list, in order.
    fn spans(&self, kind: Kind, filter: &Filter) -> impl Iterator<Item = Span<'_>> {
        let copies = copies_by_class(kind, filter);
        let wanted = self.parts.iter().filter(|part| filter.accepts_bounds(part.bounds));
        let known = wanted
            .map_while(|part| Some((part, part.class_counts.as_ref()?, self.sieve(part, filter)?)));
        let blocks = known.flat_map(|(part, class_counts, mut sieve)| {
            let tallies = class_counts.chunks_exact(CLASSES).enumerate();
            tallies.map(move |(block, counts)| (part, block, counts, sieve.next_block(counts)))
        });
        let mut end = 0;
        blocks.filter_map(move |(part, block, counts, sieve)| {
            let start = end;
            end += sieve.count(counts, &copies);
            (end > start).then_some(Span { part, block, counts, sieve, numbers: start..end })
        })
    }
}

/// How many times a free shape of each class of a [`ClassCounts`] appears in the list.
fn copies_by_class(kind: Kind, filter: &Filter) -> [u16; CLASSES] {
    std::array::from_fn(|class| {
        let (symmetry, holes) = (Symmetry::ALL[class / HOLE_COUNTS], class % HOLE_COUNTS);
        if filter.accepts_class(symmetry, holes) { symmetry.copies(kind) as u16 } else { 0 }
    })
}
