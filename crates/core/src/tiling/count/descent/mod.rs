//! Goes through the counter's states depth first, and remembers where each one leads. It meets no
//! state that a count would not, and has a tiling in hand whenever it reaches the end.

mod every;
mod indexer;
mod outlook;
mod strand;
mod symmetric;

use std::fmt::Debug;

use rustc_hash::FxHashMap;

pub(in crate::tiling) use self::every::Every;
pub use self::indexer::Indexer;
use self::outlook::Outlook;
pub(in crate::tiling) use self::symmetric::Symmetric;
use super::dive::Level;
use super::moves::Moves;
use super::rules::{Rules, State, Stock};
use crate::tiling::catalog::{DEAD, Edge, Node, TILED};
use crate::tiling::method::Effort;
use crate::tiling::problem::Problem;

const MOVES_AT_ONCE: Effort = 512;
/// A dead end that shows itself within fewer forks is quicker to find again than to store.
const FORKS_WORTH_STORING: u64 = 3;

/// A move, by its index, made at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    position: u16,
    index: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    /// To stop at each tiling. Only dead ends are remembered, and forgotten when memory is short.
    Visit,
    /// To draw the graph of the states that lead to a tiling.
    Chart,
}

#[derive(Debug)]
enum Reached {
    Nothing,
    Tiling(Vec<Step>),
    /// With the graph and its root, if that was the aim.
    End(Vec<Edge<Step>>, Node),
    /// The graph does not fit in memory.
    Limit,
}

/// A descent, whatever the size of its states.
trait Descending: Debug + Send {
    fn work(&mut self, effort: &mut Effort) -> Reached;
    fn progress(&self) -> f64;
}

/// A descent with the smallest states that will do, which keeps them within `memory` bytes.
fn start(problem: &Problem, moves: Moves, aim: Aim, memory: usize) -> Box<dyn Descending> {
    match (moves.span().div_ceil(64), Stock::new(problem).words()) {
        (..=1, ..=1) => Box::new(Descent::<1, 2>::new(problem, moves, aim, memory)),
        (..=2, ..=1) => Box::new(Descent::<2, 3>::new(problem, moves, aim, memory)),
        (..=8, ..=4) => Box::new(Descent::<8, 12>::new(problem, moves, aim, memory)),
        _ => Box::new(Descent::<65, 166>::new(problem, moves, aim, memory)),
    }
}

/// About what it takes to make a problem's moves and start on them.
fn effort_to_start(problem: &Problem) -> Effort {
    let forms: usize = problem.kinds.iter().map(|kind| kind.forms.len()).sum();
    (20_000 + 10 * forms * problem.cells.len()) as Effort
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
    rules: Rules<W, N>,
    outlook: Option<Outlook>,
    aim: Aim,
    path: Vec<Fork<N>>,
    forks: u64,
    /// By first open position.
    known: Vec<FxHashMap<State<N>, Node>>,
    known_bytes: usize,
    memory: usize,
    edges: Vec<Edge<Step>>,
    /// What the first state leads to, once the path is empty.
    root: Node,
}

impl<const W: usize, const N: usize> Descent<W, N> {
    /// With a table's control byte and its spare eighth.
    const ENTRY_BYTES: usize = (size_of::<(State<N>, Node)>() + 1) * 8 / 7;

    fn new(problem: &Problem, moves: Moves, aim: Aim, memory: usize) -> Self {
        let mut descent = Self {
            outlook: Outlook::new(problem, &moves),
            known: vec![FxHashMap::default(); moves.scan.length],
            rules: Rules::new(moves, &Stock::new(problem)),
            aim,
            path: Vec::new(),
            forks: 0,
            known_bytes: 0,
            memory,
            edges: Vec::new(),
            root: DEAD,
        };
        let mut state = descent.rules.start;
        match descent.rules.advance(0, &mut state) {
            Some(position) => {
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
    fn go_on(&mut self, mut fork: Fork<N>, effort: &mut Effort) -> bool {
        let (mut made, mut is_tiled) = (0, false);
        while made < MOVES_AT_ONCE && !is_tiled {
            made += 1;
            let Some(index) = fork.level.next_move(&self.rules) else {
                let node = fork.node;
                self.remember(fork);
                let Some(earlier) = self.path.pop() else {
                    self.root = node;
                    *effort += made * self.effort_of_move();
                    return false;
                };
                fork = earlier;
                self.lead(&mut fork, node);
                continue;
            };
            fork.index = index;
            match self.outcome(&fork.level, index) {
                Outcome::Known(node) => {
                    self.lead(&mut fork, node);
                    is_tiled = node == TILED && self.aim == Aim::Visit;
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
    fn remember(&mut self, Fork { level, node, forks_before, .. }: Fork<N>) {
        let is_worth_storing = match node {
            DEAD => self.forks - forks_before >= FORKS_WORTH_STORING,
            _ => self.aim == Aim::Chart,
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
    fn lead(&mut self, fork: &mut Fork<N>, rest: Node) {
        match self.aim {
            _ if rest == DEAD => {}
            Aim::Visit => fork.node = TILED,
            Aim::Chart => {
                let edge = Edge { label: fork.step(), rest, others: fork.node };
                fork.node = edge.add_to(&mut self.edges);
            }
        }
    }

    fn end(&mut self) -> Reached {
        let root = std::mem::replace(&mut self.root, DEAD);
        // With no cell to cover, the one tiling took no move.
        if root == TILED && self.forks == 0 && self.aim == Aim::Visit {
            return Reached::Tiling(Vec::new());
        }
        Reached::End(std::mem::take(&mut self.edges), root)
    }

    fn is_short_of_memory(&self) -> bool {
        self.known_bytes + self.edges.capacity() * size_of::<Edge<Step>>() > self.memory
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

impl<const N: usize> Fork<N> {
    fn step(&self) -> Step {
        Step { position: self.level.position as u16, index: self.index as u16 }
    }
}

impl<const W: usize, const N: usize> Descending for Descent<W, N> {
    fn work(&mut self, effort: &mut Effort) -> Reached {
        if self.is_short_of_memory() {
            match self.aim {
                Aim::Visit => self.forget(),
                Aim::Chart => return Reached::Limit,
            }
        }
        let Some(last) = self.path.pop() else { return self.end() };
        if self.go_on(last, effort) {
            return Reached::Tiling(self.path.iter().map(Fork::step).collect());
        }
        Reached::Nothing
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
