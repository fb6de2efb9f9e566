//! Whether one move was a mistake.
//!
//! The search is noisy, so a move is not marked for differing from the coach's. Each of the two
//! gets a beam to itself over the same guesses, and the move must fall well short twice: against a
//! quick search's choice, and then over fresh guesses against the full search's.

use super::beam::LONGEST_TIDYING;
use super::job::{Coach, Effort};
use super::reason::Reason;
use super::review::Mistake;
use super::situation::Situation;
use crate::Job;
use crate::chain::{Document, Placement};

const QUICK: Effort = Effort { samples: 4, width: 16, pairs: 12 };
/// Given many more pairs, a beam that knows them all mends almost anything.
const COMPARISON: Effort = Effort { samples: 8, width: 12, pairs: 7 };
/// A chain that is fired early loses what it would have grown to, which takes longer to see.
const PAIRS_AFTER_FIRING: usize = 14;
/// A move is marked if it costs this many steps.
const LEAST_LOSS: f64 = 1.2;
const LINE_LENGTH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// A quick search looks for a better move.
    Glance,
    /// The move is compared with that one.
    Suspect,
    /// The full search looks for a better move.
    Ponder,
    /// The move is compared with that one.
    Confirm,
    /// It is a mistake, and the coach plays on from its own move.
    PlayOn,
}

#[derive(Debug)]
pub struct Examination {
    /// Played up to the move.
    document: Document,
    situation: Situation,
    played: Placement,
    stage: Stage,
    /// Those of this stage: one for a better move, or two to compare it with the one played.
    searches: Vec<Coach>,
    /// The coach's moves, from the one in place of `played`.
    line: Vec<Placement>,
    lost: f64,
}

impl Examination {
    /// Of the move `number`, counted from 1. `None` where the coach would have had nothing to say.
    pub fn new(game: &Document, number: usize) -> Option<Self> {
        let mut moves: Vec<Placement> = game.moves().take(number).collect::<Option<_>>()?;
        let played = moves.pop()?;
        let mut document = game.clone();
        document.set_moves(&moves);
        let situation = Situation::new(&document).ok()?;
        let searches = vec![Coach::new(&situation, QUICK)];
        let (stage, line) = (Stage::Glance, Vec::new());
        Some(Self { document, situation, played, stage, searches, line, lost: 0.0 })
    }

    /// As [`Job::step`].
    pub fn step(&mut self, budget: u64) -> bool {
        if !self.searches.iter_mut().all(|search| search.step(budget)) {
            return false;
        }
        self.searches = self.next_searches();
        self.searches.is_empty()
    }

    pub fn finish(self) -> Option<Mistake> {
        (self.stage == Stage::PlayOn).then(|| Mistake {
            number: self.document.moves().flatten().count() + 1,
            reason: self.reason(),
            lost: self.lost.round() as usize,
            line: self.line.iter().map(Placement::to_string).collect(),
        })
    }

    /// Takes in what this stage has found, and starts the next. No searches end the examination.
    fn next_searches(&mut self) -> Vec<Coach> {
        if let [better, played] = &self.searches[..] {
            self.lost = better.mean_steps() - played.mean_steps();
        }
        match self.stage {
            Stage::Glance => self.compare(Stage::Suspect, 1),
            Stage::Ponder => self.compare(Stage::Confirm, 2),
            Stage::Suspect | Stage::Confirm if !self.falls_short() => Vec::new(),
            Stage::Suspect => {
                self.stage = Stage::Ponder;
                vec![Coach::new(&self.situation, Effort::FULL)]
            }
            Stage::Confirm => {
                self.stage = Stage::PlayOn;
                self.play_on()
            }
            Stage::PlayOn => {
                self.line.push(self.searches[0].advice().best().placement);
                self.play_on()
            }
        }
    }

    /// Sets the move against the one just found, over guesses that no other `round` has.
    fn compare(&mut self, stage: Stage, round: usize) -> Vec<Coach> {
        let better = self.searches[0].advice().best().placement;
        (self.stage, self.line) = (stage, vec![better]);
        let board_after = |placement| self.situation.turn(placement).trace.start;
        if board_after(better) == board_after(self.played) {
            return Vec::new();
        }
        let first = round * Effort::FULL.samples;
        let has_fired = self.situation.turn(self.played).trace.steps.len() > LONGEST_TIDYING;
        let pairs = if has_fired { PAIRS_AFTER_FIRING } else { COMPARISON.pairs };
        let alone = |placement| {
            let samples = first..first + COMPARISON.samples;
            Coach::weighing(&self.situation, &[placement], Effort { pairs, ..COMPARISON }, samples)
        };
        vec![alone(better), alone(self.played)]
    }

    fn falls_short(&self) -> bool {
        self.lost >= LEAST_LOSS || self.reason() == Reason::Fatal
    }

    fn reason(&self) -> Reason {
        Reason::of(&self.situation, self.played, self.line[0])
    }

    fn play_on(&self) -> Vec<Coach> {
        let mut document = self.document.clone();
        let moves = self.document.moves().flatten().chain(self.line.iter().copied());
        document.set_moves(&moves.collect::<Vec<_>>());
        match Situation::new(&document) {
            Ok(next) if self.line.len() < LINE_LENGTH => vec![Coach::new(&next, Effort::FULL)],
            _ => Vec::new(),
        }
    }
}
