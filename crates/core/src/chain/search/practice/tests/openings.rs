use super::*;
use crate::Message;
use crate::chain::search::coach::Form;
use crate::chain::testing::{played, puzzle};
use crate::chain::{Game, Placement, queue};
use crate::internal::practice::OpeningState::{Building, Spoilt, Stands};
use crate::internal::practice::*;

fn judge(form: Form, rows: &str, pairs: &str, moves: &str) -> (OpeningState, usize) {
    let opening = Opening::judge(&played(&puzzle(rows, pairs, None), moves), form).unwrap();
    (opening.state, opening.number)
}

#[test]
fn a_gtr_stands_at_either_wall_and_stays_so() {
    let pairs = "BB RR RB BG RR";
    assert_eq!(judge(Form::Gtr, "", pairs, "12 12 12"), (Building, 3));
    assert_eq!(judge(Form::Gtr, "", pairs, "12 12 12 3S 1N"), (Stands, 4));
    assert_eq!(judge(Form::Gtr, "", pairs, "56 56 65 4S"), (Stands, 4));
}

#[test]
fn a_move_may_complete_a_form_and_fire_it() {
    assert_eq!(judge(Form::Gtr, ".B.... RRB... BBG...", "RR", "1N"), (Stands, 1));
}

#[test]
fn a_form_is_spoilt_once_no_place_is_left_for_it() {
    assert_eq!(judge(Form::Gtr, "", "RG RG BB", "12"), (Building, 1));
    assert_eq!(judge(Form::Gtr, "", "RG RG BB", "12 56 3N"), (Spoilt, 2));
}

#[test]
fn a_form_is_spoilt_if_completing_it_would_pop_it() {
    assert_eq!(judge(Form::Gtr, "RB.... RR.BB. BBGYRG", "BY", "6S"), (Building, 1));
    assert_eq!(judge(Form::Gtr, "RB.... RR.BB. BBGYRG", "BY", "6N"), (Spoilt, 1));
}

#[test]
fn stairs_may_end_at_the_wall() {
    assert_eq!(judge(Form::Stairs, ".Y.... YBGR.. YBGR.. YBGR..", "BG", "34"), (Stands, 1));
}

#[test]
fn the_coach_builds_each_form_and_the_missing_cells_would_complete_it() {
    for &form in Form::ALL {
        let dealt = Document { queue: queue::esports(3, 4), ..Document::default() };
        let CoachedGame { moves, stood_at } = CoachLine::new(&dealt, form).unwrap().run();
        let named = |name| Placement::all(6).find(|it| it.to_string() == name).unwrap();
        let (mut game, moves) = (dealt.clone(), Vec::from_iter(moves.into_iter().map(named)));
        game.set_moves(&moves);
        assert_eq!(stood_at, Some(moves.len()));
        assert_eq!(Opening::judge(&game, form).unwrap().state, Stands);
        for made in 0..moves.len() {
            game.set_moves(&moves[..made]);
            let mut board = Game::new(&game).end().clone();
            for Wanting { at, color } in Opening::judge(&game, form).unwrap().missing {
                assert!(board[at].is_empty());
                board[at] = Cell::from_letter(color).unwrap();
            }
            let waiting = Document { waits: true, ..Document::new(board) };
            let whole = Document { queue: dealt.queue.clone(), ..waiting };
            assert_eq!(Opening::judge(&whole, form).unwrap().state, Stands, "{}", whole.board);
        }
    }
}

#[test]
fn a_board_that_the_coach_does_not_take_is_refused() {
    let small = Document::new(Board::empty(4, 8, 0).unwrap());
    assert_eq!(Opening::judge(&small, Form::Gtr).unwrap_err().code(), "coach-size");
    assert_eq!(CoachLine::new(&small, Form::Gtr).unwrap_err().code(), "coach-size");
}
