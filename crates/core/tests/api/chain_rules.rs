//! The rules, with each expected figure worked out from the games' tables.

use popomino_core::Point;
use popomino_core::chain::{Board, Cell, Color, Document, Game, Rules, Scoring, Trace};

fn board(rows: &str) -> Board {
    rows.parse().unwrap()
}

fn trace(rows: &str, rules: &Rules) -> Trace {
    Trace::new(board(rows), rules)
}

fn tsu(rows: &str) -> Trace {
    trace(rows, &Rules::default())
}

/// One column that pops four pieces a step: each group's last piece waits above the one before.
fn tower(steps: usize, rules: &Rules) -> Trace {
    let color = |step: usize| Cell::Color(Color::ALL[step % 2]);
    let below = (0..steps).rev().flat_map(|step| [color(step); 3]);
    let mut board = Board::empty(1, 4 * steps, 0).unwrap();
    for cell in below.chain((0..steps).map(color)) {
        board.stack(0, cell);
    }
    Trace::new(board, rules)
}

fn powers(trace: &Trace) -> Vec<u32> {
    trace.steps.iter().map(|step| step.score.chain_power).collect()
}

#[test]
fn tsu_gives_the_known_totals() {
    for (steps, score) in [(1, 40), (2, 360), (3, 1000), (4, 2280), (5, 4840), (10, 36_840)] {
        let chain = tower(steps, &Rules::default());
        assert_eq!((chain.steps.len(), chain.score()), (steps, score));
        assert_eq!(chain.nuisance(), score / 70);
        assert!(chain.is_all_clear());
    }
}

#[test]
fn tsu_power_keeps_rising_by_32() {
    let color = |step: usize| Cell::Color(Color::ALL[step % 2]);
    let mut board = Board::empty(1, 64, 0).unwrap();
    // Pairs pop from the middle of the column outward.
    for step in (0..32).rev().chain(0..32) {
        board.stack(0, color(step));
    }
    let chain = Trace::new(board, &Rules::default().with_pop(2).unwrap());
    assert_eq!(powers(&chain)[..6], [0, 8, 16, 32, 64, 96]);
    assert_eq!(powers(&chain)[23..26], [672, 704, 736]);
}

#[test]
fn classic_power_doubles_and_then_stays_at_999() {
    let chain = tower(10, &Rules::new(Scoring::Classic));
    assert_eq!(powers(&chain), [0, 8, 16, 32, 64, 128, 256, 512, 999, 999]);
    assert_eq!(chain.score(), 40 * (1 + 8 + 16 + 32 + 64 + 128 + 256 + 512 + 999 + 999));
}

#[test]
fn fever_has_its_own_powers_and_target() {
    let chain = tower(16, &Rules::new(Scoring::Fever));
    let table = [4, 12, 24, 32, 48, 96, 160, 240, 320, 400, 500, 600, 700, 800, 900, 999];
    assert_eq!(powers(&chain), table);
    assert_eq!(chain.nuisance(), 40 * 5835 / 120);
}

#[test]
fn the_last_typed_power_repeats() {
    let rules = Rules::default().with_powers(vec![3, 7]).unwrap();
    assert_eq!(powers(&tower(4, &rules)), [3, 7, 7, 7]);
}

#[test]
fn a_step_scores_by_its_pieces_and_its_bonuses() {
    let five_colours = "PPPPP.\nYYYY..\nBBBB..\nGGGG..\nRRRRRR";
    let popping_at = |pop| Rules::default().with_pop(pop).unwrap();
    let cases = [
        // 23 pieces; five colours; groups of five and six.
        (five_colours, Rules::default(), 230 * (24 + 2 + 3)),
        (five_colours, Rules::new(Scoring::Fever), 230 * (4 + 16 + 1 + 2)),
        ("RRRRRR\nRRRRRR", Rules::default(), 120 * 10),
        // The multiplier stops at 999.
        ("RRRRR.", Rules::default().with_powers(vec![999]).unwrap(), 50 * 999),
        // The group bonus counts from a smaller pop size.
        ("RRR...", popping_at(2), 30 * 2),
        ("RRRRRR", popping_at(6), 60 * 3),
        ("RRRRR.", popping_at(6), 0),
        // A point piece adds fifty after multiplying.
        ("RRRRRQ", Rules::default(), 50 * 2 + 50),
    ];
    for (rows, rules, score) in cases {
        assert_eq!(trace(rows, &rules).score(), score, "{rows}");
    }
}

#[test]
fn points_that_send_nothing_carry_to_the_next_step() {
    let chain = tower(3, &Rules::default());
    // 40, then 40 + 320 = 5 × 70 + 10, then 10 + 640 = 9 × 70 + 20.
    assert_eq!(chain.steps.iter().map(|step| step.nuisance).collect::<Vec<_>>(), [0, 5, 9]);
    assert_eq!(tower(3, &Rules::default().with_target(100).unwrap()).nuisance(), 10);
}

#[test]
fn each_special_piece_goes_or_stays_by_its_rule() {
    let cases = [
        ("Nuisance goes beside a pop, and does not spread", "RRRROO", ".....O"),
        ("A hard piece is nuisance after one hit", "RRRRH.", "....O."),
        ("A hard piece goes with two hits", "RH....\nRRR...", "......"),
        ("Iron falls and never goes", "I.....\nRRRRI.", "I...I."),
        ("A block holds up what is on it", "GG....\n#B....\nRRRR..", "G.....\n#G....\n.B...."),
    ];
    for (rule, start, end) in cases {
        let chain = tsu(start);
        assert_eq!((chain.end(), chain.score()), (&board(end), 40), "{rule}");
    }
    assert!(tsu("OOOOOO").steps.is_empty());
}

#[test]
fn a_sun_sends_three_at_first_and_then_six_for_each_step_before() {
    assert_eq!(tsu("SRRRRS").nuisance(), 2 * 3);
    let second_step = tsu("G.....\nRGG...\nRRRGS.");
    assert_eq!((second_step.score(), second_step.nuisance()), (360, 5 + 6));
}

/// A full first column, whose top five cells are `top`, from the hidden row down.
fn full_column(top: &str) -> Board {
    let rows: Vec<_> = top.chars().chain(['I'; 8]).map(|letter| format!("{letter}.....")).collect();
    board(&rows.join("\n"))
}

#[test]
fn the_hidden_row_joins_no_group_but_falls() {
    assert!(Trace::new(full_column("RRRRB"), &Rules::default()).steps.is_empty());
    let chain = Trace::new(full_column("RRRRR"), &Rules::default());
    assert_eq!(chain.steps[0].groups[0].cells.len(), 4);
    assert_eq!(chain.end()[Point::new(0, 4)], Cell::Color(Color::Red));
}

#[test]
fn hidden_nuisance_survives_unless_the_switch_is_on() {
    let pieces_after = |rules| Trace::new(full_column("ORRRR"), &rules).end().pieces().count();
    assert_eq!(pieces_after(Rules::default()), 9);
    assert_eq!(pieces_after(Rules::default().with_hidden_nuisance_cleared(true)), 8);
}

#[test]
fn floating_pieces_fall_first_unless_the_board_waits() {
    let mut document = Document::new(board("R.....\n......\nRRR..."));
    assert_eq!(Game::new(&document).last_chain().steps.len(), 1);
    document.waits = true;
    assert_eq!(Game::new(&document).end(), &document.board);
}
