//! Finds a shape by its number, and a number by its shape.

use std::cell::OnceCell;
use std::ops::Range;

use super::canonical::greatest_columns;
use super::{Entry, Graph, Query, boxes};
use crate::Job;
use crate::shape::{Bounds, Document, Filter, Kind, Shape, ShapeError, Symmetry};

/// A shape that the gallery can show has 0 to 3 holes; a fourth takes 17 cells.
pub const HOLE_COUNTS: usize = 4;
const CLASSES: usize = Symmetry::ALL.len() * HOLE_COUNTS;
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

impl Census {
    /// The census for part number `part` of the [`Index`] of `n`, if there is such a part.
    pub fn new(n: usize, part: usize) -> Option<Self> {
        if n > Document::MAX_N {
            return None;
        }
        Some(Self { graph: Graph::new(n, boxes(n).nth(part)?), class_counts: ClassCounts::new() })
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
            self.graph.walk(block, |free| {
                counts[free.symmetry() as usize * HOLE_COUNTS + free.holes()] += 1;
            });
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

/// Random access to every list of one size, whatever its kind and filter.
///
/// It has a part for each box, and parts may arrive in any order. Until all have, it answers for
/// the start of the list, as far as the first part that is missing.
#[derive(Debug)]
pub struct Index {
    n: usize,
    parts: Vec<Part>,
}

#[derive(Debug)]
struct Part {
    bounds: Bounds,
    class_counts: Option<ClassCounts>,
    graph: OnceCell<Graph>,
}

/// One block, and the numbers that its shapes have in some list.
struct Span<'a> {
    part: &'a Part,
    block: usize,
    numbers: Range<usize>,
}

impl Index {
    /// An index with every part missing.
    pub fn new(n: usize) -> Result<Self, ShapeError> {
        if !(1..=Document::MAX_N).contains(&n) {
            return Err(ShapeError::Size { limit: Document::MAX_N });
        }
        let parts =
            boxes(n).map(|bounds| Part { bounds, class_counts: None, graph: OnceCell::new() });
        Ok(Self { n, parts: parts.collect() })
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

    /// How many shapes the list has, as far as it is known.
    pub fn count(&self, kind: Kind, filter: &Filter) -> usize {
        self.spans(kind, filter).last().map_or(0, |span| span.numbers.end)
    }

    /// The shapes with these numbers, counted from 0.
    pub fn entries(&self, kind: Kind, filter: &Filter, numbers: Range<usize>) -> Vec<Entry> {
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
    pub fn blocks(&self, query: Query) -> impl Iterator<Item = Vec<Entry>> + use<> {
        let mut boxes: Vec<(Bounds, Vec<usize>)> = Vec::new();
        for Span { part, block, .. } in self.spans(query.kind, &query.filter) {
            match boxes.last_mut() {
                Some((bounds, blocks)) if *bounds == part.bounds => blocks.push(block),
                _ => boxes.push((part.bounds, vec![block])),
            }
        }
        boxes.into_iter().flat_map(move |(bounds, blocks)| {
            let (query, graph) = (query.clone(), Graph::new(query.n, bounds));
            blocks.into_iter().map(move |block| query.block(&graph, block))
        })
    }

    /// The number of `shape`, counted from 0, if it is in the known part of the list.
    pub fn number_of(&self, kind: Kind, filter: &Filter, shape: &Shape) -> Option<usize> {
        if shape.size() != self.n {
            return None;
        }
        let (bounds, columns) = (Bounds::of(shape), greatest_columns(shape));
        let mut spans =
            self.spans(kind, filter).filter(|span| span.part.bounds == bounds).peekable();
        let block = self.graph(spans.peek()?.part).block_of(&columns[..bounds.width])?;
        let same = shape.orientations(kind);
        let mut found = None;
        self.visit(&spans.find(|span| span.block == block)?, kind, filter, |number, entry| {
            if *entry.columns() == columns && same.contains(&entry.shape()) {
                found = Some(number);
            }
        });
        found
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
        let query = Query { n: self.n, kind, filter: filter.clone() };
        let mut number = span.numbers.start;
        query.visit(self.graph(span.part), span.block, |entry| {
            visit(number, entry);
            number += 1;
        });
    }

    /// The known blocks that hold any shape of the list, in order.
    fn spans(&self, kind: Kind, filter: &Filter) -> impl Iterator<Item = Span<'_>> {
        let copies = copies_by_class(kind, filter);
        let wanted = self.parts.iter().filter(|part| filter.accepts_bounds(part.bounds));
        let known = wanted.map_while(|part| Some((part, part.class_counts.as_ref()?)));
        let blocks = known.flat_map(|(part, class_counts)| {
            class_counts
                .chunks_exact(CLASSES)
                .enumerate()
                .map(move |(block, counts)| (part, block, counts))
        });
        let mut end = 0;
        blocks.filter_map(move |(part, block, counts)| {
            let start = end;
            end += counts.iter().zip(copies).map(|(&n, each)| usize::from(n * each)).sum::<usize>();
            (end > start).then_some(Span { part, block, numbers: start..end })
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
