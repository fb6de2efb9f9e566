//! The coach's match, and workloads for the coach.
//!
//! A game deals the four-colour eSports queue of a seed onto an empty board. The coach sees the
//! pair in hand and the next one. The result is the score of the game's best chain.

use popomino_core::Job;
use popomino_core::chain::search::coach::{Advice, Coach, Effort, Review, Reviewer, Situation};
use popomino_core::chain::{Document, Entry, queue};
use wasm_bindgen::prelude::*;

use crate::{Part, Workload};

const MOST_MOVES: usize = 50;
const WINNING_SCORE: u64 = 80_000;
const PAIRS_SEEN: usize = 2;

pub const WORKLOADS: &[Workload] = &[
    Workload { name: "coach/first-move", items: 1, prepare: first_move },
    Workload { name: "coach/review", items: 1, prepare: review_a_game },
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
        Self::play(seed, Effort::FULL)
    }

    /// How many of its moves a review marks. The review sees one pair more than the player did.
    pub fn marked(&self) -> usize {
        review(&self.document, 0, 1).mistakes.len()
    }
}

impl MatchGame {
    fn play(seed: u32, effort: Effort) -> Self {
        let mut document = Document::default();
        document.queue = queue::esports(seed, 4);
        let (mut moves, mut best) = (0, 0);
        while moves < MOST_MOVES && best < WINNING_SCORE {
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

fn review(game: &Document, index: usize, parts: usize) -> Review {
    Reviewer::part(game, index, parts).expect("the game has moves").run()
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

/// A hasty search plays it, so that there is something to find.
fn review_a_game() -> Vec<Part> {
    let game = MatchGame::play(0, Effort { samples: 1, width: 2, pairs: 4 }).document;
    let part = |index| -> Part {
        let game = game.clone();
        Box::new(move || review(&game, index, 2).mistakes.iter().map(|it| it.number as u64).sum())
    };
    (0..2).map(part).collect()
}
