//! The solvers against published counts and a naive search, and the link format.

mod calendar;
mod items;
mod known;
mod links;
mod methods;
mod naive;
mod packing;
mod pasted;
mod proofs;
mod puzzles;
mod random;

use super::method::{Event, MILLISECOND, Method};
use super::{Count, Counter, Document, Found, Freedom, Goal, Placement, Search, parse_pieces};
use crate::{Grid, Job};

/// `rows` are set apart by spaces.
fn drawn(rows: &str, pieces: &str) -> Document {
    let rows: Vec<&[u8]> = rows.split(' ').map(str::as_bytes).collect();
    with_pieces(Grid::from_fn(rows[0].len(), rows.len(), |at| rows[at.y][at.x] == b'#'), pieces)
}

fn rectangle(width: usize, height: usize, pieces: &str) -> Document {
    with_pieces(Grid::filled(width, height, true), pieces)
}

fn with_pieces(region: Grid<bool>, pieces: &str) -> Document {
    Document { region, pieces: parse_pieces(pieces).unwrap(), ..Document::default() }
}

fn ruled(mut document: Document, (freedom, goal): (Freedom, Goal)) -> Document {
    document.set_freedom(freedom);
    document.with_goal(goal)
}

/// What a search for one tiling comes to.
fn search(document: &Document) -> Found {
    Search::new(document, 0..1).unwrap().run()
}

/// `document` with `placed`, which must make a tiling.
fn tiled(document: &Document, placed: Vec<Placement>) -> Document {
    let tiled = Document { placed, ..document.clone() };
    assert!(tiled.validate().is_ok() && tiled.is_complete(), "{}", tiled.to_code());
    tiled
}

fn solved(document: &Document) -> Document {
    tiled(document, search(document).tilings.remove(0))
}

/// All the tilings, and the distinct ones.
fn counts(document: &Document, parts: usize) -> [String; 2] {
    let tallies = (0..parts).map(|part| Counter::new(document, part, parts).unwrap().run());
    let count = Count::merge(tallies);
    [count.tilings.to_string(), count.distinct.unwrap().to_string()]
}

fn first_event(mut method: impl Method) -> Event {
    let mut effort = 0;
    loop {
        let event = method.advance(&mut effort);
        if effort > 20 * MILLISECOND || !matches!(event, Event::Nothing) {
            return event;
        }
    }
}
