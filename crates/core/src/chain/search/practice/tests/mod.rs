//! Every claim is checked here by the plain engine, with none of the maker's own judgement.

mod openings;
mod puzzles;

use super::reading::ReadingMaker;
use super::*;
use crate::chain::{Board, Cell, Color, Document, Rules, Trace};
use crate::{Job, Point};

fn chain_of(board: &Board) -> Trace {
    Trace::new(board.clone(), &Rules::default())
}

fn is_at_rest(board: &Board) -> bool {
    chain_of(board).end() == board
}

#[test]
fn a_reading_fires_as_it_says() {
    for (longest, seed) in (2..=12).zip(0..) {
        let reading = ReadingMaker::new(longest, seed).run().unwrap();
        let mut board = Document::from_code(&reading.code).unwrap().board;
        assert!(is_at_rest(&board));
        board.stack(reading.column, Cell::from_letter(reading.color).unwrap());
        assert_eq!(chain_of(&board).steps.len(), reading.chains);
        assert!((1..=longest).contains(&reading.chains));
    }
}

#[test]
fn readings_have_every_length_and_their_size_does_not_tell_it() {
    let readings = Vec::from_iter((0..60).map(|seed| ReadingMaker::new(4, seed).run().unwrap()));
    let count = |chains| readings.iter().filter(|it| it.chains == chains).count();
    assert!(count(1) > 0 && count(2) > 0 && count(3).min(count(4)) > count(1).max(count(2)));
    for reading in readings {
        assert!(Document::from_code(&reading.code).unwrap().board.pieces().count() >= 4 * 4 - 1);
    }
}
