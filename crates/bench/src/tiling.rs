//! Workloads for the tiling solver.

use popomino_core::internal::report::Reporter;
use popomino_core::internal::tiling::{Listing, parse_pieces_for};
use popomino_core::tiling::puzzle::Maker;
use popomino_core::tiling::{Count, Counter, Document, Freedom, Packer, Search, parse_pieces};
use popomino_core::{Grid, Job, Levels};

use crate::workload::{Prepared, Workload};

pub const WORKLOADS: &[Workload] = &[
    Workload::new("tiling/count pentominoes 6x10", 1, || count(rectangle(10, 6, "free5"), 2)),
    Workload::new("tiling/count dominoes 10x10", 1, || count(rectangle(10, 10, "I2:any"), 1)),
    Workload::new("tiling/find tetrominoes 30x30", 1, || find(rectangle(30, 30, "free4:any"))),
    Workload::new("tiling/find pentominoes 6x10", 1, || find(rectangle(10, 6, "free5"))),
    Workload::new("tiling/list pentominoes 6x10", 2339, || list(rectangle(10, 6, "free5"))),
    Workload::new("tiling/cut one hexomino 36x36", 1, || {
        find(rectangle(36, 36, "010_110_111:any"))
    }),
    Workload::new("tiling/find Y5 15x15", 1, || find(rectangle(15, 15, "Y5:any"))),
    Workload::new("tiling/find Y5 50x12", 1, || find(rectangle(50, 12, "Y5:any"))),
    Workload::new("tiling/colour I4 22x22", 1, || find(rectangle(22, 22, "I4:any"))),
    Workload::new("tiling/colour L4 18x22", 1, || find(rectangle(18, 22, "L4:any"))),
    Workload::new("tiling/pack 17 items 11x7", 1, || pack(11, 7, BAG)),
    Workload::new("tiling/make 12 puzzles 6x10", 12, || make("1-5", 12)),
    Workload::new("tiling/pack by value 11x7", 1, || pack(11, 7, LOOT)),
];

/// They have 88 cells, and may not turn.
const BAG: &str = "3x3:2,2x3:2,4x2,2x2:3,1x4,1x3,T4,S4,L3,U5,X5,W5,Z5";
/// The same, with values that go nearly by area.
const LOOT: &str = "3x3:2=183,2x3:2=118,4x2=164,2x2:3=77,1x4=83,1x3=58,T4=81,S4=84,L3=57,U5=104,X5=103,W5=98,Z5=101";

fn rectangle(width: usize, height: usize, pieces: &str) -> Document {
    let mut document = Document::new(Grid::filled(width, height, true)).expect("within the limit");
    document.pieces = parse_pieces(pieces).expect("a list of pieces");
    document
}

/// The parts' answers add up to the number of tilings.
fn count(document: Document, parts: usize) -> Prepared {
    Prepared::in_parts(parts, move |part| {
        let tally = Counter::new(&document, part, parts).expect("a valid document").run();
        Count::merge([tally]).tilings.to_string().parse().expect("fewer than 2^64 tilings")
    })
}

/// The answer is the number of pieces in the distinct tilings, which are written out as grids.
fn list(document: Document) -> Prepared {
    Prepared::whole(move || {
        let found = Listing::new(&document, true).expect("a valid document").run();
        let mut reporter = Reporter::new(&document);
        found.tilings.iter().map(|placed| reporter.report(placed).pieces.len() as u64).sum()
    })
}

/// The answer is the number of clues in all the puzzles.
fn make(levels: &str, count: usize) -> Prepared {
    let plan = Levels::parse(levels).expect("a range of levels").plan(Some(count), 0);
    Prepared::whole(move || {
        let maker = Maker::new(&Document::default(), plan.clone()).expect("a valid document");
        let puzzles = maker.run().expect("puzzles of every level");
        puzzles.iter().map(|puzzle| puzzle.document.clues.len() as u64).sum()
    })
}

/// The answer is the number of pieces laid in the first tiling.
fn find(document: Document) -> Prepared {
    let search = move || Search::new(&document, 0..1).expect("a valid document").run();
    Prepared::whole(move || search().tilings.concat().len() as u64)
}

/// The answer is the most value that can be packed, once that is proved.
fn pack(width: usize, height: usize, pieces: &str) -> Prepared {
    let mut document = rectangle(width, height, pieces);
    document.set_freedom(Freedom::AsGiven);
    document.pieces = parse_pieces_for(pieces, &document).expect("a list of pieces");
    Prepared::whole(move || {
        let mut packed = document.clone();
        packed.placed = Packer::new(&document).expect("a valid document").run().placed;
        packed.value()
    })
}
