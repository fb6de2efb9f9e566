//! Workloads for the tiling solver.

use popomino_core::tiling::{Counter, Document, Search, parse_pieces};
use popomino_core::{Grid, Job};

use crate::{Part, Workload};

pub const WORKLOADS: &[Workload] = &[
    Workload {
        name: "tiling/count pentominoes 6x10",
        items: 1,
        prepare: || count(rectangle(10, 6, "free5"), 2),
    },
    Workload {
        name: "tiling/count dominoes 10x10",
        items: 1,
        prepare: || count(rectangle(10, 10, "I2:any"), 1),
    },
    Workload {
        name: "tiling/find tetrominoes 30x30",
        items: 1,
        prepare: || find(rectangle(30, 30, "free4:any"), 1),
    },
    Workload {
        name: "tiling/find pentominoes 6x10",
        items: 1,
        prepare: || find(rectangle(10, 6, "free5"), 1),
    },
    Workload {
        name: "tiling/list 500 pentominoes 6x10",
        items: 500,
        prepare: || find(rectangle(10, 6, "free5"), 500),
    },
];

fn rectangle(width: usize, height: usize, pieces: &str) -> Document {
    let mut document = Document::new(Grid::filled(width, height, true)).expect("within the limit");
    document.pieces = parse_pieces(pieces).expect("a list of pieces");
    document
}

/// The parts' answers add up to the number of tilings.
fn count(document: Document, parts: usize) -> Vec<Part> {
    let part = |part| -> Part {
        let document = document.clone();
        Box::new(move || {
            let tally = Counter::new(&document, part, parts).expect("a valid document").run();
            tally.tilings().to_string().parse().expect("fewer than 2^64 tilings")
        })
    };
    (0..parts).map(part).collect()
}

/// The answer is the number of pieces laid in the first `most` tilings.
fn find(document: Document, most: usize) -> Vec<Part> {
    let search = move || Search::new(&document, 0..most).expect("a valid document").run();
    vec![Box::new(move || search().tilings.concat().len() as u64)]
}
