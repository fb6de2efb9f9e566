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

/// Carries out a [`Check`].
#[derive(Debug)]
pub struct Examination(State);

#[derive(Debug)]
enum State {
    /// Replaying the game is work too, so it is left to the thread that takes the job.
    Waiting(Box<Document>, Check),
    Open(Box<Case>),
    Done(Finding),
}

impl Examination {
    pub fn new(game: &Document, check: Check) -> Self {
        Self(State::Waiting(Box::new(game.clone()), check))
    }
}

impl Job for Examination {
    type Output = Finding;

    fn step(&mut self, budget: u64) -> bool {
        if let State::Waiting(game, check) = &self.0 {
            let case = Case::new(game, *check).map(Box::new);
            self.0 = case.map_or(State::Done(Finding::Sound), State::Open);
        } else if let State::Open(case) = &mut self.0
            && let Some(finding) = case.step(budget)
        {
            self.0 = State::Done(finding);
        }
        matches!(self.0, State::Done(_))
    }

    fn progress(&self) -> f64 {
        match &self.0 {
            State::Waiting(..) => 0.0,
            State::Open(case) if case.line.is_empty() => case.searches[0].progress() / 2.0,
            State::Open(_) => 0.5,
            State::Done(_) => 1.0,
        }
    }

    fn finish(self) -> Finding {
        if let State::Done(finding) = self.0 { finding } else { Finding::Sound }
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
    /// One for the next move of `line`, or two that weigh its first move and `played`.
    searches: Vec<Coach>,
    /// The coach's moves, from the one in place of `played`.
    line: Vec<Placement>,
    evident: Option<Reason>,
    lost: f64,
}

impl Case {
    /// `None` where the coach has nothing to say against the move.
    fn new(game: &Document, check: Check) -> Option<Self> {
        let mut moves: Vec<Placement> = game.moves().take(check.number).collect::<Option<_>>()?;
        let played = moves.pop()?;
        let mut document = game.clone();
        document.set_moves(&moves);
        let situation = Situation::new(&document, check.style).ok()?;
        if is_well_fired(&situation, played) {
            return None;
        }
        let effort = if check.test == Test::Screen { QUICK } else { Effort::FULL };
        let (searches, line) = (vec![Coach::new(&situation, effort)], Vec::new());
        Some(Self { check, document, situation, played, searches, line, evident: None, lost: 0.0 })
    }

    /// Like the methods below, it gives the finding once there is one, and else leaves searches to
    /// go on with.
    fn step(&mut self, budget: u64) -> Option<Finding> {
        if !self.searches.iter_mut().all(|search| search.step(budget)) {
            return None;
        }
        if let [better, played] = &self.searches[..] {
            self.lost = better.mean_steps() - played.mean_steps();
            return self.weigh(better.guesses_done());
        }
        self.line.push(self.searches[0].choice());
        if let [better] = self.line[..] { self.compare_with(better) } else { self.play_on() }
    }

    /// Sets the move against `better`, over guesses that no other search of this move has.
    fn compare_with(&mut self, better: Placement) -> Option<Finding> {
        let situation = &self.situation;
        let [turn, better_turn] = [self.played, better].map(|placement| situation.turn(placement));
        if turn.trace.start == better_turn.trace.start {
            return Some(Finding::Sound);
        }
        self.evident = Reason::evident(situation, self.played, better);
        let first = Effort::FULL.samples * if self.check.test == Test::Screen { 1 } else { 2 };
        let has_fired = turn.trace.steps.len() > LONGEST_TIDYING;
        let pairs = if has_fired { PAIRS_AFTER_FIRING } else { COMPARISON.pairs };
        let effort = Effort { pairs, ..COMPARISON };
        let alone = |placement| Coach::weighing(situation, &[placement], effort, first..first + 1);
        self.searches = vec![alone(better), alone(self.played)];
        None
    }

    /// The two moves are weighed a guess at a time.
    fn weigh(&mut self, guesses: usize) -> Option<Finding> {
        let Self { check: Check { number, test, .. }, evident, lost, .. } = *self;
        let is_far_short = (LEAST_LOSS - lost) * guesses as f64 > CLEARING_MARGIN;
        let is_cleared = test == Test::Screen && evident.is_none() && is_far_short;
        if guesses < COMPARISON.samples && !is_cleared {
            self.searches.iter_mut().for_each(Coach::add_guess);
            None
        } else if lost < LEAST_LOSS && evident.is_none() {
            Some(Finding::Sound)
        } else if test == Test::Screen {
            let is_fatal = evident == Some(Reason::Fatal);
            Some(Finding::Suspect(Suspect { number, is_fatal, lost }))
        } else {
            self.play_on()
        }
    }

    /// It is a mistake, and the coach plays on from its own move.
    fn play_on(&mut self) -> Option<Finding> {
        let mut document = self.document.clone();
        let moves = self.document.moves().flatten().chain(self.line.iter().copied());
        document.set_moves(&moves.collect::<Vec<_>>());
        if self.line.len() < LINE_LENGTH
            && let Ok(next) = Situation::new(&document, self.check.style)
        {
            self.searches = vec![Coach::new(&next, SEQUEL)];
            return None;
        }
        Some(Finding::Mistake(Mistake {
            number: self.check.number,
            reason: Reason::of(&self.situation, self.played, self.line[0]),
            lost: self.lost.round() as usize,
            line: self.line.iter().map(Placement::to_string).collect(),
        }))
    }
}
