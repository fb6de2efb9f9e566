//! The solver against a search that prunes nothing and merges nothing.

use proptest::prelude::*;

use super::*;
use crate::Message;
use crate::chain::search::verdict;
use crate::chain::testing::{boards, pairs, played, puzzle, seeded, small_boards, target};
use crate::chain::{Comparison, Direction, Goal, Measure, Pieces, Placement, Rules, Target};

/// Plays every sequence of moves on the plain engine.
fn unpruned(document: &Document, moves: &mut Vec<Placement>, found: &mut Vec<Vec<Placement>>) {
    let mut tried = document.clone();
    tried.set_moves(moves);
    let game = Game::new(&tried);
    match verdict(&tried, &game).state {
        Standing::Solved => found.push(moves.clone()),
        Standing::Open => {
            let Entry::Pair(pair, _) = tried.queue[game.turns.len()] else { unreachable!() };
            for placement in Placement::all(document.board.width()) {
                let is_swap = matches!(placement.direction, Direction::Down | Direction::Left);
                if pair.pivot != pair.child || !is_swap {
                    moves.push(placement);
                    unpruned(document, moves, found);
                    moves.pop();
                }
            }
        }
        _ => {}
    }
}

fn in_parts(document: &Document, wanted: Wanted, parts: usize) -> Solutions {
    let run = |index| Solver::part(document, wanted, index, parts).unwrap().run();
    Solutions::merge((0..parts).map(run), wanted)
}

fn listed(document: &Document, wanted: Wanted) -> Vec<String> {
    in_parts(document, wanted, 1).listed.iter().map(Solution::to_string).collect()
}

fn goals() -> impl Strategy<Value = Goal> {
    let pieces = || prop::sample::select(&Pieces::ALL[..5]);
    let measure = prop::sample::select(Measure::ALL);
    let target = (measure, prop::sample::select(Comparison::ALL), 0..=3_u16, pieces());
    let target = target.prop_map(|(measure, comparison, n, pieces)| {
        let counts_pieces = measure.takes_pieces() && measure != Measure::Place;
        Target::new(measure, comparison, if counts_pieces { 3 + 2 * n } else { n }, pieces)
    });
    let halves = (prop::option::weighted(0.9, target), prop::option::weighted(0.25, pieces()));
    halves.prop_filter_map("asks for nothing", |(target, clear)| Goal::new(target, clear))
}

fn puzzles(pair_count: usize) -> impl Strategy<Value = Document> {
    let board = prop_oneof![
        3 => boards("RGB", 0..=2),
        2 => boards("RRGGBOH.", 0..=4),
        1 => boards("RGBOO", 9..=13),
        1 => boards("RRGGIQ#", 0..=3),
        2 => small_boards("RRGGBOI#.", 0..=4),
    ];
    let drop = (0..=pair_count, prop::collection::vec(0..=1_u8, 6), any::<bool>());
    let queue = (prop::collection::vec(pairs(3), pair_count), prop::option::weighted(0.3, drop));
    let pop = prop_oneof![4 => Just(4), 1 => Just(3)];
    (board, queue, goals(), pop, prop::bool::weighted(0.8)).prop_map(
        |(board, (pairs, drop), goal, pop, waits)| {
            let mut queue: Vec<_> = pairs.into_iter().map(|pair| Entry::Pair(pair, None)).collect();
            if let Some((turn, mut counts, hard)) = drop {
                counts.truncate(board.width());
                queue.insert(turn, Entry::Drop { counts, hard });
            }
            let rules = Rules::default().with_pop(pop).unwrap();
            Document { rules, queue, goal: Some(goal), waits, ..Document::new(board) }
        },
    )
}

fn assert_equals_unpruned(document: &Document) {
    let mut expected = Vec::new();
    unpruned(document, &mut Vec::new(), &mut expected);
    for parts in [1, 3] {
        let found = in_parts(document, Wanted::All, parts);
        let moves: Vec<Vec<_>> =
            found.listed.iter().map(|one| one.placements().collect()).collect();
        assert_eq!(moves, expected);
        assert_eq!(found.count, expected.len() as u64);
        let first = in_parts(document, Wanted::First(2), parts);
        assert_eq!(first.listed, found.listed[..expected.len().min(2)]);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn two_pairs_have_the_solutions_of_an_unpruned_search(document in puzzles(2)) {
        assert_equals_unpruned(&document);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn three_pairs_have_the_solutions_of_an_unpruned_search(document in puzzles(3)) {
        assert_equals_unpruned(&document);
    }
}

#[test]
fn solutions_past_the_list_are_still_counted() {
    let document = puzzle(
        "",
        "RG BY GB YP RR RR",
        target(Measure::Chain, Comparison::AtLeast, 1, Pieces::All),
    );
    let whole = in_parts(&document, Wanted::All, 1);
    assert_eq!(whole.listed.len(), Solutions::MAX_LISTED);
    assert!(whole.count > 2 * Solutions::MAX_LISTED as u64);
    assert_eq!(in_parts(&document, Wanted::All, 16), whole);
}

#[test]
fn a_drop_is_written_as_two_dots() {
    let mut document = puzzle("", "RR RR", Goal::new(None, Some(Pieces::All)));
    document.queue.insert(0, Entry::Drop { counts: vec![0, 0, 4, 0, 2, 0], hard: false });
    assert_eq!(listed(&document, Wanted::All), [".. 4N 4N"]);
}

#[test]
fn runs_of_drops_take_next_to_no_room() {
    for (before, after) in [(1, 2), (127, 0), (128, 126), (129, 125), (254, 0)] {
        let drops = |count| vec![Entry::Drop { counts: vec![0; 6], hard: false }; count];
        let mut document = puzzle("R.....", "RR RR", Goal::new(None, Some(Pieces::All)));
        document.queue.splice(1..1, drops(after));
        document.queue.splice(0..0, drops(before));
        let solution = in_parts(&document, Wanted::First(1), 1).listed.remove(0);
        let expected = format!("{}1N {}1N", ".. ".repeat(before), ".. ".repeat(after));
        assert_eq!(solution.to_string(), expected);
        assert!(solution.into_bytes().len() <= 5);
    }
}

#[test]
fn a_hint_goes_on_from_the_moves_made() {
    let goal = target(Measure::AccumCount, Comparison::Exact, 8, Pieces::All);
    let document = puzzle("RR..GG", "RR GG", goal);
    assert_eq!(listed(&played(&document, "2N"), Wanted::Hint), ["4N"]);
    assert_eq!(listed(&played(&document, "6N"), Wanted::Hint), [""; 0]);
    assert_eq!(listed(&played(&document, "6N"), Wanted::First(1)), ["1N 4N"]);
}

#[test]
fn progress_never_goes_back() {
    let document =
        puzzle("RGB...", "RG GB BR RG", target(Measure::Chain, Comparison::Exact, 2, Pieces::All));
    let mut solver = Solver::new(&document, Wanted::All).unwrap();
    let mut shares = vec![solver.progress()];
    while !solver.step(10) {
        shares.push(solver.progress());
    }
    assert!(shares.len() > 10 && shares.is_sorted());
    assert_eq!((shares[0], solver.progress()), (0.0, 1.0));
}

#[test]
fn what_cannot_be_solved_is_refused() {
    let refusal = |document| Solver::new(&document, Wanted::All).unwrap_err().code();
    assert_eq!(refusal(puzzle("", "RR", None)), "puzzle-no-goal");
    let long = puzzle("", &"RG ".repeat(13), Goal::new(None, Some(Pieces::All)));
    assert_eq!(refusal(long), "puzzle-too-many-pairs");
}
