//! Counts that are published or follow from a formula, and each reason for there being no tiling.

use super::{counts, drawn, rectangle, search, solved};
use crate::tiling::count::Every;
use crate::tiling::method::{Event, Method};
use crate::tiling::problem::Problem;
use crate::tiling::report::Report;
use crate::tiling::{Count, Counter, Document, Obstacle, Search, parse_pieces};
use crate::{Grid, Job, Message};

#[test]
fn rectangles_have_their_published_counts() {
    assert_eq!(counts(&rectangle(10, 6, "free5"), 3), ["9356", "2339"]);
    assert_eq!(counts(&rectangle(3, 20, "free5"), 1), ["8", "2"]);
    let board = rectangle(11, 5, "L3,I4,O4,L4,L5,N5,P5,U5,V5,W5,X5,Y5");
    assert_eq!(counts(&board, 1)[0], "371020");
}

#[test]
fn counts_go_past_128_bits() {
    // Separate 2 × 2 squares have two domino tilings each.
    let mut document = rectangle(8, 64, "I2:any");
    document.region = Grid::from_fn(20, 62, |at| at.x % 3 < 2 && at.y % 3 < 2);
    let two_to_the_147th = "178405961588244985132285746181186892047843328";
    assert_eq!(counts(&document, 2)[0], two_to_the_147th);
}

#[test]
fn long_pieces_take_wider_states() {
    for side in [9, 16, 64] {
        let bar = format!("{}:any", "1".repeat(side));
        assert_eq!(counts(&rectangle(side, side, &bar), 1), ["2", "1"]);
    }
}

#[test]
fn a_few_pieces_in_much_room_are_counted() {
    let document = Document { gaps: true, ..rectangle(40, 40, "O4:2") };
    // Each pair of places, less those that are side by side or corner to corner and so overlap.
    let places: usize = 39 * 39;
    let pairs = places * (places - 1) / 2 - 2 * 38 * 39 - 2 * 38 * 38;
    assert_eq!(counts(&document, 1)[0], pairs.to_string());
}

#[test]
fn a_count_short_of_memory_is_the_same() {
    let document = rectangle(6, 6, "L3:any,I3:any");
    let starved = Count::merge([Counter::new(&document, 0, 1).unwrap().with_memory(2000).run()]);
    assert_eq!(starved.tilings.to_string(), counts(&document, 1)[0]);
}

#[test]
fn large_regions_are_tiled() {
    for (side, pieces) in [(30, "free4:any"), (64, "I2:any"), (21, "L3:any"), (20, "free5:any")] {
        assert!(solved(&rectangle(side, side, pieces)).is_complete());
    }
}

#[test]
fn an_awkward_piece_is_not_left_for_the_end() {
    for (width, height, pieces) in [(20, 20, "P5:36,S4:55"), (20, 18, "P5:32,S4:50")] {
        let mut search = Search::new(&rectangle(width, height, pieces), 0..1).unwrap();
        search.step(100_000);
        assert!(search.has_found_any(), "{pieces}");
    }
}

#[test]
fn hard_regions_are_cut_or_folded() {
    let mut notched = rectangle(36, 36, "010_110_111:any");
    notched.region = Grid::from_fn(36, 36, |at| at.x >= 12 || at.y >= 18);
    for document in [rectangle(48, 45, "010_110_111:any"), rectangle(12, 55, "Y5:any"), notched] {
        assert!(solved(&document).is_complete());
    }
}

#[test]
fn each_obstacle_is_named() {
    use Obstacle::*;
    let cases = [
        (drawn("..", "I2"), EmptyRegion),
        (rectangle(3, 3, "L3:2"), TooLittleArea { region: 9, pieces: 6 }),
        (rectangle(3, 3, "I2:any"), Area { area: 9 }),
        (drawn("##.###.#", "I2:any"), PartArea { row: 1, column: 4, area: 3 }),
        (rectangle(5, 2, "X5,P5"), PieceFitsNowhere { name: "X5".into() }),
        (drawn("##.. #### ##.. ##..", "O4:any,11_11_11"), CellUncovered { row: 2, column: 3 }),
        (
            drawn(".### #### #### ###.", "I2:any"),
            Checkerboard { more: 8, fewer: 6, leads: "0".into(), difference: 2 },
        ),
        (
            rectangle(4, 4, "X5,I1,O4,2x3"),
            Checkerboard { more: 8, fewer: 8, leads: "3, 1, 0".into(), difference: 0 },
        ),
        (rectangle(10, 10, "T4:any"), CheckerboardOdd { odd: 25, total: 50 }),
        (rectangle(5, 4, "free4"), CheckerboardOdd { odd: 1, total: 10 }),
        (rectangle(10, 10, "I4:any"), ColorsExactly { each: 1, pieces: 25, needed: 25, total: 24 }),
        (rectangle(8, 6, "T4:any"), Exhausted),
    ];
    for (document, expected) in cases {
        assert_eq!(search(&document).obstacle, Some(expected));
        assert_eq!(counts(&document, 1), ["0", "0"]);
    }
}

#[test]
fn a_brief_search_finds_what_a_full_one_would_or_stops() {
    let briefly = |document: &Document| {
        let mut search = Search::new(document, 0..2).unwrap();
        while !search.step_briefly(1000) {}
        search.finish()
    };
    let easy = Document::default();
    assert_eq!(briefly(&easy), Search::new(&easy, 0..2).unwrap().run());
    assert_eq!(briefly(&rectangle(18, 18, "I4:any")), Default::default());
}

#[test]
fn a_listing_short_of_memory_is_the_same() {
    let document = rectangle(10, 10, "Y5:any");
    let mut every = Every::new(&Problem::new(&document), &[], 2000);
    let events = std::iter::repeat_with(|| every.advance(&mut 0));
    let events = events.take_while(|event| !matches!(event, Event::Exhausted));
    let listed = events.filter(|event| matches!(event, Event::Tiling(_))).count();
    assert_eq!(listed.to_string(), counts(&document, 1)[0]);
}

#[test]
fn a_stopped_search_claims_nothing() {
    let mut search = Search::new(&rectangle(18, 18, "I4:any"), 0..1).unwrap();
    assert!(!search.step(100));
    assert_eq!(search.finish(), Default::default());
}

#[test]
fn the_order_of_tilings_does_not_depend_on_the_slices() {
    let document = Document::default();
    let mut sliced = Search::new(&document, 2..4).unwrap();
    while !sliced.step(1) {}
    let whole = Search::new(&document, 0..4).unwrap().run();
    assert_eq!(sliced.finish().tilings, whole.tilings[2..]);
}

#[test]
fn neighbours_never_share_a_letter() {
    let report = Report::new(&solved(&rectangle(16, 16, "I2:any")));
    let letters = Grid::from_fn(16, 16, |at| report.grid[at.y].as_bytes()[at.x]);
    assert_eq!(letters.areas(|_| true).len(), 128);
}

#[test]
fn a_bad_list_names_its_fault() {
    let code = |list| parse_pieces(list).unwrap_err().code();
    assert_eq!(["", "Q9", "T4,", "free", "101"].map(code), ["piece-unknown"; 5]);
    assert_eq!(["T4:0", "T4:-1", "T4:", "T4:4097", "T4:4096,T4"].map(code), ["piece-count"; 5]);
    assert_eq!(["free9", "free20"].map(code), ["pieces-too-many"; 2]);
}
