mod compare;
mod mutants;
mod students;

use super::*;
use crate::chain::{Board, Cell, Trace};
use crate::{Message, Point};
use mutants::{Mistake, solve};

/// As many as `popomino stress` tries unless it is told otherwise.
fn default_run(seed: u64) -> Vec<Board> {
    boards(seed).take(DEFAULT_BOARDS).collect()
}

fn fails(board: &Board, mistake: Mistake) -> bool {
    solve(board, mistake) != answer(board)
}

#[test]
fn the_default_run_catches_every_mistake_and_shrinks_its_board() {
    for seed in 0..2 {
        let boards = default_run(seed);
        assert!(boards.iter().all(|board| !fails(board, Mistake::None)));
        for &mistake in Mistake::ALL {
            let caught = boards.iter().find(|board| fails(board, mistake));
            let caught = caught.unwrap_or_else(|| panic!("seed {seed} misses {mistake:?}"));
            let small = shrink(caught.clone(), |board| fails(board, mistake));
            assert!(fails(&small, mistake) && small.falls().is_empty());
            for piece in small.pieces() {
                let mut smaller = small.clone();
                smaller[piece] = Cell::Empty;
                smaller.settle();
                assert!(!fails(&smaller, mistake), "{mistake:?} fails without {piece:?}\n{small}");
            }
        }
    }
}

#[test]
fn the_boards_are_the_judges_and_reach_far() {
    let boards = default_run(0);
    assert!(boards.iter().all(|board| read_input(&board.to_string()).as_ref() == Ok(board)));
    let traces: Vec<Trace> = boards.iter().map(trace).collect();
    assert!(traces.iter().any(|trace| trace.steps.len() >= 17));
    let later_steps = || traces.iter().flat_map(|trace| trace.steps.iter().skip(1));
    assert!(later_steps().any(|step| step.groups.len() >= 4));
    assert!(later_steps().flat_map(|step| &step.groups).any(|group| group.cells.len() >= 8));
    let steps = || traces.iter().flat_map(|trace| &trace.steps);
    let fours = || steps().flat_map(|step| &step.groups).filter(|group| group.cells.len() == 4);
    for point in empty().grid().points() {
        assert!(fours().any(|group| group.cells.contains(&point)), "nothing pops at {point:?}");
    }
}

#[test]
fn a_seed_names_its_boards() {
    let some = |seed| boards(seed).take(30).collect::<Vec<_>>();
    assert_eq!(some(1), some(1));
    assert_ne!(some(1), some(2));
}

#[test]
fn each_trap_catches_its_mistake() {
    for trap in Trap::ALL {
        let mistake = match trap {
            Trap::CountsGroups => Mistake::CountsGroups,
            Trap::FallsTooSoon => Mistake::FallsTooSoon,
            Trap::FallsOneCell => Mistake::FallsOneCell,
            Trap::TopRow => Mistake::TopRowNeverFalls,
            Trap::Branches => Mistake::DepthForSize,
            Trap::LargeGroup => Mistake::ExactlyFour,
            Trap::Edges => Mistake::WrapsAround,
        };
        assert!(fails(&trap.board(), mistake), "{trap:?}");
    }
}

#[test]
fn an_input_is_settled_and_has_only_colours() {
    assert_eq!(read_input("RR....").unwrap().pieces().next(), Some(Point::new(0, 11)));
    for input in ["RO....", "R...../.G...."] {
        assert_eq!(read_input(input).unwrap_err().code(), "judge-input");
    }
}
