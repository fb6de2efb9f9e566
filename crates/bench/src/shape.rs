//! Workloads for listing polyominoes.

use std::hint::black_box;

use popomino_core::Job;
use popomino_core::internal::facet::Facet;
use popomino_core::internal::listing::{Census, Query, Sorting, boxes};
use popomino_core::internal::shape::Filter;
use popomino_core::shape::{Kind, Symmetry};

use crate::{Part, Workload};

pub const WORKLOADS: &[Workload] = &[
    Workload { name: "shape/visit-free-14", items: 901_971, prepare: || visit(14, Kind::Free) },
    Workload {
        name: "shape/visit-one-sided-15",
        items: 6_849_777,
        prepare: || visit(15, Kind::OneSided),
    },
    Workload { name: "shape/symmetric-20", items: 148_808, prepare: || symmetric(20) },
    Workload { name: "shape/index-16", items: 13_079_255, prepare: || index(16) },
    Workload { name: "shape/sort-tree-15", items: 3_426_576, prepare: || sort(15, Facet::Tree) },
    Workload {
        name: "shape/sort-shifts-12",
        items: 63_600,
        prepare: || sort(12, Facet::TilesByShifts),
    },
    Workload { name: "shape/sort-plane-10", items: 4655, prepare: || sort(10, Facet::TilesPlane) },
];

fn visit(n: usize, kind: Kind) -> Vec<Part> {
    visit_classes(n, kind, &[])
}

fn symmetric(n: usize) -> Vec<Part> {
    visit_classes(n, Kind::Free, &Symmetry::ALL[1..])
}

/// Makes every shape of `classes`, or of any if there are none, a box to a part, and counts them.
fn visit_classes(n: usize, kind: Kind, classes: &[Symmetry]) -> Vec<Part> {
    let part = |bounds| -> Part {
        let filter =
            Filter { symmetries: classes.into(), bounds: Some(bounds), ..Filter::default() };
        let query = Query::new(n, kind, filter).expect("n is within the limit");
        Box::new(move || {
            let mut count = 0;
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
    };
    boxes(n).map(part).collect()
}

/// What the gallery's workers do. The answer is the number of free shapes.
fn index(n: usize) -> Vec<Part> {
    let part = |part| -> Part {
        Box::new(move || {
            let tally = Census::new(n, part).expect("each box is a part").run();
            tally.into_iter().map(u64::from).sum()
        })
    };
    (0..boxes(n).count()).map(part).collect()
}

/// What they do for a filter's facet. The answer is the number of free shapes that have it.
fn sort(n: usize, facet: Facet) -> Vec<Part> {
    let part = |part| -> Part {
        Box::new(move || {
            let verdicts = Sorting::new(n, part, facet).expect("each box is a part").run();
            verdicts.into_iter().map(|word| u64::from(word.count_ones())).sum()
        })
    };
    (0..boxes(n).count()).map(part).collect()
}
