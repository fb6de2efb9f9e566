use std::collections::HashSet;

use super::*;
use crate::chain::search::{Solver, Wanted};
use crate::chain::{Game, Turn};
use crate::{Grid, Level, Levels};

/// A puzzle, as one of its solutions plays it.
struct Solved {
    idea: Idea,
    played: Document,
    last: Turn,
    /// The step in which each piece of the last chain pops.
    numbers: Grid<u16>,
}

impl Solved {
    /// The steps in which the player's own pieces pop.
    fn played_steps(&self) -> Vec<usize> {
        let own = self.last.trace.start.pieces().filter(|&at| self.played.board[at].is_empty());
        own.map(|at| self.numbers[at].into()).collect()
    }

    /// Asserts that the chain which was ready on `board` pops `delay` steps later than it would have.
    fn assert_grows_from(&self, board: &Board, delay: usize) {
        let (length, ready) = ready_chain(board);
        assert!(length >= 2 && length + self.idea.added == self.idea.chains, "{board}");
        for at in board.pieces().filter(|&at| ready[at] > 0) {
            assert_eq!(usize::from(self.numbers[at]), usize::from(ready[at]) + delay, "{board}");
        }
    }

    /// Asserts that the chain runs across the board, each step falling from the column of the one
    /// before. In a sandwich it falls onto a piece of its own.
    fn assert_runs_across(&self, is_sandwich: bool) {
        let falls_in = |x: usize, step: usize| {
            let column = (0..self.numbers.height()).map(|y| self.numbers[Point::new(x, y)]);
            let mut steps = Vec::from_iter(column.map(usize::from));
            steps.dedup();
            let wanted = &[step + 1, step, step + 1][..2 + usize::from(is_sandwich)];
            steps.windows(wanted.len()).any(|run| run == wanted)
        };
        let runs = |column: &dyn Fn(usize) -> usize| {
            (1..self.idea.chains).all(|step| column(step) < 6 && falls_in(column(step), step))
        };
        let either_way = |x: usize| runs(&|step| x + step) || runs(&|step| x.wrapping_sub(step));
        assert!((0..6).any(either_way), "{}", self.last.trace.start);
        assert!(self.played_steps().iter().any(|&step| step > 1));
    }
}

/// The longest chain that one or two pieces of a colour fire, and the step of each piece in it.
fn ready_chain(board: &Board) -> (usize, Grid<u16>) {
    let fire = |(column, color)| {
        let mut lit = board.clone();
        for _ in 0..2 {
            if is_at_rest(&lit) {
                lit.stack(column, Cell::Color(color));
            }
        }
        let trace = chain_of(&lit);
        (trace.steps.len(), trace.pop_numbers(&lit, 0))
    };
    let triggers = (0..board.width()).flat_map(|column| Color::ALL.map(|color| (column, color)));
    triggers.map(fire).max_by_key(|&(length, _)| length).unwrap()
}

/// Every solution of two puzzles of each level, after checking what holds of any theme.
fn solutions(theme: Theme) -> Vec<Solved> {
    let mut all = Vec::new();
    for puzzle in PuzzleMaker::new(theme, &Levels::parse("1-5").unwrap().plan(Some(10), 28)).run() {
        let (start, idea) = (Document::from_code(&puzzle.code).unwrap(), puzzle.idea);
        assert!(is_at_rest(&start.board) && start.moves().all(|it| it.is_none()));
        let found = Solver::new(&start, Wanted::All).unwrap().run();
        assert!((1..=4).contains(&found.count), "{}", puzzle.code);
        for solution in found.listed {
            let mut played = start.clone();
            played.set_moves(&Vec::from_iter(solution.placements()));
            let mut turns = Game::new(&played).turns;
            assert_eq!(turns.len(), start.queue.len());
            let last = turns.pop().unwrap();
            assert!(theme == Theme::Dig || turns.iter().all(|turn| turn.trace.steps.is_empty()));
            let lit = &last.trace.start;
            let numbers = last.trace.pop_numbers(lit, 0);
            let is_trigger = |&at: &Point| {
                numbers[at] == 1 && at.x == idea.column && lit[at].letter() == idea.color
            };
            assert!(last.landed.iter().any(is_trigger), "{}", puzzle.code);
            assert_eq!(last.trace.steps.len(), idea.chains);
            assert!(idea.chains >= 2 && !lit.to_string().contains('P'));
            all.push(Solved { idea, played, last, numbers });
        }
    }
    all
}

#[test]
fn a_trigger_puzzle_needs_nothing_but_its_first_step() {
    for solved in solutions(Theme::Trigger) {
        assert!(solved.played_steps().iter().all(|&step| step <= 1));
    }
}

#[test]
fn an_extension_comes_before_the_chain_that_was_there() {
    for solved in solutions(Theme::Extend) {
        assert!(solved.idea.added > 0);
        solved.assert_grows_from(&solved.played.board, solved.idea.added);
    }
}

#[test]
fn a_tail_comes_after_it() {
    for solved in solutions(Theme::Tail) {
        let Idea { chains, added, .. } = solved.idea;
        assert!(solved.played_steps().iter().any(|&step| step > chains - added));
        solved.assert_grows_from(&solved.played.board, 0);
    }
}

#[test]
fn a_buried_chain_fires_only_once_nuisance_is_cleared() {
    for solved in solutions(Theme::Dig) {
        let (mut on_iron, mut bare) = (solved.played.clone(), Board::standard());
        let mut buried_columns = HashSet::new();
        for at in solved.played.board.pieces().rev() {
            if on_iron.board[at] == Cell::Nuisance {
                on_iron.board[at] = Cell::Iron;
                buried_columns.insert(at.x);
            } else if !buried_columns.contains(&at.x) {
                bare[at] = on_iron.board[at];
            }
        }
        solved.assert_grows_from(&bare, solved.idea.added);
        assert!(ready_chain(&solved.played.board).0 < ready_chain(&bare).0);
        assert!(Game::new(&on_iron).last_chain().steps.len() < solved.idea.chains);
    }
}

#[test]
fn stairs_and_sandwiches_run_across_the_board() {
    solutions(Theme::Stairs).iter().for_each(|solved| solved.assert_runs_across(false));
    solutions(Theme::Sandwich).iter().for_each(|solved| solved.assert_runs_across(true));
}

#[test]
fn a_gtr_is_completed_and_fired() {
    for solved in solutions(Theme::Gtr) {
        let is_gtr = |wall: usize| {
            let at = |(x, row): (usize, usize)| Point::new(wall.abs_diff(x), 12 - row);
            let corner = [(0, 1), (0, 2), (1, 1)].map(at);
            let fold = [(0, 0), (1, 0), (1, 2), (2, 1)].map(at);
            let step = solved.numbers[corner[0]];
            step > 0
                && corner.iter().all(|&at| solved.numbers[at] == step)
                && fold.iter().all(|&at| solved.numbers[at] == step + 1)
                && corner.iter().chain(&fold).any(|&at| solved.played.board[at].is_empty())
        };
        assert!(is_gtr(0) || is_gtr(5), "{}", solved.last.trace.start);
    }
}

#[test]
fn an_all_clear_empties_the_board() {
    assert!(solutions(Theme::AllClear).iter().all(|solved| solved.last.trace.end().is_empty()));
}

#[test]
fn the_first_level_takes_one_move_and_a_short_chain() {
    for &theme in Theme::ALL {
        for puzzle in PuzzleMaker::new(theme, &[(Level::ALL[0], 1), (Level::ALL[0], 2)]).run() {
            assert_eq!(Document::from_code(&puzzle.code).unwrap().queue.len(), 1);
            assert!(puzzle.idea.chains <= 3);
        }
    }
}

#[test]
fn a_seed_repeats_however_the_work_is_sliced_but_never_within_a_set() {
    let plan = [(Level::ALL[1], 5); 3];
    let mut sliced = PuzzleMaker::new(Theme::Tail, &plan);
    while !sliced.step(0) {}
    let puzzles = sliced.finish();
    assert_eq!(puzzles, PuzzleMaker::new(Theme::Tail, &plan).run());
    assert_eq!(puzzles.iter().map(|it| &it.code).collect::<HashSet<_>>().len(), plan.len());
}
