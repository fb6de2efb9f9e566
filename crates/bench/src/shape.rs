//! Workloads for listing polyominoes.

use std::hint::black_box;

use popomino_core::Job;
use popomino_core::internal::facet::Facet;
use popomino_core::internal::listing::{Census, Query, Sorting, boxes};
use popomino_core::internal::shape::Filter;
use popomino_core::shape::{Kind, Symmetry};

use crate::workload::{Prepared, Workload};

pub const WORKLOADS: &[Workload] = &[
    Workload::new("shape/visit-free-14", 901_971, || visit(14, Kind::Free, &[])),
    Workload::new("shape/visit-one-sided-15", 6_849_777, || visit(15, Kind::OneSided, &[])),
    Workload::new("shape/symmetric-20", 148_808, || visit(20, Kind::Free, &Symmetry::ALL[1..])),
    Workload::new("shape/index-16", 13_079_255, || index(16)),
    Workload::new("shape/sort-tree-15", 3_426_576, || sort(15, Facet::Tree)),
    Workload::new("shape/sort-shifts-12", 63_600, || sort(12, Facet::TilesByShifts)),
    Workload::new("shape/sort-plane-10", 4655, || sort(10, Facet::TilesPlane)),
];

/// Makes every shape of `classes`, or of any if there are none, a box to a part, and counts them.
fn visit(n: usize, kind: Kind, classes: &[Symmetry]) -> Prepared {
    let query = |bounds| {
        let filter =
            Filter { symmetries: classes.into(), bounds: Some(bounds), ..Filter::default() };
        Query::new(n, kind, filter).expect("n is within the limit")
    };
    let queries: Vec<Query> = boxes(n).map(query).collect();
    Prepared::in_parts(queries.len(), move |part| {
        let (query, mut count) = (&queries[part], 0);
        for graph in query.graphs() {
            for block in 0..graph.blocks() {
                query.visit(&graph, block, |entry| {
                    black_box(entry);
                    count += 1;
                });
            }
        }
        count
    })
}

/// What the gallery's workers do. The answer is the number of free shapes.
fn index(n: usize) -> Prepared {
    Prepared::in_parts(boxes(n).count(), move |part| {
        let tally = Census::new(n, part).expect("each box is a part").run();
        tally.into_iter().map(u64::from).sum()
    })
}

/// What they do for a filter's facet. The answer is the number of free shapes that have it.
fn sort(n: usize, facet: Facet) -> Prepared {
    Prepared::in_parts(boxes(n).count(), move |part| {
        let verdicts = Sorting::new(n, part, facet).expect("each box is a part").run();
        verdicts.into_iter().map(|word| u64::from(word.count_ones())).sum()
    })
}
