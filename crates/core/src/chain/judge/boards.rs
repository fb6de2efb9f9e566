//! Boards to try a program on.
//!
//! A board of random colours seldom chains more than thrice, and a mistake shows only if it changes
//! the chain's length. So most boards are built backwards, a step at a time: groups are pushed into
//! a board such that they alone pop, which leaves the board as it was. Every piece of such a chain
//! matters, wherever it lies.

use itertools::Itertools;

use super::{COLUMNS, ROWS, Trap, column, empty, trace};
use crate::chain::trace::popping_groups;
use crate::chain::{Board, Cell, Color, Rules};
use crate::{Point, Random};

/// How often a step is tried before the chain is left as it is.
const TRIES: usize = 150;
/// How often the longest chains take back their latest steps, to try others.
const RETREATS: usize = 40;
const POP: usize = 4;

/// An endless series of boards that the judge could give, the plainest first.
pub fn boards(seed: u64) -> impl Iterator<Item = Board> {
    let mut maker = Maker { random: Random::new(seed), colors: Vec::new() };
    let full = Color::ALL.map(|color| {
        let mut board = empty();
        board.grid().points().for_each(|point| board[point] = Cell::Color(color));
        board
    });
    let plain = [empty()].into_iter().chain(Trap::ALL.map(Trap::board)).chain(full);
    plain.chain((0..).map(move |number| maker.board(number)))
}

/// What the steps of a chain are made of.
#[derive(Clone, Copy)]
struct Recipe {
    steps: usize,
    most_groups: usize,
    largest_group: usize,
}

impl Recipe {
    const LONGEST: Self = Self { steps: COLUMNS * ROWS / POP, most_groups: 1, largest_group: POP };
}

struct Maker {
    random: Random,
    /// Those of the board in the making.
    colors: Vec<Color>,
}

impl Maker {
    fn board(&mut self, number: usize) -> Board {
        self.colors = Color::ALL.to_vec();
        self.random.shuffle(&mut self.colors);
        // The longest chains are slow to make, so they are rare. The other kinds take turns.
        if number % 100 == 20 {
            return self.longest();
        }
        if number % 8 == 1 {
            return self.edged();
        }
        let count = self.between(2, 6);
        self.colors.truncate(count);
        let steps = self.between(1, 6);
        let short = Recipe { steps, ..Recipe::LONGEST };
        let recipe = match number % 8 {
            0 => return self.scattered(),
            2 => Recipe::LONGEST,
            3 => Recipe { most_groups: 6, ..short },
            4 => Recipe { largest_group: 30, ..short },
            5 => Recipe { most_groups: 2, largest_group: 7, ..Recipe::LONGEST },
            _ => short,
        };
        let has_rubble = number % 8 > 5 || self.random.below(3) == 0;
        let end = if has_rubble { self.topped_up(empty()) } else { empty() };
        let board = self.chain(end, recipe);
        if self.random.below(3) == 0 { self.topped_up(board) } else { board }
    }

    /// Random colours, in smaller or larger patches. One colour may flood the rest.
    fn scattered(&mut self) -> Board {
        let extra = self.between(0, 2) * self.colors.len();
        self.colors.extend(vec![self.colors[0]; extra]);
        let patchiness = self.random.below(4);
        let mut board = empty();
        for (x, height) in self.heights().into_iter().enumerate() {
            let mut cell = self.cell();
            for _ in 0..height {
                if self.random.below(4) >= patchiness {
                    cell = self.cell();
                }
                board.stack(x, cell);
            }
        }
        board
    }

    /// A full board on which one group pops, in a corner or along an edge.
    fn edged(&mut self) -> Board {
        let own_color = self.colors.pop().map_or(Cell::Empty, Cell::Color);
        let mut board = self.topped_up_with(empty(), [4 * ROWS; COLUMNS]);
        let (width, height) = [(POP, 1), (1, POP), (2, 2)][self.random.below(3)];
        let mut place = |last: usize| [0, last, self.between(0, last)][self.random.below(3)];
        let (left, top) = (place(COLUMNS - width), place(ROWS - height));
        for index in 0..POP {
            board[Point::new(left + index % width, top + index / width)] = own_color;
        }
        board.settle();
        board
    }

    /// `board` under more pieces, none of which pops at first.
    fn topped_up(&mut self, board: Board) -> Board {
        let heights = self.heights();
        self.topped_up_with(board, heights)
    }

    fn topped_up_with(&mut self, mut board: Board, tries: [usize; COLUMNS]) -> Board {
        let popping = popping_cells(&board);
        for (x, tries) in tries.into_iter().enumerate() {
            for _ in 0..tries {
                let Some(top) = board.stack(x, self.cell()) else { break };
                if popping_cells(&board) != popping {
                    board[top] = Cell::Empty;
                }
            }
        }
        board
    }

    /// A chain that fills the board, or nearly.
    fn longest(&mut self) -> Board {
        let mut best = trace(&self.chain(empty(), Recipe::LONGEST));
        for _ in 0..RETREATS {
            let kept = best.before(self.between(1, 6).min(best.steps.len())).clone();
            let rival = trace(&self.chain(kept, Recipe::LONGEST));
            if rival.steps.len() >= best.steps.len() {
                best = rival;
            }
        }
        best.start
    }

    /// A board whose chain ends in `board`.
    fn chain(&mut self, mut board: Board, recipe: Recipe) -> Board {
        for _ in 0..recipe.steps {
            match (0..TRIES).find_map(|_| self.step_before(&board, recipe)) {
                Some(earlier) => board = earlier,
                None => break,
            }
        }
        board
    }

    fn step_before(&mut self, board: &Board, recipe: Recipe) -> Option<Board> {
        let mut pushed = empty();
        for _ in 0..self.between(1, recipe.most_groups) {
            let size = self.between(POP, recipe.largest_group);
            self.add_group(&mut pushed, board, size)?;
        }
        let earlier = pushed_into(board, &pushed)?;
        popping_cells(&earlier).into_iter().eq(pushed.pieces()).then_some(earlier)
    }

    /// Grows a group in `pushed`, from a place in or on `board`.
    fn add_group(&mut self, pushed: &mut Board, board: &Board, size: usize) -> Option<()> {
        let x = self.random.below(COLUMNS);
        let level = self.between(0, board.column_height(x).min(ROWS - 1));
        let cell = self.cell();
        // Growing only at its end makes a winding group, and not a lump.
        let is_winding = size > POP && self.random.below(2) == 0;
        // Over a tall group, pieces have far to fall.
        let is_upright = size > POP && self.random.below(2) == 0;
        let mut edge = vec![Point::new(x, ROWS - 1 - level)];
        for _ in 0..size {
            edge.retain(|&point| pushed[point].is_empty());
            let last = edge.len().checked_sub(1)?;
            let first = if is_winding { last.saturating_sub(1) } else { 0 };
            let point = edge[self.between(first, last)];
            pushed[point] = cell;
            edge.extend(board.grid().neighbors(point).filter(|next| !is_upright || next.x == x));
        }
        Some(())
    }

    /// The board is full, low, ragged, or towers with empty columns between.
    fn heights(&mut self) -> [usize; COLUMNS] {
        let style = self.random.below(4);
        std::array::from_fn(|_| match style {
            0 => ROWS,
            1 => self.between(0, 4),
            2 => self.between(0, ROWS),
            _ => self.between(0, 1) * self.between(ROWS - 4, ROWS),
        })
    }

    fn cell(&mut self) -> Cell {
        Cell::Color(self.colors[self.random.below(self.colors.len())])
    }

    fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.random.below(most - least + 1)
    }
}

/// The pieces of `pushed` in their places, with those of `board` lifted to make room. There is no
/// such board if a piece would float, or leave by the top.
fn pushed_into(board: &Board, pushed: &Board) -> Option<Board> {
    let mut result = pushed.clone();
    for x in 0..COLUMNS {
        let places = (0..ROWS).rev().map(|y| Point::new(x, y));
        let mut free = places.filter(|&point| pushed[point].is_empty());
        for cell in column(board, x) {
            result[free.next()?] = cell;
        }
    }
    result.falls().is_empty().then_some(result)
}

/// In reading order.
fn popping_cells(board: &Board) -> Vec<Point> {
    let groups = popping_groups(board, &Rules::default());
    groups.into_iter().flat_map(|group| group.cells).sorted_unstable().collect()
}
