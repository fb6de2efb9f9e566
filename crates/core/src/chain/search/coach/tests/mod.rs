mod forms;
mod reasons;

use proptest::prelude::*;

use super::examination::{Examination, Finding, Suspect};
use super::review::Reviewer;
use super::*;
use crate::chain::search::simd::Field;
use crate::chain::search::triggers::in_reach;
use crate::chain::testing::{board, boards, pairs, played, puzzle, seeded, target};
use crate::chain::{
    Board, Cell, Color, Comparison, Document, Entry, Game, Measure, Pieces, Placement, Rules,
    Scoring, Trace, queue,
};
use crate::{Job, Message};

const FREE: Style = Style { form: None, target: None };
const HASTY: Effort = Effort { samples: 2, width: 4, pairs: 6 };
/// Stairs that a red on the first column sets off, in five steps.
const STAIRS: &str = ".GBYG. .RGBYG .RGBYG .RGBYG";

fn game(rows: &str, entries: &str) -> Document {
    Document { queue: queue::parse(entries, 6).unwrap(), ..Document::new(board(rows)) }
}

fn advise(document: &Document, effort: Effort) -> Advice {
    Coach::advise(&Situation::new(document, FREE).unwrap(), effort)
}

fn review(document: &Document) -> Review {
    Reviewer::run(document, FREE).unwrap()
}

fn marks(document: &Document, moves: &str, style: Style) -> Vec<(usize, Reason)> {
    let review = Reviewer::run(&played(document, moves), style).unwrap();
    review.mistakes.iter().map(|it| (it.number, it.reason)).collect()
}

fn in_slices<J: Job>(mut job: J) -> J::Output {
    while !job.step(0) {}
    job.finish()
}

fn refusal(document: &Document) -> &'static str {
    Situation::new(document, FREE).unwrap_err().code()
}

/// Lets the coach play until `is_enough`, and gives the game.
fn play(seed: u32, colors: usize, is_enough: impl Fn(&Game) -> bool) -> Document {
    let queue = queue::esports::esports_in(seed, &Color::ALL[..colors]);
    let mut document = Document { queue, ..Document::default() };
    let mut moves = Vec::new();
    while !is_enough(&Game::new(&document)) {
        moves.push(advise(&document, Effort { samples: 4, width: 6, pairs: 10 }).best().placement);
        document.set_moves(&moves);
    }
    document
}

#[test]
fn it_builds_and_fires_a_long_chain_in_three_colours_and_in_five() {
    for colors in [3, 5] {
        let has_fired = |game: &Game| game.last_chain().steps.len() >= 7;
        let document = play(1, colors, |game| has_fired(game) || game.turns.len() == 60);
        assert!(has_fired(&Game::new(&document)), "{colors} colours");
    }
}

#[test]
fn it_fires_a_chain_that_is_ready_when_the_board_is_nearly_full() {
    let is_ready = |game: &Game| {
        game.end().pieces().count() >= 68 && in_reach(game.end(), &Rules::default()) >= 9
    };
    let built = Game::new(&play(2, 4, |game| is_ready(game) || game.turns.len() == 60));
    assert!(is_ready(&built));
    let mut tried = 0;
    for pair in ["RR", "GG", "BB", "YY", "RG", "RB", "RY", "GB", "GY", "BY"] {
        let queue = queue::parse(pair, 6).unwrap();
        let advice =
            advise(&Document { queue, ..Document::new(built.end().clone()) }, Effort::FULL);
        if advice.moves.iter().any(|each| each.fires >= in_reach(built.end(), &Rules::default())) {
            assert!(advice.best().fires >= 9, "{pair}: {advice:?}");
            tried += 1;
        }
    }
    assert!(tried > 0);
}

#[test]
fn it_does_not_fire_a_short_chain_with_room_to_spare() {
    let advice = advise(&game(STAIRS, "RR GB"), Effort { pairs: 14, ..HASTY });
    assert!(advice.moves.iter().any(|each| each.fires == 5));
    assert_eq!(advice.best().fires, 0);
}

#[test]
fn it_minds_nuisance_that_it_can_see() {
    let tower = "..O... ".repeat(9);
    let advice = advise(&game(&tower, "RG (0,0,2,0,0,0) BY"), HASTY);
    let on_the_tower =
        |it: &Suggestion| it.placement.column == 2 || it.placement.child_column() == 2;
    assert!(!advice.moves.iter().any(on_the_tower));
    assert!(advise(&game(&tower, "RG BY"), HASTY).moves.iter().any(on_the_tower));
}

#[test]
fn it_scores_by_the_rules_of_the_game() {
    for scoring in [Scoring::Tsu, Scoring::Classic, Scoring::Fever] {
        let document = Document { rules: Rules::new(scoring), ..game(STAIRS, "RR") };
        let situation = Situation::new(&document, FREE).unwrap();
        let best = Coach::advise(&situation, Effort { pairs: 1, ..HASTY }).best();
        assert_eq!(u64::from(best.expected), situation.turn(best.placement).trace.score());
        assert_eq!((best.fires, best.chains), (5, 5));
    }
}

#[test]
fn its_parts_add_up_to_the_whole_in_any_slices() {
    let situation = Situation::new(&game(&"OOOOOO ".repeat(8), "RG GB"), FREE).unwrap();
    let part = |index| in_slices(Coach::part(&situation, index, 3));
    let whole = Coach::advise(&situation, Effort::FULL);
    assert_eq!(Advice::new(&situation, &[2, 0, 1].map(part)), whole);
}

#[test]
fn sharing_the_visible_pairs_changes_no_guess() {
    // On the raised stairs, the search for the target ends with the last visible pair.
    let raised = format!("{STAIRS} BPRPRP {}", "OOOOOO ".repeat(6));
    for (rows, entries, target) in [
        (STAIRS, "RG", None),
        (STAIRS, "RG (1,0,0,2,0,0) BY", None),
        (STAIRS, "RG GB YY", None),
        (&raised, "PP RP RP", Some(5)),
    ] {
        let situation = Situation::new(&game(rows, entries), Style::new(None, target)).unwrap();
        let moves = situation.candidates();
        let search = |guesses| Coach::weighing(&situation, &moves, HASTY, guesses);
        let apart = [0..1, 1..2, 2..3].map(|guess| search(guess).run());
        let mut together = search(0..3);
        while !together.step(0) {}
        let advice = Advice::new(&situation, &apart);
        assert_eq!(together.choice(), advice.best().placement);
        assert_eq!(Advice::new(&situation, &[together.finish()]), advice);
    }
}

#[test]
fn it_says_what_it_does_not_take() {
    let usual = || game("RG....", "RG");
    let wide = Document { board: Board::empty(7, 12, 1).unwrap(), ..usual() };
    let threes = Document { rules: Rules::default().with_pop(3).unwrap(), ..usual() };
    let goal = target(Measure::Chain, Comparison::Exact, 1, Pieces::All);
    assert_eq!(refusal(&wide), "coach-size");
    assert_eq!(refusal(&threes), "coach-rules");
    assert_eq!(refusal(&game("I.....", "RG")), "coach-pieces");
    assert_eq!(refusal(&puzzle("RRR...", "RG", goal)), "coach-puzzle");
    assert_eq!(refusal(&puzzle("R..... ......", "RG", None)), "coach-restless");
    assert_eq!(refusal(&played(&usual(), "3N")), "coach-no-pair");
    assert_eq!(refusal(&played(&game(&"..O... ".repeat(10), "RG BY"), "3N")), "coach-game-over");
    assert_eq!(Reviewer::new(&usual(), FREE).unwrap_err().code(), "coach-no-moves");
}

#[test]
fn a_review_says_why_a_move_was_poor() {
    let tower = game(&("..O... ".repeat(2) + &"OOOOOO ".repeat(8)), "RG BY");
    assert_eq!(marks(&tower, "3N", FREE), [(1, Reason::Fatal)]);
    let one_way_in = game(".OOOOO .GBYGO .RGBYG ORGBYG ORGBYG", "BY GB YB");
    assert_eq!(marks(&one_way_in, "1N", FREE), [(1, Reason::CoveredTrigger)]);
}

#[test]
fn a_wall_and_a_chain_passed_over_are_named() {
    let reason = |document: &Document, names: [&str; 2]| {
        let named = |name| Placement::from_name(name).unwrap();
        let [played, better] = names.map(named);
        Reason::of(&Situation::new(document, FREE).unwrap(), played, better)
    };
    assert_eq!(reason(&game(&"...O.. ".repeat(10), "RG"), ["4N", "1N"]), Reason::ClosedColumn);
    assert_eq!(reason(&game(STAIRS, "RR"), ["6N", "1N"]), Reason::NotFired);
    assert_eq!(reason(&game(STAIRS, "BY"), ["6N", "5N"]), Reason::Weaker);
}

#[test]
fn a_review_leaves_sound_moves_alone() {
    let document = play(3, 4, |game| game.turns.len() == 6);
    let whole = review(&document);
    assert_eq!((whole.moves.len(), whole.mistakes.len()), (6, 0));
    assert_eq!(whole.moves[5].reach, in_reach(Game::new(&document).end(), &document.rules));
}

#[test]
fn a_review_ends_where_the_game_was_lost() {
    let tower = "..O... ".repeat(2) + &"OOOOOO ".repeat(8);
    // The third move would pop the first, and the fourth lose the game again.
    let revived = review(&played(&game(&tower, "RR GG RR BB"), "3N 4N 2N 3N"));
    assert_eq!(revived, review(&played(&game(&tower, "RR GG RR BB"), "3N")));
    assert_eq!((revived.moves.len(), revived.moves[0].reach), (1, 0));
    assert_eq!(revived.mistakes[0].reason, Reason::Fatal);

    let buried = game(&tower, "RR (0,0,2,0,0,0) GG");
    assert_eq!(review(&played(&buried, "1N 1N")).moves.len(), 1);
    let stillborn = played(&game(&tower, "(0,0,2,0,0,0) GG"), "1N");
    assert_eq!(Reviewer::new(&stillborn, FREE).unwrap_err().code(), "coach-game-over");
}

#[test]
fn a_review_confirms_the_gravest_suspects_until_three_are_mistakes() {
    let document = played(&game("", "RG BY RG BY RG BY RG"), "1N 2N 3N 4N 5N 6N 1N");
    let mut reviewer = Reviewer::new(&document, FREE).unwrap();
    let numbers = |reviewer: &mut Reviewer| {
        reviewer.next_round().map(|round| Vec::from_iter(round.iter().map(|check| check.number)))
    };
    let mistake = |number| {
        Finding::Mistake(Mistake { number, reason: Reason::Weaker, lost: 2, line: Vec::new() })
    };
    assert_eq!(numbers(&mut reviewer), Some(Vec::from_iter(1..=7)));
    for (number, lost) in [(7, 0.0), (5, 2.0), (4, 4.0), (3, 3.0), (2, 2.0), (1, 1.5)] {
        reviewer.record(Finding::Suspect(Suspect { number, is_fatal: number == 7, lost }));
    }
    assert_eq!(numbers(&mut reviewer), Some(vec![7, 4, 3]));
    [mistake(7), Finding::Sound, mistake(3)].into_iter().for_each(|it| reviewer.record(it));
    assert_eq!(numbers(&mut reviewer), Some(vec![2]));
    reviewer.record(mistake(2));
    assert_eq!(numbers(&mut reviewer), None);
    assert!(reviewer.review().mistakes.iter().map(|it| it.number).eq([2, 3, 7]));
}

#[test]
fn a_review_is_the_same_in_any_order_and_slices() {
    let document = played(&game(STAIRS, "BY RR GB YB"), "6N 1N 3N");
    let style = Style { form: None, target: Some(8) };
    let mut reviewer = Reviewer::new(&document, style).unwrap();
    while let Some(checks) = reviewer.next_round() {
        for check in checks.into_iter().rev() {
            reviewer.record(in_slices(Examination::new(&document, check)));
        }
    }
    assert!(reviewer.review().mistakes.iter().any(|it| it.number == 2));
    assert_eq!(reviewer.review(), &Reviewer::run(&document, style).unwrap());
}

fn at_rest(board: Board) -> Board {
    Trace::new(board, &Rules::default()).end().clone()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn its_moves_can_be_reached_and_survive_if_any_does(
        board in boards("RGBYPOOH", 9..=13),
        pair in pairs(5),
    ) {
        let queue = vec![Entry::Pair(pair, None)];
        let document = Document { queue, ..Document::new(at_rest(board)) };
        let reachable: Vec<_> = Placement::all(6).filter(|&it| document.board.can_reach(it)).collect();
        let Ok(situation) = Situation::new(&document, FREE) else {
            prop_assert!(reachable.is_empty());
            return Ok(());
        };
        let survives = |&it: &Placement| !situation.turn(it).trace.end().is_dead(&document.rules);
        for Suggestion { placement, .. } in Coach::advise(&situation, HASTY).moves {
            prop_assert!(reachable.contains(&placement));
            prop_assert_eq!(survives(&placement), reachable.iter().any(survives));
        }
    }

    #[test]
    fn pairs_past_the_visible_ones_never_change_its_answer(
        board in boards("RGB", 0..=8),
        visible in prop::collection::vec(pairs(3), 3),
        hidden in prop::collection::vec(pairs(5), 1..20),
    ) {
        let mut document = Document::new(at_rest(board));
        document.queue.extend(visible.iter().map(|&pair| Entry::Pair(pair, None)));
        let alone = advise(&document, HASTY);
        document.queue.extend(hidden.iter().map(|&pair| Entry::Pair(pair, None)));
        prop_assert_eq!(advise(&document, HASTY), alone);
    }

    #[test]
    fn the_fuses_are_the_stacks_that_pop(board in boards("RGBYPO", 0..=13)) {
        let (board, rules) = (at_rest(board), Rules::default());
        for color in Color::ALL {
            let mut found = Vec::new();
            each_fuse(&Field::of(&board), &[color], 0b11_1111, |fuse, mut lit| {
                found.push((fuse.column, fuse.keys, lit.fire()));
            });
            found.sort_unstable();
            let first_to_pop = |column| {
                let mut board = board.clone();
                (1..=3).find_map(|keys| {
                    board.stack(column, Cell::Color(color));
                    let chains = Trace::new(board.clone(), &rules).steps.len();
                    (chains > 0).then_some((column, keys, chains))
                })
            };
            prop_assert_eq!(found, Vec::from_iter((0..6).filter_map(first_to_pop)));
        }
    }
}
