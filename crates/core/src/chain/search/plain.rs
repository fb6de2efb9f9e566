//! Searching on the plain engine, for the boards and rules that the SIMD one does not take.

use super::engine::{Engine, Pop};
use super::placements::Placements;
use crate::Point;
use crate::chain::{Board, Cell, Entry, Group, Pair, Pieces, Placement, Rules, Step, Trace};

const NANOSECONDS_PER_CELL: u64 = 40;

#[derive(Debug)]
pub(super) struct Plain {
    rules: Rules,
    cells: usize,
}

impl Plain {
    /// An engine for boards of the size of `board`.
    pub fn new(board: &Board, rules: &Rules) -> Self {
        Self { rules: rules.clone(), cells: board.width() * board.height() }
    }

    /// Looks only as far as the pop size, so it costs the same on any board.
    fn pops_at(&self, board: &Board, start: Point) -> bool {
        let mut group = vec![start];
        let mut visited = 0;
        while visited < group.len() && group.len() < self.rules.pop() {
            for next in board.grid().neighbors(group[visited]) {
                if board[next] == board[start] && !group.contains(&next) {
                    group.push(next);
                }
            }
            visited += 1;
        }
        group.len() >= self.rules.pop()
    }
}

impl Engine for Plain {
    type Position = Board;
    type Pop = Step;

    fn reachable(&mut self, board: &Board) -> Placements {
        Placements::reachable_on(board)
    }

    fn may_fire(&self, board: &Board, pair: Pair) -> Placements {
        let mut board = board.clone();
        let placements = Placement::all(board.width());
        let fires = |&placement: &Placement| {
            let landed = Entry::Pair(pair, Some(placement)).land_on(&mut board);
            let fires = landed.iter().any(|&point| self.pops_at(&board, point));
            landed.into_iter().for_each(|point| board[point] = Cell::Empty);
            fires
        };
        placements.filter(fires).collect()
    }

    fn place(&self, board: &mut Board, pair: Pair, placement: Placement) {
        Entry::Pair(pair, Some(placement)).land_on(board);
    }

    fn stack(&self, board: &mut Board, column: usize, cell: Cell) {
        board.stack(column, cell);
    }

    fn fire(&self, board: &mut Board, observe: impl FnMut(&Step)) {
        let trace = Trace::new(board.clone(), &self.rules);
        trace.steps.iter().for_each(observe);
        board.clone_from(trace.end());
    }

    fn is_dead(&self, board: &Board) -> bool {
        board.is_dead(&self.rules)
    }

    fn count(&self, board: &Board, pieces: Pieces) -> usize {
        count(board, pieces)
    }

    fn cost(&self) -> u64 {
        self.cells as u64 * NANOSECONDS_PER_CELL
    }

    fn heap_size(&self) -> usize {
        self.cells * size_of::<Cell>()
    }
}

/// How many of `pieces` are on `board`.
pub(super) fn count(board: &Board, pieces: Pieces) -> usize {
    board.grid().rows().flatten().filter(|&&cell| pieces.includes(cell)).count()
}

impl Pop for Step {
    fn colors(&self) -> u16 {
        Group::colors_of(&self.groups)
    }

    fn removed(&self, pieces: Pieces) -> usize {
        let nuisance = if pieces.includes(Cell::Nuisance) { self.cleared.len() } else { 0 };
        nuisance + self.group_sizes(pieces).sum::<usize>()
    }

    fn group_sizes(&self, pieces: Pieces) -> impl Iterator<Item = usize> {
        let is_counted = move |group: &&Group| pieces.includes(Cell::Color(group.color));
        self.groups.iter().filter(is_counted).map(|group| group.cells.len())
    }
}
