//! The coach's match, and workloads for the coach.
//!
//! A game deals the four-colour eSports queue of a seed onto an empty board. The coach sees the
//! pair in hand and the next one. The result is the score of the game's best chain.

use popomino_core::Job;
use popomino_core::chain::search::coach::{Advice, Base, Form, Style};
use popomino_core::chain::{Color, Document, Entry, Turn};
use popomino_core::internal::chain::esports_in;
use popomino_core::internal::coach::{Coach, Effort, Reviewer, Situation};
use wasm_bindgen::prelude::*;

use crate::workload::{Prepared, Workload};

const MOST_MOVES: usize = 50;
const WINNING_SCORE: u32 = 80_000;
const PAIRS_SEEN: usize = 2;
/// Splits are counted over this many moves.
const OPENING_MOVES: usize = 14;
/// A player with this effort leaves a review something to find.
const HASTY: Effort = Effort { samples: 1, width: 2, pairs: 4 };

pub const WORKLOADS: &[Workload] = &[
    Workload::new("coach/first-move", 1, first_move),
    Workload::new("coach/review-40", 1, || review(hasty_game(40))),
    Workload::new("coach/review-200", 1, || review(hasty_game(200))),
];

/// One game of the match, played out.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct MatchGame {
    /// Of its best chain.
    pub score: u32,
    pub moves: usize,
    /// The length of its longest chain.
    pub steps: usize,
    /// How many pairs of its opening were split, out of how many.
    pub splits: usize,
    pub opening: usize,
    /// The move after which the form first stood.
    pub formed: Option<usize>,
    /// How many steps of the form stood when the last move was made.
    #[wasm_bindgen(js_name = formSteps)]
    pub form_steps: usize,
    /// What the coach expected of each move.
    forecasts: Vec<u32>,
    style: Style,
    document: Document,
}

#[wasm_bindgen]
impl MatchGame {
    /// With a target, the game ends at the first chain of that length.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, form: &str, target: Option<usize>) -> Self {
        let style = Style::new(Form::named(form), target);
        let is_won = |game: &Self| match target {
            Some(target) => game.steps >= target,
            None => game.score >= WINNING_SCORE,
        };
        Self::play(dealt(seed), style, Effort::FULL, |game| {
            game.moves == MOST_MOVES || is_won(game)
        })
    }

    pub fn forecasts(&self) -> Vec<u32> {
        self.forecasts.clone()
    }

    /// To open it in the page.
    pub fn code(&self) -> String {
        self.document.to_code()
    }

    /// How many of its moves a review marks. The review sees one pair more than the player did.
    pub fn marked(&self) -> usize {
        Reviewer::run(&self.document, self.style).expect("the game has moves").mistakes.len()
    }
}

impl MatchGame {
    fn play(
        queue: Vec<Entry>,
        style: Style,
        effort: Effort,
        is_over: impl Fn(&Self) -> bool,
    ) -> Self {
        let mut game = Self { style, ..Self::default() };
        game.document.queue = queue;
        while !is_over(&game) {
            let mut seen = game.document.clone();
            seen.queue.truncate(game.moves + PAIRS_SEEN);
            // The coach refuses a game that is lost.
            let Ok(situation) = Situation::new(&seen, style) else { break };
            let best = Coach::advise(&situation, effort).best();
            if let Entry::Pair(_, unplayed) = &mut game.document.queue[game.moves] {
                *unplayed = Some(best.placement);
            }
            game.forecasts.push(best.expected);
            game.record(&situation.turn(best.placement));
        }
        game
    }

    fn record(&mut self, Turn { landed, trace, .. }: &Turn) {
        self.moves += 1;
        self.score = self.score.max(trace.score() as u32);
        self.steps = self.steps.max(trace.steps.len());
        if self.moves <= OPENING_MOVES {
            let is_split =
                matches!(landed[..], [one, other] if one.x != other.x && one.y != other.y);
            self.splits += usize::from(is_split);
            self.opening += 1;
        }
        let standing = |target| {
            let base = Base::on(&trace.start, Style::new(self.style.form, target))?;
            (Some(base.form) == self.style.form && base.missing.is_empty()).then_some(base.steps)
        };
        let one_fewer = self.style.target.map(|target| target - 1);
        self.form_steps = standing(self.style.target).or_else(|| standing(one_fewer)).unwrap_or(0);
        self.formed = self.formed.or((self.form_steps > 0).then_some(self.moves));
    }
}

/// A game of so many `moves`, up to 256, that a hasty search plays without losing.
pub fn hasty_game(moves: usize) -> Document {
    let play = |seed| {
        let queue = (seed..).flat_map(dealt).take(moves).collect();
        MatchGame::play(queue, Style::default(), HASTY, |game| game.moves == moves)
    };
    (0..).map(play).find(|game| game.moves == moves).expect("some seed is survived").document
}

/// An empty board has the furthest to look.
fn first_move() -> Prepared {
    let mut document = Document::default();
    document.queue = dealt(0);
    let situation = Situation::new(&document, Style::default()).expect("the game is a usual one");
    Prepared::in_parts(2, move |part| {
        let tally = Coach::part(&situation, part, 2).run();
        Advice::new(&situation, &[tally]).best().expected.into()
    })
}

fn review(game: Document) -> Prepared {
    Prepared::whole(move || {
        let review = Reviewer::run(&game, Style::default()).expect("the game has moves");
        review.mistakes.iter().map(|it| it.number as u64).sum()
    })
}

/// The colours' names settle the coach's ties, so the published matches need them in this order.
fn dealt(seed: u32) -> Vec<Entry> {
    esports_in(seed, &Color::ALL[..4])
}
