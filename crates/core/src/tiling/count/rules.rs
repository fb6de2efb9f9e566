//! Moves as arithmetic on a few machine words.
//!
//! A state is all that matters about a partial tiling. Its first `W` words are a window on the
//! positions from the first open one on, with a bit set where covered. The rest count the pieces
//! used. A move is a state too, and making it is an addition.

use super::moves::{Move, Moves};
use super::pockets::Pockets;
use super::stock::{Stock, add_at};
use crate::tiling::cells::ones;

pub(super) type State<const N: usize> = [u64; N];

/// Up to 64 moves, which are tested all at once.
#[derive(Debug)]
pub(super) struct Group<const N: usize> {
    pub moves: Vec<State<N>>,
    starts: Vec<u64>,
    /// By word of the state.
    tables: [Vec<Table>; N],
}

/// For each value of one byte of a word, the moves that it does not collide with.
#[derive(Debug)]
struct Table {
    shift: usize,
    clear_of: [u64; 256],
}

impl<const N: usize> Group<N> {
    /// `exclusive` has the bits that a state and a move cannot share.
    fn new(moves: Vec<State<N>>, starts: Vec<u64>, exclusive: &State<N>) -> Self {
        let users_of = |bit: usize| {
            let uses = |step: &State<N>| (step[bit / 64] & exclusive[bit / 64]) >> (bit % 64) & 1;
            moves.iter().enumerate().map(|(index, step)| uses(step) << index).sum::<u64>()
        };
        let mut tables = [const { Vec::new() }; N];
        for byte in 0..8 * N {
            let users: [u64; 8] = std::array::from_fn(|bit| users_of(8 * byte + bit));
            if users != [0; 8] {
                let mut table = [u64::MAX; 256];
                for value in 1..table.len() {
                    let lowest = value.trailing_zeros() as usize;
                    table[value] = table[value & (value - 1)] & !users[lowest];
                }
                tables[byte / 8].push(Table { shift: byte % 8 * 8, clear_of: table });
            }
        }
        Self { moves, starts, tables }
    }

    /// A bit for each move that covers `position` and fits `state`.
    #[inline(always)]
    fn fitting(&self, position: usize, state: &State<N>) -> u64 {
        let mut fitting = self.starts[position];
        for (word, tables) in state.iter().zip(&self.tables) {
            for Table { shift, clear_of } in tables {
                fitting &= clear_of[usize::from((word >> shift) as u8)];
            }
        }
        fitting
    }
}

#[derive(Debug)]
pub(super) struct Rules<const W: usize, const N: usize> {
    pub groups: Vec<Group<N>>,
    guards: State<N>,
    /// The bits that are all set once there is nothing left to lay but gaps.
    only_gaps: Option<State<N>>,
    stock: Stock,
    walls: Vec<[u64; W]>,
    pockets: Option<Pockets>,
}

impl<const W: usize, const N: usize> Rules<W, N> {
    pub fn new(moves: &Moves, stock: Stock) -> Self {
        let exclusive = Self::state(u64::MAX, &stock.singles);
        let group = |(steps, starts): (&[Move], &Vec<u64>)| {
            let steps = steps.iter().map(|step| Self::encode(step, &stock));
            Group::new(steps.collect(), starts.clone(), &exclusive)
        };
        Self {
            groups: moves.list.chunks(64).zip(&moves.starts).map(group).collect(),
            guards: Self::state(0, &stock.guards),
            only_gaps: stock.ends_in_gaps.then(|| Self::state(0, &stock.used_up)),
            stock,
            walls: walls(&moves.open),
            pockets: Pockets::new(moves.smallest_piece, moves.scan.stride),
        }
    }

    /// The first open position, with nothing laid. `None` if there is nothing to lay.
    pub fn start(&self) -> Option<(usize, State<N>)> {
        let mut state = Self::state(0, &self.stock.start);
        Some((self.advance(0, &mut state)?, state))
    }

    fn state(window: u64, counts: &[u64]) -> State<N> {
        let mut state = [0; N];
        state[..W].fill(window);
        state[W..W + counts.len()].copy_from_slice(counts);
        state
    }

    fn encode(step: &Move, stock: &Stock) -> State<N> {
        let mut state = [0; N];
        step.offsets.iter().for_each(|&offset| add_at(&mut state, offset, 1));
        for bit in step.kinds.iter().filter_map(|&kind| stock.fields[kind]) {
            add_at(&mut state[W..], bit, 1);
        }
        state
    }

    #[inline]
    pub fn step(&self, index: usize) -> &State<N> {
        &self.groups[index / 64].moves[index % 64]
    }

    /// The state after a fitting move, unless it takes more copies than there are, or the room
    /// of those that are needed.
    #[inline]
    pub fn make(&self, state: &State<N>, step: &State<N>) -> Option<State<N>> {
        let next: State<N> = std::array::from_fn(|word| state[word] + step[word]);
        let is_in_stock = (W..N).all(|word| next[word] & self.guards[word] == 0);
        (is_in_stock && self.stock.can_meet_quotas(&next[W..])).then_some(next)
    }

    /// Slides the window on to the first open position and gives it. `None` if the tiling is whole.
    #[inline]
    pub fn advance(&self, mut position: usize, state: &mut State<N>) -> Option<usize> {
        let is_full = |full: &State<N>| (W..N).all(|word| full[word] & !state[word] == 0);
        if self.only_gaps.as_ref().is_some_and(is_full) {
            return None;
        }
        loop {
            let covered = state[0].trailing_ones().min(63) as usize;
            position += covered;
            let walls = self.walls.get(position)?;
            for word in 0..W {
                let incoming =
                    if word + 1 < W { state[word + 1] << 1 << (63 - covered) } else { 0 };
                state[word] = state[word] >> covered | incoming | walls[word];
            }
            if state[0] & 1 == 0 {
                return Some(position);
            }
        }
    }

    /// A bit for each move of `group` that covers `position`, fits `state` and leaves no pocket.
    #[inline(always)]
    pub fn worth_making(&self, group: &Group<N>, position: usize, state: &State<N>) -> u64 {
        let fitting = group.fitting(position, state);
        let Some(pockets) = self.pockets else { return fitting };
        // No branch depends on a move's fate, which a processor could not foresee.
        let mut faulty = 0;
        for index in ones(fitting) {
            faulty |= u64::from(pockets.are_in(state[0] | group.moves[index][0])) << index;
        }
        fitting ^ faulty
    }

    /// Whether any move fits. A state that has none is not worth storing.
    #[inline]
    pub fn can_go_on(&self, position: usize, state: &State<N>) -> bool {
        self.groups.iter().any(|group| group.fitting(position, state) != 0)
    }
}

/// For each position, the window of those from there on that are not `open`.
pub(super) fn walls<const W: usize>(open: &[bool]) -> Vec<[u64; W]> {
    let mut window = [u64::MAX; W];
    let mut windows = vec![window; open.len()];
    for (position, &is_open) in open.iter().enumerate().rev() {
        let mut carry = u64::from(!is_open);
        for word in &mut window {
            (*word, carry) = (*word << 1 | carry, *word >> 63);
        }
        windows[position] = window;
    }
    windows
}
