//! Queues, placements and games.

use popomino_core::Message;
use popomino_core::chain::{
    Board, Cell, Direction, Document, Entry, Game, Placement, Report, Rules, Scoring, queue,
};
use serde_json::json;

fn game_document(rows: &str, pairs: &str, moves: &str) -> Document {
    let mut document = Document::new(rows.parse().unwrap());
    document.queue = queue::parse(pairs, 6).unwrap();
    let named = |name| Placement::all(6).find(|placement| placement.to_string() == name).unwrap();
    document.set_moves(&moves.split_whitespace().map(named).collect::<Vec<_>>());
    document
}

fn with_heights(heights: [usize; 6]) -> Board {
    let mut board = Board::standard();
    for (x, height) in heights.into_iter().enumerate() {
        (0..height).for_each(|_| _ = board.stack(x, Cell::Iron));
    }
    board
}

fn spelled(queue: &[Entry]) -> String {
    queue.iter().map(Entry::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_halves_of_a_pair_fall_separately() {
    let game = Game::new(&game_document("......", "RG BY PR", "1N 12 3S"));
    assert_eq!(game.end(), &"B.....\nG.P...\nRYR...".parse().unwrap());
}

/// The nuisance that each chain sends, in a game of pairs that pop two by two.
fn sent(rows: &str, rules: Rules) -> Vec<u64> {
    let mut document = game_document(rows, "RR RR GG GG BB BB YY YY", &"1N 2N ".repeat(4));
    document.rules = rules;
    let game = Game::new(&document);
    game.traces().filter(|chain| !chain.steps.is_empty()).map(|chain| chain.nuisance()).collect()
}

#[test]
fn leftover_points_carry_over_to_the_next_chain() {
    assert_eq!(sent(".....P", Rules::default()), [0, 1, 0, 1]);
    assert_eq!(sent(".....P", Rules::new(Scoring::Fever)), [1, 1, 2, 1]);
    assert_eq!(sent(".PPPPI", Rules::default()).iter().sum::<u64>(), 5 * 40 / 70);
}

#[test]
fn in_tsu_an_all_clear_adds_thirty_to_the_next_chain() {
    assert_eq!(sent("......", Rules::default()), [0, 31, 30, 31]);
    assert_eq!(sent("PPPP..", Rules::default()), [0, 31, 30, 31, 30]);
    assert_eq!(sent("......", Rules::new(Scoring::Classic)), [0, 1, 0, 1]);
    assert_eq!(sent("......", Rules::new(Scoring::Fever)), [1, 1, 2, 1]);
}

#[test]
fn the_bonus_of_an_all_clear_is_sent_once() {
    let document = game_document("PPPP..", "YY RR RR GG GG", "6N 1N 2N 1N 2N");
    let sent: Vec<u64> = Game::new(&document).traces().map(|chain| chain.nuisance()).collect();
    assert_eq!(sent, [0, 0, 0, 31, 0, 0]);
}

#[test]
fn what_lands_above_the_hidden_row_is_discarded() {
    let mut document = game_document("......", "RG", "1N");
    document.board = with_heights([12, 0, 0, 0, 0, 0]);
    assert_eq!(Game::new(&document).end().rows()[..2], ["R.....", "I....."]);
}

#[test]
fn replay_stops_at_the_first_unplayed_pair_and_reports_the_last_chain() {
    let mut document = game_document("RRR...", "RG (0,0,0,0,0,2) BB YY GG", "4N 1N");
    document.queue[4] = game_document("......", "GG", "2N").queue.remove(0);
    let report = serde_json::to_value(Report::new(&document, &Game::new(&document))).unwrap();
    assert_eq!(report["chains"], 1);
    assert_eq!(report["final"][12], "B..G.O");
    assert_eq!(report["pairs"], json!(["RG", "BB", "YY", "GG"]));
    assert_eq!(report["queue"][1], "(0,0,0,0,0,2)");
    assert_eq!(report["moves"], json!(["4N", "1N", null, "2N"]));
}

#[test]
fn an_empty_board_takes_all_22_placements() {
    let board = Board::standard();
    assert_eq!(Placement::all(6).filter(|&at| board.can_reach(at)).count(), 22);
}

#[test]
fn a_full_column_is_a_wall_unless_the_pair_can_be_kicked_over_it() {
    let open_columns = |heights| {
        let board = with_heights(heights);
        let upright = |column| Placement { column, direction: Direction::Up };
        (0..6).filter(|&column| board.can_reach(upright(column))).count()
    };
    assert_eq!(open_columns([0, 0, 0, 12, 0, 0]), 3);
    assert_eq!(open_columns([11, 0, 0, 12, 0, 0]), 6);
    assert_eq!(open_columns([0, 12, 0, 12, 0, 0]), 6);
    assert_eq!(open_columns([0, 12, 11, 13, 0, 0]), 3);
}

#[test]
fn the_pivot_cannot_rest_above_the_hidden_row() {
    let board = with_heights([0, 0, 11, 12, 0, 0]);
    assert!(board.can_reach(Placement { column: 3, direction: Direction::Up }));
    assert!(!board.can_reach(Placement { column: 3, direction: Direction::Down }));
}

#[test]
fn fever_has_a_second_death_square() {
    let fever = Rules::new(Scoring::Fever);
    assert!(with_heights([0, 0, 12, 0, 0, 0]).is_dead(&Rules::default()));
    assert!(!with_heights([13, 13, 11, 13, 13, 13]).is_dead(&Rules::default()));
    assert!(with_heights([0, 0, 0, 12, 0, 0]).is_dead(&fever));
}

#[test]
fn a_queue_is_read_however_it_is_typed() {
    for text in ["RG BY [1,0,0,0,0,2]", "rgby[1 0 0 0 0 2]", " ＲＧ、ＢＹ　［１，0,0,0,0,2］\n"]
    {
        assert_eq!(spelled(&queue::parse(text, 6).unwrap()), "RG BY [1,0,0,0,0,2]");
    }
}

#[test]
fn a_bad_queue_is_refused_with_its_cause() {
    let code = |text: &str| queue::parse(text, 6).unwrap_err().code();
    for text in ["R", "RO", "RG 赤青", "(1,2", "(", "(300,0,0,0,0,0)", ")"] {
        assert_eq!(code(text), "queue-word", "{text}");
    }
    assert!(!queue::parse("R\u{1b}[2J", 6).unwrap_err().to_string().contains('\u{1b}'));
    assert_eq!(code("(1,2)"), "queue-misplaced");
    assert_eq!(code(&"RG".repeat(257)), "queue-too-long");
}

#[test]
fn esports_queues_open_alike_and_keep_their_colours_even() {
    for seed in [0, 1, 40_000] {
        let [three, four, five] = [3, 4, 5].map(|colors| spelled(&queue::esports(seed, colors)));
        let renamed = three[..5].replace('G', "Y").replace('B', "G");
        assert_eq!((&four[..5], &five[..5]), (&*renamed, &*renamed));
        assert_eq!(["R", "G", "B", "Y"].map(|color| three.matches(color).count()), [86, 85, 85, 0]);
        assert!(!four.contains('P') && (60..=64).contains(&four.matches('B').count()));
        assert_eq!(five.split(' ').count(), 128);
    }
}

#[test]
fn a_size_that_would_lose_pieces_or_moves_is_refused() {
    let refusal = |mut document: Document| document.resize(5, 12, 1).unwrap_err().code();
    assert_eq!(refusal(game_document("RGBYPR", "", "")), "board-does-not-fit");
    assert_eq!(refusal(game_document("......", "RG", "56")), "queue-misplaced");
}
