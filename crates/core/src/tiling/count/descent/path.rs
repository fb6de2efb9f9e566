//! One descent. With no chart to draw it stops at each tiling, and remembers only dead ends.

use std::fmt::Debug;

use rustc_hash::FxHashMap;

use super::outlook::Outlook;
use crate::tiling::catalog::{Chart, DEAD, Edge, Node, TILED};
use crate::tiling::count::level::Level;
use crate::tiling::count::moves::Moves;
use crate::tiling::count::rules::{Rules, State};
use crate::tiling::count::stock::Stock;
use crate::tiling::forms::Tiling;
use crate::tiling::method::Effort;
use crate::tiling::problem::Problem;

const MOVES_AT_ONCE: Effort = 512;
/// A dead end that shows itself within fewer forks is quicker to find again than to store.
const FORKS_WORTH_STORING: u64 = 3;

pub(super) enum Reached {
    Nothing,
    Tiling(Tiling),
    /// With the root of what was added to the chart.
    End(Node),
    /// The states of the chart do not fit in memory.
    Limit,
}

/// A descent, whatever the size of its states.
pub(super) trait Descending: Debug + Send {
    /// It must be given the same `chart` every time.
    fn work(&mut self, chart: Option<&mut Chart>, effort: &mut Effort) -> Reached;
    fn progress(&self) -> f64;
}

/// A descent with the smallest states that will do, which keeps them within `memory` bytes.
pub(super) fn start(problem: Problem, moves: Moves, memory: usize) -> Box<dyn Descending> {
    let stock = Stock::new(&problem);
    match (moves.span().div_ceil(64), stock.start.len()) {
        (..=1, ..=1) => Box::new(Descent::<1, 2>::new(problem, moves, stock, memory)),
        (..=2, ..=1) => Box::new(Descent::<2, 3>::new(problem, moves, stock, memory)),
        (..=8, ..=4) => Box::new(Descent::<8, 12>::new(problem, moves, stock, memory)),
        _ => Box::new(Descent::<65, 166>::new(problem, moves, stock, memory)),
    }
}

#[derive(Debug)]
struct Fork<const N: usize> {
    level: Level<N>,
    /// The move being followed.
    index: usize,
    /// What the moves before it have led to.
    node: Node,
    forks_before: u64,
}

/// What a move leads to.
enum Outcome<const N: usize> {
    Known(Node),
    Open(Level<N>),
}

#[derive(Debug)]
struct Descent<const W: usize, const N: usize> {
    problem: Problem,
    moves: Moves,
    rules: Rules<W, N>,
    outlook: Option<Outlook>,
    path: Vec<Fork<N>>,
    forks: u64,
    /// By first open position.
    known: Vec<FxHashMap<State<N>, Node>>,
    known_bytes: usize,
    memory: usize,
    /// What the first state leads to, once the path is empty.
    root: Node,
}

impl<const W: usize, const N: usize> Descent<W, N> {
    /// With a table's control byte and its spare eighth.
    const ENTRY_BYTES: usize = (size_of::<(State<N>, Node)>() + 1) * 8 / 7;

    fn new(problem: Problem, moves: Moves, stock: Stock, memory: usize) -> Self {
        let mut descent = Self {
            outlook: Outlook::new(&problem, &moves),
            known: vec![FxHashMap::default(); moves.scan.length],
            rules: Rules::new(&moves, stock),
            problem,
            moves,
            path: Vec::new(),
            forks: 0,
            known_bytes: 0,
            memory,
            root: DEAD,
        };
        match descent.rules.start() {
            Some((position, state)) => {
                let first = Level::new(&descent.rules, position, state).map(|it| descent.fork(it));
                descent.path.extend(first);
            }
            None => descent.root = TILED,
        }
        descent
    }

    #[inline(always)]
    fn fork(&mut self, level: Level<N>) -> Fork<N> {
        self.forks += 1;
        Fork { level, index: 0, node: DEAD, forks_before: self.forks - 1 }
    }

    /// Goes on from the last fork, which is kept out of the path so that it can stay in registers.
    /// Says whether it has stopped at a tiling.
    fn go_on(
        &mut self,
        mut fork: Fork<N>,
        mut chart: Option<&mut Chart>,
        effort: &mut Effort,
    ) -> bool {
        let (mut made, mut is_tiled) = (0, false);
        while made < MOVES_AT_ONCE && !is_tiled {
            made += 1;
            let Some(index) = fork.level.next_move(&self.rules) else {
                let node = fork.node;
                self.remember(fork, chart.is_some());
                let Some(earlier) = self.path.pop() else {
                    self.root = node;
                    *effort += made * self.effort_of_move();
                    return false;
                };
                fork = earlier;
                self.lead(&mut fork, node, &mut chart);
                continue;
            };
            fork.index = index;
            match self.outcome(&fork.level, index) {
                Outcome::Known(node) => {
                    self.lead(&mut fork, node, &mut chart);
                    is_tiled = node == TILED && chart.is_none();
                }
                Outcome::Open(level) => {
                    let next = self.fork(level);
                    self.path.push(std::mem::replace(&mut fork, next));
                }
            }
        }
        self.path.push(fork);
        *effort += made * self.effort_of_move();
        is_tiled
    }

    #[inline(always)]
    fn outcome(&self, from: &Level<N>, index: usize) -> Outcome<N> {
        let Some(mut next) = self.rules.make(&from.state, self.rules.step(index)) else {
            return Outcome::Known(DEAD);
        };
        let Some(position) = self.rules.advance(from.position, &mut next) else {
            return Outcome::Known(TILED);
        };
        let is_blocked = |outlook: &Outlook| !outlook.is_clear(position, &next[..W]);
        match Level::new(&self.rules, position, next) {
            Some(level) if !self.outlook.as_ref().is_some_and(is_blocked) => self.known[position]
                .get(&next)
                .map_or(Outcome::Open(level), |&node| Outcome::Known(node)),
            _ => Outcome::Known(DEAD),
        }
    }

    #[inline(always)]
    fn remember(&mut self, Fork { level, node, forks_before, .. }: Fork<N>, is_charting: bool) {
        let is_worth_storing = match node {
            DEAD => self.forks - forks_before >= FORKS_WORTH_STORING,
            _ => is_charting,
        };
        if is_worth_storing {
            let known = &mut self.known[level.position];
            let before = known.capacity();
            known.insert(level.state, node);
            self.known_bytes += (known.capacity() - before) * Self::ENTRY_BYTES;
        }
    }

    /// Notes that the move which `fork` follows leads to `rest`.
    #[inline(always)]
    fn lead(&self, fork: &mut Fork<N>, rest: Node, chart: &mut Option<&mut Chart>) {
        match chart {
            _ if rest == DEAD => {}
            None => fork.node = TILED,
            Some(chart) => {
                let spot = self.moves.spot(fork.index, fork.level.position);
                fork.node = chart.add(Edge { spot, rest, others: fork.node });
            }
        }
    }

    /// Forgets the largest tables, until half of the memory is free.
    fn forget(&mut self) {
        while self.known_bytes > self.memory / 2 {
            let Some(largest) = self.known.iter_mut().max_by_key(|it| it.capacity()) else { break };
            self.known_bytes -= std::mem::take(largest).capacity() * Self::ENTRY_BYTES;
        }
    }

    fn effort_of_move(&self) -> Effort {
        let look = self.outlook.as_ref().map_or(0, Outlook::effort);
        (8 * N + 4 * self.rules.groups.len() + look / 3) as Effort
    }
}

impl<const W: usize, const N: usize> Descending for Descent<W, N> {
    fn work(&mut self, chart: Option<&mut Chart>, effort: &mut Effort) -> Reached {
        if self.known_bytes > self.memory {
            if chart.is_some() {
                return Reached::Limit;
            }
            self.forget();
        }
        let Some(last) = self.path.pop() else {
            return match std::mem::replace(&mut self.root, DEAD) {
                // With no cell to cover, the one tiling took no move.
                TILED if self.forks == 0 && chart.is_none() => Reached::Tiling(Tiling::new()),
                root => Reached::End(root),
            };
        };
        if !self.go_on(last, chart, effort) {
            return Reached::Nothing;
        }
        let made = self.path.iter().map(|fork| (fork.index, fork.level.position));
        Reached::Tiling(self.moves.pieces(&self.problem, made))
    }

    /// Takes the moves of a fork to have equally much behind them.
    fn progress(&self) -> f64 {
        let within = |share: f64, fork: &Fork<N>| {
            let (made, all) = fork.level.moves_made(&self.rules);
            ((made as f64 - 1.0 + share) / all.max(1) as f64).max(0.0)
        };
        self.path.iter().take(16).rev().fold(0.0, within)
    }
}
