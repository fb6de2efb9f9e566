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

use proptest::sample::select;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::method::{Effort, Event, Method};
use super::{Count, Counter, Document, Freedom, Goal, parse_pieces};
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

fn freedoms() -> impl Strategy<Value = Freedom> {
    select(&[Freedom::TurnAndFlip, Freedom::TurnOnly, Freedom::AsGiven])
}

/// Covering comes most often, since it most often has a tiling.
fn rules() -> impl Strategy<Value = (Freedom, Goal)> {
    use Goal::*;
    (freedoms(), select(&[Cover, Cover, Cover, UseAll, LeaveGaps, LeaveGaps, Fit]))
}

/// All the tilings, and the distinct ones.
fn counts(document: &Document, parts: usize) -> [String; 2] {
    let tallies = (0..parts).map(|part| Counter::new(document, part, parts).unwrap().run());
    let count = Count::merge(tallies);
    [count.tilings.to_string(), count.distinct.unwrap().to_string()]
}

/// The same ones every time, for a test that also asks something of them all together.
fn samples<S: Strategy>(strategy: S, count: usize) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

fn first_event(mut method: impl Method, patience: Effort) -> Event {
    let mut effort = 0;
    loop {
        let event = method.advance(&mut effort);
        if effort > patience || !matches!(event, Event::Nothing) {
            return event;
        }
    }
}
