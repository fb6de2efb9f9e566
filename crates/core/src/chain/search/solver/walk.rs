//! The depth-first walk over moves. It keeps its own stack, so that it can pause anywhere.

use std::fmt::Debug;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::outlook::{Census, Outlook};
use super::solutions::{Solution, Solutions, Wanted};
use crate::chain::search::engine::Engine;
use crate::chain::search::meter::Meter;
use crate::chain::search::placements::{Placements, code_of};
use crate::chain::{Cell, Entry, Goal, Placement};

/// What the tables of all parts may take together.
const TABLE_BYTES: usize = 192 << 20;
/// Before the last pair a state is quickly searched again, so only a table that stays in the
/// processor's cache pays.
const CACHED_STATES: usize = 7_000;
/// The parts share out the positions that this many pairs lead to.
const PAIRS_BEFORE_SPLIT: usize = 2;

/// What a walk is for, and which part of the search it is.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    pub goal: Goal,
    pub pop: usize,
    /// What the moves before its start have carried toward the goal.
    pub carried: u16,
    pub wanted: Wanted,
    pub part: usize,
    pub parts: usize,
}

/// All that the rest of a search depends on, beside the turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct State<P> {
    position: P,
    carried: u16,
}

/// One entry of the queue.
#[derive(Debug)]
struct Stage<P> {
    entry: Entry,
    /// The pieces of this entry and those after it.
    coming: Census,
    pairs_left: usize,
    /// How many solutions follow each state that this turn has begun in. Different orders of
    /// moves often meet in one.
    known: FxHashMap<State<P>, u64>,
    most_known: usize,
}

impl<P> Stage<P> {
    /// For the first entry of `rest`, with `room` for so many known states.
    fn new(rest: &[Entry], room: usize) -> Self {
        let (entry, pairs_left) = (rest[0].clone(), pairs_in(rest));
        let most_known = match entry {
            Entry::Drop { .. } => 0,
            Entry::Pair(..) if pairs_left == 1 => room.min(CACHED_STATES),
            Entry::Pair(..) => room,
        };
        let (coming, known) = (Census::of_queue(rest), FxHashMap::default());
        Self { entry, coming, pairs_left, known, most_known }
    }
}

/// A state, and the moves still to try from it.
#[derive(Debug)]
struct Frame<P> {
    state: State<P>,
    untried: Placements,
    all: Placements,
    /// The other moves pop nothing, so they need no chain run.
    firing: Placements,
    trying: u8,
    solutions: u64,
}

#[derive(Debug)]
pub struct Walk<E: Engine> {
    engine: E,
    task: Task,
    /// The turn at which states are shared out. Solutions that end sooner are the first part's.
    split: usize,
    stages: Vec<Stage<E::Position>>,
    stack: Vec<Frame<E::Position>>,
    found: Solutions,
    /// Moves and steps of chains since the last pause.
    work: u64,
}

impl<E: Engine> Walk<E> {
    pub fn new(engine: E, position: E::Position, queue: &[Entry], task: Task) -> Self {
        let pairs = pairs_in(queue);
        // A hash map has up to twice the room that it needs, and more while it grows.
        let entry_bytes = 3 * size_of::<(State<E::Position>, u64)>() + engine.heap_size();
        let room = TABLE_BYTES / task.parts / pairs.max(1) / entry_bytes;
        let stages = Vec::from_iter((0..queue.len()).map(|turn| Stage::new(&queue[turn..], room)));
        let split = stages.iter().position(|stage| stage.pairs_left + PAIRS_BEFORE_SPLIT == pairs);
        let (split, found) = (split.unwrap_or(usize::MAX), Solutions::default());
        let mut walk = Self { engine, task, split, stages, stack: Vec::new(), found, work: 0 };
        let state = State { position, carried: task.carried };
        if !walk.stages.is_empty() && !walk.is_hopeless(&state, 0) {
            walk.enter(state);
        }
        walk
    }

    /// Tries one move, or leaves a state that has none left.
    #[inline]
    fn advance(&mut self) {
        let turn = self.stack.len() - 1;
        let frame = &mut self.stack[turn];
        let Some(placement) = frame.untried.next() else { return self.leave() };
        let mut position = frame.state.position.clone();
        frame.trying = land(&self.engine, &mut position, &self.stages[turn].entry, placement);
        let mut meter = Meter::new(self.task.goal.target, frame.state.carried);
        if frame.firing.contains(placement) {
            self.engine.fire(&mut position, |step| meter.observe(step));
        }
        self.work += 1 + meter.steps as u64;

        if self.is_solved(&position, &meter) {
            self.record();
        } else if turn + 1 < self.stages.len() && !self.engine.is_dead(&position) {
            let state = State { position, carried: meter.carried };
            // Without a pop, the board and the queue together hold no more or less than before.
            if meter.steps == 0 || !self.is_hopeless(&state, turn + 1) {
                self.visit(state);
            }
        }
    }

    #[inline]
    fn is_solved(&self, position: &E::Position, meter: &Meter) -> bool {
        let is_cleared = |pieces| self.engine.lacks(position, pieces);
        meter.is_met() && self.task.goal.clear.is_none_or(is_cleared)
    }

    fn is_hopeless(&self, state: &State<E::Position>, turn: usize) -> bool {
        let on_board = Census::from_fn(|pieces| self.engine.count(&state.position, pieces));
        let Task { goal, pop, .. } = self.task;
        Outlook::new(on_board, &self.stages[turn].coming, pop, state.carried).is_hopeless(&goal)
    }

    /// Goes on from `state`, unless it is another part's or its answer is known.
    #[inline]
    fn visit(&mut self, state: State<E::Position>) {
        let turn = self.stack.len();
        if turn == self.split && owner(&state, self.task.parts) != self.task.part {
            return;
        }
        match self.stages[turn].known.get(&state) {
            Some(0) => {}
            Some(&solutions) if self.is_list_full() => self.credit(solutions),
            _ => self.enter(state),
        }
    }

    #[inline]
    fn enter(&mut self, state: State<E::Position>) {
        let turn = self.stack.len();
        let (position, stage) = (&state.position, &self.stages[turn]);
        let (mut all, mut firing) = (Placements::ONE, Placements::ALL);
        if let Entry::Pair(pair, _) = stage.entry {
            all = self.engine.reachable(position).distinct_for(pair);
            // Only the first board can hold groups that have yet to pop.
            if turn > 0 {
                firing = self.engine.may_fire(position, pair);
            }
            let idle = Meter::new(self.task.goal.target, state.carried);
            if stage.pairs_left == 1 && !self.is_solved(position, &idle) {
                all = all & firing;
            }
        }
        self.stack.push(Frame { state, untried: all, all, firing, trying: 0, solutions: 0 });
    }

    #[inline]
    fn leave(&mut self) {
        let Some(Frame { state, solutions, .. }) = self.stack.pop() else { return };
        let stage = &mut self.stages[self.stack.len()];
        if stage.most_known > 0 {
            // States mostly come again soon, so the old ones are no great loss.
            if stage.known.len() >= stage.most_known {
                stage.known.clear();
            }
            stage.known.insert(state, solutions);
        }
        self.credit(solutions);
    }

    fn record(&mut self) {
        if self.stack.len() <= self.split && self.task.part != 0 {
            return;
        }
        self.credit(1);
        if !self.is_list_full() {
            self.found.listed.push(Solution::new(self.stack.iter().map(|frame| frame.trying)));
        }
        if self.is_list_full() && self.task.wanted != Wanted::All {
            self.stack.clear();
            self.found.count = self.found.listed.len() as u64;
        }
    }

    fn credit(&mut self, solutions: u64) {
        let total =
            self.stack.last_mut().map_or(&mut self.found.count, |frame| &mut frame.solutions);
        *total = total.saturating_add(solutions);
    }

    fn is_list_full(&self) -> bool {
        self.found.listed.len() >= self.task.wanted.most_listed()
    }
}

pub fn pairs_in(queue: &[Entry]) -> usize {
    queue.iter().filter(|entry| matches!(entry, Entry::Pair(..))).count()
}

fn owner(state: &impl std::hash::Hash, parts: usize) -> usize {
    (FxBuildHasher.hash_one(state) % parts as u64) as usize
}

/// Lands `entry`, and gives the move's code in a [`Solution`].
#[inline]
fn land<E: Engine>(
    engine: &E,
    position: &mut E::Position,
    entry: &Entry,
    placement: Placement,
) -> u8 {
    match entry {
        Entry::Pair(pair, _) => {
            engine.place(position, *pair, placement);
            code_of(placement)
        }
        Entry::Drop { counts, hard } => {
            let cell = Cell::dropped(*hard);
            for (column, &count) in counts.iter().enumerate() {
                (0..count).for_each(|_| engine.stack(position, column, cell));
            }
            Solution::DROP
        }
    }
}

/// A walk on any engine, as a [`Job`](crate::Job) that can be boxed.
pub trait AnyWalk: Debug {
    fn step(&mut self, budget: u64) -> bool;
    fn progress(&self) -> f64;
    fn finish(self: Box<Self>) -> Solutions;
}

impl<E: Engine> AnyWalk for Walk<E> {
    fn step(&mut self, budget: u64) -> bool {
        let most_work = budget.saturating_mul(1000) / self.engine.cost();
        self.work = 0;
        while !self.stack.is_empty() && self.work <= most_work {
            self.advance();
        }
        self.stack.is_empty()
    }

    fn progress(&self) -> f64 {
        // The last frame has no move in hand, which is as if it had just ended one.
        self.stack.iter().rfold(1.0, |share_of_move, frame| {
            let begun = f64::from(frame.all.len() - frame.untried.len());
            (begun - 1.0 + share_of_move).max(0.0) / f64::from(frame.all.len().max(1))
        })
    }

    fn finish(mut self: Box<Self>) -> Solutions {
        while let Some(frame) = self.stack.pop() {
            self.credit(frame.solutions);
        }
        self.found
    }
}
