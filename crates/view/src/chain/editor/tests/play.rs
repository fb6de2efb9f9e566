use popomino_core::chain::queue;

use super::*;
use crate::chain::{MoveRow, move_list};
use crate::{Ink, Paint};

fn go_after(editor: &mut Editor, moves: &str) {
    editor.see(Look::GoTo(editor.document().tree.follow(&line(moves).0).pop()));
}

#[test]
fn a_turn_against_a_wall_pushes_the_pair_off_it() {
    let mut editor = playing("......", "RG");
    editor.steer_and_drop(&[Steer::Left, Steer::Left, Steer::Left, Steer::Anticlockwise]);
    assert_eq!(editor.lines(), ["21"]);
}

#[test]
fn a_swipe_says_where_the_child_goes() {
    let mut editor = playing("......", "RG RG RG");
    let press = editor.position_of((4, 6));
    for (dx, dy) in [(0.0, 0.0), (-60.0, 10.0), (5.0, 70.0)] {
        editor.must(pointer::<Chains>(Phase::Press, press, false));
        for phase in [Phase::Drag, Phase::Release] {
            editor.must(pointer::<Chains>(phase, press.moved(dx, dy), true));
        }
    }
    assert_eq!(editor.lines(), ["5N 54 5S"]);
}

#[test]
fn a_different_move_starts_a_variation_and_the_same_move_follows_the_line() {
    let mut editor = playing("......", "RR BY RG").after("12 4N 4N");
    go_after(&mut editor, "");
    editor.make_moves("21 2N");
    assert_eq!(editor.lines(), ["12 4N 4N", "12 2N"]);
    editor.make(Edit::Promote);
    assert_eq!(editor.lines(), ["12 2N", "12 4N 4N"]);
    editor.make(Edit::DeleteMove);
    assert_eq!((editor.lines(), editor.progress().moves), (vec!["12 4N 4N".to_owned()], 1));
    editor.must(Command::Undo);
    assert_eq!(editor.moves_made(), line("12 2N").0);
}

#[test]
fn the_move_list_has_alternatives_under_the_move_that_they_replace() {
    let mut editor = playing("......", "RG BY RG");
    for moves in ["1N 2N 3N", "1N 43 5S", "1N 43 6N"] {
        editor = opened(&editor.code());
        go_after(&mut editor, "");
        editor.make_moves(moves);
    }
    let rows = move_list(editor.document());
    let numbers = |row: &MoveRow| Vec::from_iter(row.moves.iter().map(|it| it.number));
    let outline = Vec::from_iter(rows.iter().map(|row| (row.indent, numbers(row))));
    assert_eq!(outline, [(0, vec![1, 2]), (1, vec![2, 3]), (2, vec![3]), (0, vec![3])]);
    assert_eq!((rows[1].moves[0].colors, rows[1].moves[0].columns), (('Y', 'B'), (3, 4)));
}

#[test]
fn back_and_forward_only_move_through_the_game() {
    let mut editor = playing("......", "RG BY").after("1N 2N");
    let looks = [Look::Back, Look::Back, Look::Back, Look::Forward, Look::Forward, Look::Forward];
    let moves = looks.map(|look| {
        editor.see(look);
        assert_eq!(editor.lines(), ["1N 2N"]);
        editor.progress().moves
    });
    assert_eq!(moves, [1, 0, 0, 1, 2, 2]);
}

#[test]
fn a_slip_is_replaced_without_a_word_and_undo_brings_it_back() {
    let mut editor = playing("......", "RG BY RG").after("1N 2N");
    editor.see(Look::Back);
    assert!(editor.notes_on(Command::Edit(Edit::Drop)).is_empty());
    assert_eq!(editor.lines(), ["1N 3N"]);
    editor.must(Command::Undo);
    assert_eq!(editor.lines(), ["1N 2N"]);
}

#[test]
fn a_move_that_was_received_or_has_a_note_or_a_sequel_is_no_slip() {
    let game = |moves| playing("......", "RG BY RG").after(moves);
    let mut noted = game("1N 2N");
    noted.make(Edit::Note("Flat.".into()));
    for mut editor in
        [opened(&noted.code()), opened(&game("1N 2N").code()), noted, game("1N 2N 4N")]
    {
        let main_line = editor.lines().remove(0);
        go_after(&mut editor, "1N");
        editor.make_moves("3N");
        assert_eq!(editor.lines(), [&main_line, "1N 3N"]);
    }
}

#[test]
fn dealing_is_part_of_the_first_move() {
    let mut editor = painting(TWO_CHAIN);
    let code = editor.code();
    editor.must(Command::Mode(Mode::Play));
    assert_eq!((editor.code(), editor.status().can_undo), (code.clone(), false));
    editor.make_moves("3N");
    assert_eq!(editor.document().start.queue, queue::esports(7, 4));
    editor.must(Command::Undo);
    assert_eq!((editor.code(), editor.words().queue.pairs), (code, 128));
}

#[test]
fn a_game_starts_on_the_board_that_its_first_pair_lands_on() {
    for (rows, pairs, floor) in
        [(TWO_CHAIN, "RG", "......"), ("......", "(1,0,0,0,0,0) RG", "O.....")]
    {
        let mut game = playing(rows, pairs).after("3N");
        let received = opened(&game.code());
        game.see(Look::GoTo(None));
        for mut editor in [received, game] {
            let Progress { moves, rows: shown, .. } = editor.progress();
            assert_eq!((moves, shown[12].as_str()), (0, floor));
            editor.see(Look::Seek(0));
            assert_eq!(editor.progress().rows, board(rows).rows(), "a replay starts as painted");
        }
    }
}

#[test]
fn a_game_on_the_untouched_example_starts_from_an_empty_board() {
    let editor = opened(example::CODE).in_mode(Mode::Play).after("3N");
    assert!(editor.document().start.board.is_empty());
}

#[test]
fn the_words_are_those_of_the_move_in_view() {
    let mut editor = playing("......", "RR RR GG").after("1N 2N 3N");
    let chains = ["", "1N", "1N 2N", "1N 2N 3N"].map(|moves| {
        go_after(&mut editor, moves);
        (editor.progress().outcome.chains, editor.words().steps.len())
    });
    assert_eq!(chains, [(0, 0), (0, 0), (1, 1), (0, 0)]);
}

#[test]
fn the_pair_just_placed_is_marked() {
    let marks = |editor: &Editor| {
        let is_mark = |paint: Paint| paint.ink == Ink::White && paint.stroke.is_some();
        editor.figures().iter().filter(|item| is_mark(item.paint)).count()
    };
    let mut editor = playing("......", "RG BY");
    assert_eq!(marks(&editor), 0);
    editor.make_moves("1N");
    assert_eq!(marks(&editor), 2);
}

#[test]
fn the_queue_shows_only_a_seed_that_deals_it() {
    let mut editor = playing("......", "RG");
    assert_eq!(editor.words().queue.seed, None);
    editor.make(Edit::Deal(11, 5));
    editor.make(Edit::Deal(12, 3));
    editor.must(Command::Undo);
    assert_eq!((editor.words().queue.seed, editor.words().queue.colors), (Some(11), 5));
    let received = opened(&editor.code()).words().queue;
    assert_eq!((received.seed, received.colors), (None, 5));
}

#[test]
fn a_replay_pauses_before_a_move_but_a_player_does_not_wait() {
    let mut editor = playing("......", "RG");
    editor.make(Edit::Drop);
    assert_eq!(editor.progress().rows[12], "..R...");
    editor.see(Look::Seek(200));
    assert_eq!(editor.progress().rows[12], "......");
}

#[test]
fn no_move_follows_death() {
    let mut editor = playing("......", &"RG BY ".repeat(4));
    (0..8).for_each(|_| editor.make(Edit::Drop));
    assert_eq!(editor.words().game.moves, 6);
}

#[test]
fn a_mirrored_game_plays_out_mirrored() {
    let mut editor = playing("......", "RG (1,0,0,0,0,0) BY");
    editor.steer_and_drop(&[Steer::Clockwise]);
    editor.make(Edit::Mirror);
    assert_eq!(editor.lines(), ["43"]);
    assert_eq!(editor.progress().rows[12], "..GR.O");
}

#[test]
fn a_painted_board_is_dealt_its_own_colours() {
    for (rows, colors) in [("RG....", "BGRY"), ("GBYP..", "BGPY"), ("RGBYP.", "BGPRY")] {
        let editor = painting(rows).in_mode(Mode::Play);
        let queue = editor.words().queue.text;
        let dealt: String = "BGPRY".chars().filter(|&letter| queue.contains(letter)).collect();
        assert_eq!(dealt, colors);
    }
}
