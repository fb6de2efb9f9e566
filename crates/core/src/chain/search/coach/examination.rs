//! Whether one move was a mistake.
//!
//! The search is noisy, so a move is not marked for differing from the coach's. Each of the two
//! gets a beam to itself over the same guesses, and the move must fall well short in two tests.

use serde::{Deserialize, Serialize};

use super::guide::{LONGEST_TIDYING, Style};
use super::job::{Coach, Effort};
use super::reason::{Reason, is_well_fired};
use super::situation::Situation;
use crate::Job;
use crate::chain::{Document, Placement};

const QUICK: Effort = Effort { samples: 4, width: 6, pairs: 10 };
/// Given many more pairs, a beam that knows them all mends almost anything.
const COMPARISON: Effort = Effort { samples: 8, width: 12, pairs: 7 };
/// For the moves that follow the coach's own in its line.
const SEQUEL: Effort = Effort { samples: 4, width: 24, ..Effort::FULL };
/// A chain that is fired early loses what it would have grown to, which takes longer to see.
const PAIRS_AFTER_FIRING: usize = 14;
/// A move is marked if it costs this many steps.
const LEAST_LOSS: f64 = 1.2;
/// Screening ends once the guesses so far are together this many steps short of that loss.
const CLEARING_MARGIN: f64 = 2.4;
const LINE_LENGTH: usize = 3;

/// One test of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MoveCheck"))]
pub struct Check {
    /// The number of the move, from 1.
    pub number: usize,
    pub test: Test,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MoveTest"))]
pub enum Test {
    /// Against a quick search's choice.
    Screen,
    /// Against the full search's, over fresh guesses.
    Confirm,
}

/// How a move came out of a test.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MoveFinding"))]
pub enum Finding {
    Sound,
    Suspect(Suspect),
    Mistake(Mistake),
}

/// A move that fell short when it was screened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SuspectMove"))]
pub struct Suspect {
    pub(super) number: usize,
    pub(super) is_fatal: bool,
    pub(super) lost: f64,
}

/// A move that lost much.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Mistake {
    /// The number of the move, from 1.
    pub number: usize,
    /// What is wrong with it.
    pub reason: Reason,
    /// About how many steps shorter the best chain of the next few pairs is for it.
    pub lost: usize,
    /// The names of the moves that the coach would have played in its place, and after that.
    pub line: Vec<String>,
}

#[derive(Debug)]
enum Stage {
    /// A search takes memory, so none is set up before its turn.
    Waiting,
    /// A search looks for a better move.
    Seek(Box<Coach>),
    /// That move and the one played are weighed, a guess at a time.
    Compare(Box<[Coach; 2]>),
    /// It is a mistake, and the coach plays on from its own move.
    PlayOn(Box<Coach>),
    Done(Finding),
}

/// Carries out a [`Check`].
#[derive(Debug)]
pub struct Examination {
    game: Document,
    check: Check,
    case: Option<Case>,
    stage: Stage,
}

impl Examination {
    pub fn new(game: &Document, check: Check) -> Self {
        Self { game: game.clone(), check, case: None, stage: Stage::Waiting }
    }
}

impl Job for Examination {
    type Output = Finding;

    fn step(&mut self, budget: u64) -> bool {
        let has_ended = match &mut self.stage {
            Stage::Waiting => {
                self.case = Case::new(&self.game, self.check);
                true
            }
            Stage::Seek(search) | Stage::PlayOn(search) => search.step(budget),
            Stage::Compare(searches) => searches.iter_mut().all(|search| search.step(budget)),
            Stage::Done(_) => return true,
        };
        if has_ended {
            let ended = std::mem::replace(&mut self.stage, Stage::Done(Finding::Sound));
            if let Some(case) = &mut self.case {
                self.stage = case.after(ended);
            }
        }
        matches!(self.stage, Stage::Done(_))
    }

    fn progress(&self) -> f64 {
        match &self.stage {
            Stage::Waiting => 0.0,
            Stage::Seek(search) => search.progress() / 2.0,
            Stage::Compare(_) | Stage::PlayOn(_) => 0.5,
            Stage::Done(_) => 1.0,
        }
    }

    fn finish(self) -> Finding {
        match self.stage {
            Stage::Done(finding) => finding,
            _ => Finding::Sound,
        }
    }
}

/// A move, and what is known against it.
#[derive(Debug)]
struct Case {
    check: Check,
    /// Played up to the move.
    document: Document,
    situation: Situation,
    played: Placement,
    /// The coach's moves, from the one in place of `played`.
    line: Vec<Placement>,
    is_fatal: bool,
    /// Whether it is a mistake whatever it costs.
    is_evident: bool,
    lost: f64,
}

impl Case {
    /// `None` where the coach would have had nothing to say.
    fn new(game: &Document, check: Check) -> Option<Self> {
        let mut moves: Vec<Placement> = game.moves().take(check.number).collect::<Option<_>>()?;
        let played = moves.pop()?;
        let mut document = game.clone();
        document.set_moves(&moves);
        let situation = Situation::new(&document, check.style).ok()?;
        let line = Vec::new();
        Some(Self {
            check,
            document,
            situation,
            played,
            line,
            is_fatal: false,
            is_evident: false,
            lost: 0.0,
        })
    }

    /// Takes in what a stage has found, and gives the next.
    fn after(&mut self, ended: Stage) -> Stage {
        match ended {
            Stage::Waiting if is_well_fired(&self.situation, self.played) => {
                Stage::Done(Finding::Sound)
            }
            Stage::Waiting => {
                let effort = if self.check.test == Test::Screen { QUICK } else { Effort::FULL };
                Stage::Seek(Box::new(Coach::new(&self.situation, effort)))
            }
            Stage::Seek(search) => self.compare_with(search.choice()),
            Stage::Compare(searches) => self.weigh(searches),
            Stage::PlayOn(search) => {
                self.line.push(search.choice());
                self.play_on()
            }
            Stage::Done(_) => ended,
        }
    }

    /// Sets the move against `better`, over guesses that no other search of this move has.
    fn compare_with(&mut self, better: Placement) -> Stage {
        let situation = &self.situation;
        let [turn, better_turn] = [self.played, better].map(|placement| situation.turn(placement));
        if turn.trace.start == better_turn.trace.start {
            return Stage::Done(Finding::Sound);
        }
        self.line = vec![better];
        self.is_fatal = situation.is_fatal(self.played, better);
        self.is_evident =
            self.is_fatal || Reason::against_style(situation, self.played, better).is_some();
        let first = Effort::FULL.samples * if self.check.test == Test::Screen { 1 } else { 2 };
        let has_fired = turn.trace.steps.len() > LONGEST_TIDYING;
        let pairs = if has_fired { PAIRS_AFTER_FIRING } else { COMPARISON.pairs };
        let effort = Effort { pairs, ..COMPARISON };
        let alone = |placement| Coach::weighing(situation, &[placement], effort, first..first + 1);
        Stage::Compare(Box::new([better, self.played].map(alone)))
    }

    fn weigh(&mut self, mut searches: Box<[Coach; 2]>) -> Stage {
        let [better, played] = &*searches;
        let guesses = better.guesses_done();
        self.lost = better.mean_steps() - played.mean_steps();
        let Self { check: Check { number, test, .. }, is_fatal, is_evident, lost, .. } = *self;
        let is_far_short = (LEAST_LOSS - lost) * guesses as f64 > CLEARING_MARGIN;
        let is_cleared = test == Test::Screen && !is_evident && is_far_short;
        if guesses < COMPARISON.samples && !is_cleared {
            searches.iter_mut().for_each(Coach::add_guess);
            Stage::Compare(searches)
        } else if lost < LEAST_LOSS && !is_evident {
            Stage::Done(Finding::Sound)
        } else if test == Test::Screen {
            Stage::Done(Finding::Suspect(Suspect { number, is_fatal, lost }))
        } else {
            self.play_on()
        }
    }

    fn play_on(&self) -> Stage {
        let mut document = self.document.clone();
        let moves = self.document.moves().flatten().chain(self.line.iter().copied());
        document.set_moves(&moves.collect::<Vec<_>>());
        match Situation::new(&document, self.check.style) {
            Ok(next) if self.line.len() < LINE_LENGTH => {
                Stage::PlayOn(Box::new(Coach::new(&next, SEQUEL)))
            }
            _ => Stage::Done(Finding::Mistake(Mistake {
                number: self.check.number,
                reason: Reason::of(&self.situation, self.played, self.line[0]),
                lost: self.lost.round() as usize,
                line: self.line.iter().map(Placement::to_string).collect(),
            })),
        }
    }
}
