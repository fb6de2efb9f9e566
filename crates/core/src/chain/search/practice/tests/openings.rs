use super::*;
use crate::Message;
use crate::chain::search::coach::Form;
use crate::chain::testing::{played, puzzle};
use crate::chain::{Game, queue};
use crate::internal::practice::OpeningState::{Building, Spoilt, Stands};
use crate::internal::practice::*;

#[test]
fn a_form_stands_or_is_spoilt_from_one_move_on() {
    let gtr = "BB RR RB BG RR";
    for (form, rows, pairs, moves, expected) in [
        // A GTR stands at either wall, and stays so.
        (Form::Gtr, "", gtr, "12 12 12", (Building, 3)),
        (Form::Gtr, "", gtr, "12 12 12 3S 1N", (Stands, 4)),
        (Form::Gtr, "", gtr, "56 56 65 4S", (Stands, 4)),
        // A move may complete it and fire it.
        (Form::Gtr, ".B.... RRB... BBG...", "RR", "1N", (Stands, 1)),
        // It is spoilt once no place is left for it, or if completing it would pop it.
        (Form::Gtr, "", "RG RG BB", "12", (Building, 1)),
        (Form::Gtr, "", "RG RG BB", "12 56 3N", (Spoilt, 2)),
        (Form::Gtr, "RB.... RR.BB. BBGYRG", "BY", "6S", (Building, 1)),
        (Form::Gtr, "RB.... RR.BB. BBGYRG", "BY", "6N", (Spoilt, 1)),
        // Stairs may end at the wall.
        (Form::Stairs, ".Y.... YBGR.. YBGR.. YBGR..", "BG", "34", (Stands, 1)),
    ] {
        let opening = Opening::judge(&played(&puzzle(rows, pairs, None), moves), form).unwrap();
        assert_eq!((opening.state, opening.number), expected, "{rows}: {moves}");
    }
    assert_eq!(Opening::judge(&Document::default(), Form::Gtr).unwrap().missing.len(), 7);
}

#[test]
fn the_coach_builds_each_form_and_the_missing_cells_would_complete_it() {
    for &form in Form::ALL {
        let dealt = Document { queue: queue::esports(3, 4), ..Document::default() };
        let CoachedGame { moves, stood_at } = CoachLine::new(&dealt, form).unwrap().run();
        assert_eq!(stood_at, Some(moves.len()));
        let after = |made: usize| played(&dealt, &moves[..made].join(" "));
        assert_eq!(Opening::judge(&after(moves.len()), form).unwrap().state, Stands);
        for game in (0..moves.len()).map(after) {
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
