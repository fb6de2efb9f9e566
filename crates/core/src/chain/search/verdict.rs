//! How a player stands in a puzzle.

use serde::Serialize;

use super::meter::{Meter, closer};
use super::plain;
use crate::chain::{Document, Entry, Game};

/// Whether a puzzle is solved, lost or still open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Standing {
    /// There are pairs left to play.
    Open,
    /// A move has met the goal.
    Solved,
    /// A death square is filled, or a pair went where no player could steer it.
    Dead,
    /// The queue has run out.
    OutOfPairs,
}

/// The judgement of the moves made so far, with the numbers that say why they fall short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Verdict {
    /// How the player stands.
    pub state: Standing,
    /// The closest that the moves came to the goal's number, if they gave one.
    pub reached: Option<usize>,
    /// How many of the pieces that the goal wants cleared are left.
    pub left: usize,
    /// Whether the game ended on a placement that cannot be reached.
    pub unreachable: bool,
}

/// Judges `game`, which is `document` played out. Without a goal nothing is ever solved.
pub fn verdict(document: &Document, game: &Game) -> Verdict {
    judge(document, game).0
}

/// Also gives what the moves carry toward a target that adds up over them.
pub(super) fn judge(document: &Document, game: &Game) -> (Verdict, u16) {
    let (target, clear) = document.goal.map_or((None, None), |goal| (goal.target, goal.clear));
    let left_on = |board| clear.map_or(0, |pieces| plain::count(board, pieces));
    let mut board = game.opening.end();
    let mut carried = 0;
    let mut verdict =
        Verdict { state: Standing::Open, reached: None, left: left_on(board), unreachable: false };

    for (entry, turn) in document.queue.iter().zip(&game.turns) {
        if matches!(entry, Entry::Pair(_, Some(placement)) if !board.can_reach(*placement)) {
            return (Verdict { state: Standing::Dead, unreachable: true, ..verdict }, carried);
        }
        let mut meter = Meter::new(target, carried);
        turn.trace.steps.iter().for_each(|step| meter.observe(step));
        (board, carried) = (turn.trace.end(), meter.carried);
        verdict.left = left_on(board);
        verdict.reached = match target {
            Some(target) if carried == 0 => closer(target, verdict.reached, meter.reached()),
            _ => meter.reached(),
        };
        // A winning move may fill the death square.
        if document.goal.is_some() && meter.is_met() && verdict.left == 0 {
            return (Verdict { state: Standing::Solved, ..verdict }, carried);
        }
        if board.is_dead(&document.rules) {
            return (Verdict { state: Standing::Dead, ..verdict }, carried);
        }
    }
    if game.turns.len() == document.queue.len() {
        verdict.state = Standing::OutOfPairs;
    }
    (verdict, carried)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::Comparison::{AtLeast, Exact};
    use crate::chain::testing::{played, puzzle, target};
    use crate::chain::{Color, Goal, Measure, Pieces};

    fn judged(document: &Document, moves: &str) -> Verdict {
        let document = played(document, moves);
        verdict(&document, &Game::new(&document))
    }

    #[test]
    fn a_short_chain_says_how_long_it_was() {
        let goal = target(Measure::Chain, Exact, 2, Pieces::All);
        let two_chain = puzzle("RRRGGG", "RG", goal);
        assert_eq!(judged(&two_chain, "").state, Standing::Open);
        let missed = judged(&two_chain, "1N");
        assert_eq!((missed.state, missed.reached), (Standing::OutOfPairs, Some(1)));
        assert_eq!(judged(&two_chain, "3N").state, Standing::Solved);
    }

    #[test]
    fn each_measure_counts_what_it_names() {
        // One step pops two groups of reds and one of greens, and takes two nuisance pieces.
        let board = "R..... R.OG.R R.OG.R RRBGBR";
        let red = Pieces::Only(Color::Red);
        let cases = [
            (Measure::Chain, Pieces::All, 1),
            (Measure::Color, Pieces::All, 2),
            (Measure::Count, Pieces::All, 15),
            (Measure::Count, Pieces::Nuisance, 2),
            (Measure::Place, Pieces::Colored, 3),
            (Measure::Place, red, 2),
            (Measure::Connection, red, 5),
            (Measure::AccumColor, Pieces::All, 2),
            (Measure::AccumCount, red, 9),
        ];
        for (measure, pieces, n) in cases {
            let state = |comparison, n| {
                judged(&puzzle(board, "GR", target(measure, comparison, n, pieces)), "45").state
            };
            assert_eq!(state(Exact, n), Standing::Solved, "{measure:?}");
            assert_eq!(state(AtLeast, n - 1), Standing::Solved, "{measure:?}");
            assert_eq!(state(AtLeast, n + 1), Standing::OutOfPairs, "{measure:?}");
        }
    }

    #[test]
    fn totals_carry_from_move_to_move() {
        let both = puzzle("RR..GG", "RR GG", target(Measure::AccumCount, Exact, 8, Pieces::All));
        assert_eq!(judged(&both, "1N").reached, Some(4));
        assert_eq!(judged(&both, "1N 6N").state, Standing::Solved);
    }

    #[test]
    fn a_winning_move_may_fill_the_death_square() {
        let tower = "..O... ".repeat(10) + "..ORRR";
        let no_reds = puzzle(&tower, "BR GG", Goal::new(None, Some(Pieces::Only(Color::Red))));
        assert_eq!(judged(&no_reds, "3N").state, Standing::Dead);
        assert_eq!(judged(&no_reds, "3N").left, 4);
        let taller = "..I... ".repeat(10) + "..IRRR";
        let no_reds = puzzle(&taller, "BR GG", no_reds.goal);
        assert_eq!(judged(&no_reds, "34").state, Standing::Solved);
    }

    #[test]
    fn a_move_behind_a_wall_does_not_count() {
        let walled = "...I.. ".repeat(12) + "...IRR";
        let behind = judged(&puzzle(&walled, "RR", Goal::new(None, Some(Pieces::All))), "6N");
        assert_eq!((behind.state, behind.unreachable), (Standing::Dead, true));
    }

    #[test]
    fn a_verdict_is_plain_json() {
        let missed = judged(&puzzle("R.....", "GG", Goal::new(None, Some(Pieces::All))), "1N");
        let json = r#"{"state":"out-of-pairs","reached":null,"left":3,"unreachable":false}"#;
        assert_eq!(serde_json::to_string(&missed).unwrap(), json);
    }
}
