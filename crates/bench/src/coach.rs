//! The coach's match, and workloads for the coach.
//!
//! A game deals the four-colour eSports queue of a seed onto an empty board. The coach sees the
//! pair in hand and the next one. The result is the score of the game's best chain.

use popomino_core::Job;
use popomino_core::chain::search::coach::{Advice, Coach, Effort, Reviewer, Situation};
use popomino_core::chain::{Document, Entry, queue};
use wasm_bindgen::prelude::*;

use crate::{Part, Workload};

const MOST_MOVES: usize = 50;
const WINNING_SCORE: u64 = 80_000;
const PAIRS_SEEN: usize = 2;
/// A player with this effort leaves a review something to find.
const HASTY: Effort = Effort { samples: 1, width: 2, pairs: 4 };

pub const WORKLOADS: &[Workload] = &[
    Workload { name: "coach/first-move", items: 1, prepare: first_move },
    Workload { name: "coach/review-40", items: 1, prepare: || review(hasty_game(40)) },
    Workload { name: "coach/review-200", items: 1, prepare: || review(hasty_game(200)) },
];

/// One game of the match, played out.
#[wasm_bindgen]
#[derive(Debug)]
pub struct MatchGame {
    /// Of its best chain.
    pub score: u32,
    pub moves: usize,
    document: Document,
}

#[wasm_bindgen]
impl MatchGame {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self::play(queue::esports(seed, 4), Effort::FULL, MOST_MOVES, WINNING_SCORE)
    }

    /// How many of its moves a review marks. The review sees one pair more than the player did.
    pub fn marked(&self) -> usize {
        Reviewer::run(&self.document).expect("the game has moves").mistakes.len()
    }
}

impl MatchGame {
    fn play(queue: Vec<Entry>, effort: Effort, most_moves: usize, winning_score: u64) -> Self {
        let mut document = Document::default();
        document.queue = queue;
        let (mut moves, mut best) = (0, 0);
        while moves < most_moves && best < winning_score {
            let mut seen = document.clone();
            seen.queue.truncate(moves + PAIRS_SEEN);
            // The coach refuses a game that is lost.
            let Ok(situation) = Situation::new(&seen) else { break };
            let placement = Coach::advise(&situation, effort).best().placement;
            best = best.max(situation.turn(placement).trace.score());
            if let Entry::Pair(_, unplayed) = &mut document.queue[moves] {
                *unplayed = Some(placement);
            }
            moves += 1;
        }
        Self { score: best as u32, moves, document }
    }
}

/// A game of so many `moves`, up to 256, that a hasty search plays without losing.
pub fn hasty_game(moves: usize) -> Document {
    let play = |seed| {
        let queue = (seed..).flat_map(|seed| queue::esports(seed, 4)).take(moves).collect();
        MatchGame::play(queue, HASTY, moves, u64::MAX)
    };
    (0..).map(play).find(|game| game.moves == moves).expect("some seed is survived").document
}

/// An empty board has the furthest to look.
fn first_move() -> Vec<Part> {
    let mut document = Document::default();
    document.queue = queue::esports(0, 4);
    let part = |index| -> Part {
        let situation = Situation::new(&document).expect("the game is a usual one");
        Box::new(move || {
            let tally = Coach::part(&situation, index, 2).run();
            Advice::new(&situation, &[tally]).best().expected.into()
        })
    };
    (0..2).map(part).collect()
}

fn review(game: Document) -> Vec<Part> {
    vec![Box::new(move || {
        let review = Reviewer::run(&game).expect("the game has moves");
        review.mistakes.iter().map(|it| it.number as u64).sum()
    })]
}
