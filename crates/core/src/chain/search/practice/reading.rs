//! Boards whose chain is to be read, and not played.

use serde::Serialize;

use super::anatomy::{COLORS, Lighting, Steps};
use super::games::{Game, is_compact};
use crate::chain::search::simd::{Bits, Field};
use crate::chain::{Cell, Document};
use crate::{Job, Point, Random};

const MICROSECONDS_PER_GAME: u64 = 3_000;
/// A longer chain seldom fits in the board, unless few pieces go to waste.
const LONGEST_WITHOUT_LUCK: usize = 10;
/// One answer in this many is from the lower half.
const SHORT_ONE_IN: usize = 4;

/// A board and its trigger.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ChainReading"))]
#[non_exhaustive]
pub struct Reading {
    /// The CODE of the board, which is at rest.
    pub code: String,
    /// The letter of the trigger, which is one piece.
    pub color: char,
    /// Where it lands, from 0.
    pub column: usize,
    /// The length of the chain.
    pub chains: usize,
}

/// Makes a [`Reading`]. Its board is built for the longest chain that may be asked, and then has
/// two neighbours swapped or one piece changed to break it, so its size does not give the answer.
#[derive(Debug)]
pub struct ReadingMaker {
    longest: usize,
    chains: usize,
    random: Random,
    made: Option<Reading>,
}

impl ReadingMaker {
    /// For a chain of up to `longest` steps, which is kept within 2 to 12.
    pub fn new(longest: usize, seed: u64) -> Self {
        let (longest, mut random) = (longest.clamp(2, 12), Random::new(seed));
        let half = longest / 2;
        let chains = match random.below(SHORT_ONE_IN) {
            0 => 1 + random.below(half),
            _ => longest - random.below(longest - half),
        };
        Self { longest, chains, random, made: None }
    }

    fn attempt(&mut self) -> Option<Reading> {
        let mut game = Game::new(self.longest, &mut self.random);
        if self.longest > LONGEST_WITHOUT_LUCK {
            game.luck = 2;
        }
        let Lighting { lit, color, column, .. } =
            game.chains().map(|(_, it)| it).find(|it| is_compact(it.lit.occupied()))?;
        let mut boards =
            if self.chains == self.longest { vec![lit] } else { near_misses(lit, self.chains) };
        self.random.shuffle(&mut boards);
        let resting = boards.into_iter().find_map(|lit| {
            let (mut resting, mut spent) = (lit, lit);
            let has_trigger =
                resting.unstack(column) == Some(color) && resting.popping().is_empty();
            (has_trigger && spent.fire() == self.chains).then_some(resting)
        })?;
        let code = Document::new(resting.to_board()).to_code();
        Some(Reading { code, color: color.letter(), column, chains: self.chains })
    }
}

/// `lit` with a piece of the step after the first `kept` recoloured, or swapped with a neighbour.
fn near_misses(lit: Field, kept: usize) -> Vec<Field> {
    let (board, mut misses) = (lit.to_board(), Vec::new());
    let changed = |changes: &[(Point, Cell)]| {
        let mut changed = board.clone();
        changes.iter().for_each(|&(point, cell)| changed[point] = cell);
        Field::of(&changed)
    };
    for point in Steps::of(lit).0[kept].points() {
        misses.extend(COLORS.iter().map(|&color| changed(&[(point, Cell::Color(color))])));
        for other in (Bits::at(point).around() & lit.occupied()).points() {
            misses.push(changed(&[(point, board[other]), (other, board[point])]));
        }
    }
    misses
}

impl Job for ReadingMaker {
    /// `None` if it was stopped early.
    type Output = Option<Reading>;

    fn step(&mut self, budget: u64) -> bool {
        if self.made.is_none() {
            self.made = (0..=budget / MICROSECONDS_PER_GAME).find_map(|_| self.attempt());
        }
        self.made.is_some()
    }

    fn progress(&self) -> f64 {
        f64::from(self.made.is_some())
    }

    fn finish(self) -> Option<Reading> {
        self.made
    }
}
