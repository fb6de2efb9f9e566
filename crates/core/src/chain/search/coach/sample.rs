//! One guess at the queue, searched to its end, and what it says of each first move.

use super::beam::{Beam, Chain, Node};
use super::deal::Deal;
use super::guide::TARGET_WORTH;
use super::situation::Situation;
use crate::chain::Placement;

/// Past this many pairs the beam has settled on a first move, so a narrow one will do.
const WIDE_PAIRS: usize = 12;
const NARROW_WIDTH: usize = 6;

/// A first move that falls out of the beam is credited with a share of the best chain: the first
/// share if it fell out at once, rising to the second if it lasted to the end of the wide beam.
const CREDIT: (f64, f64) = (0.35, 0.8);

/// Each pair that a chain waits for costs this share of it, once the board has so many pieces.
const DELAY: f64 = 0.01;
const DELAY_FROM: usize = 60;
/// A board grows crowded between these numbers of pieces, and each pair then costs more.
const CROWDED: (usize, usize) = (62, 74);
const CROWDED_DELAY: f64 = 0.015;
/// A chain that needs guessed pairs loses this share on a crowded board.
const CROWDED_DOUBT: f64 = 0.12;
/// It loses this share where the visible pairs can fire a chain that is large, by these scores.
const LARGE_DOUBT: f64 = 0.15;
const LARGE: (usize, usize) = (80_000, 115_000);

/// Each pair that a chain waits for leaves this share of it: for a short target, and for a long one.
const HASTE: (f64, f64) = (0.9, 0.97);
/// The search ends once no later chain could be worth this share of the best.
const WORTH_WAITING_FOR: f64 = 0.9;

/// The chain that a first move leads to, less what may go wrong on the way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospect {
    pub worth: f64,
    pub steps: f64,
}

impl Prospect {
    fn of(chain: Chain, trust: f64) -> Self {
        Self { worth: chain.worth, steps: chain.steps as f64 }.scaled(trust)
    }

    /// A chain's score grows about as the square of its length.
    pub fn scaled(self, share: f64) -> Self {
        Self { worth: self.worth * share, steps: self.steps * share.sqrt() }
    }

    fn raise_to(&mut self, other: Self) {
        if other.worth > self.worth {
            *self = other;
        }
    }
}

#[derive(Clone, Debug)]
pub struct Sample {
    /// How many pairs have been played.
    played: usize,
    /// Whether no later chain is worth waiting for.
    is_settled: bool,
    /// The share of its score that a chain fired now counts for.
    trust: f64,
    /// For each first move, the best chain that it has led to.
    found: Vec<Prospect>,
    /// For each first move, how many pairs it has stayed in the beam.
    lasted: Vec<usize>,
    /// The best chain of all, and how many pairs came before the one that fired it.
    best: (Prospect, usize),
    /// That chain as it is, with nothing taken off.
    pub chain: Chain,
}

impl Sample {
    /// Starts `beam` from what the pair in hand leaves, by each of the first `moves`.
    pub fn start(situation: &Situation, moves: &[Placement], beam: &mut Beam) -> Self {
        let play = |&placement| beam.play(situation.field, &situation.visible[0], placement);
        let firsts = Vec::from_iter(moves.iter().map(play));
        let open = firsts.iter().enumerate().filter(|(_, first)| first.is_open);
        beam.nodes = open.map(|(origin, first)| Node::new(first.field, origin)).collect();
        Self {
            is_settled: false,
            played: 1,
            trust: 1.0,
            found: firsts.iter().map(|first| Prospect::of(first.chain, 1.0)).collect(),
            lasted: vec![0; firsts.len()],
            best: Default::default(),
            chain: Chain::default(),
        }
    }

    pub fn is_done(&self, queue: &[Deal]) -> bool {
        self.is_settled || self.played >= queue.len()
    }

    /// Whether it has played the visible pairs, and none of its guess.
    pub fn is_about_to_guess(&self, situation: &Situation) -> bool {
        self.played == situation.visible.len()
    }

    /// Plays the next pair of `queue`, and says how many boards that made.
    pub fn advance(
        &mut self,
        queue: &[Deal],
        beam: &mut Beam,
        situation: &Situation,
        full_width: usize,
    ) -> usize {
        let played = self.played;
        each_bit(beam.origins()).for_each(|origin| self.lasted[origin] = played);
        self.trust *= self.trust_in_next_pair(situation);
        self.played += 1;
        let width = match played {
            _ if self.is_done(queue) => 0,
            ..WIDE_PAIRS => full_width,
            _ => NARROW_WIDTH,
        };
        let boards = beam.advance(&queue[played..=played], width, |origins, chain| {
            let prospect = Prospect::of(chain, self.trust);
            each_bit(origins).for_each(|origin| self.found[origin].raise_to(prospect));
            if prospect.worth > self.best.0.worth {
                (self.best, self.chain) = ((prospect, played), chain);
            }
        });
        self.is_settled = situation.guide.style.target.is_some()
            && self.trust * TARGET_WORTH < WORTH_WAITING_FOR * self.best.0.worth;
        boards
    }

    /// What is left of a chain's worth for waiting on one more pair. A beam knows its guess, so
    /// without this it would always wait for a longer chain, and die waiting.
    fn trust_in_next_pair(&self, situation: &Situation) -> f64 {
        let pieces = situation.field.occupied().len();
        let crowding = share_of(CROWDED, pieces);
        let delay = if pieces + 2 * self.played >= DELAY_FROM { DELAY } else { 0.0 };
        let haste = match situation.guide.style {
            style if style.is_short() => HASTE.0,
            style if style.target.is_some() => HASTE.1,
            _ => 1.0,
        };
        let trust = (1.0 - delay - CROWDED_DELAY * crowding) * haste;
        if !self.is_about_to_guess(situation) {
            return trust;
        }
        let certain = self.found.iter().map(|found| found.worth as usize).max().unwrap_or(0);
        trust * (1.0 - CROWDED_DOUBT * crowding) * (1.0 - LARGE_DOUBT * share_of(LARGE, certain))
    }

    /// What each first move is worth by this guess.
    pub fn prospects(&self) -> impl Iterator<Item = Prospect> {
        let (best, fired_after) = self.best;
        let race = (0, fired_after.clamp(1, WIDE_PAIRS));
        self.found.iter().copied().zip(&self.lasted).map(move |(mut prospect, &lasted)| {
            if lasted > 0 {
                prospect.raise_to(best.scaled(between(CREDIT, share_of(race, lasted))));
            }
            prospect
        })
    }
}

/// How far `number` is through a range, from 0 to 1.
fn share_of((from, to): (usize, usize), number: usize) -> f64 {
    (number.clamp(from, to) - from) as f64 / (to - from) as f64
}

fn between((from, to): (f64, f64), share: f64) -> f64 {
    from + (to - from) * share
}

fn each_bit(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
