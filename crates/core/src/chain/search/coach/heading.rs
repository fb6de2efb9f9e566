//! The chain that the coach is heading for: what it would build in the next few moves, if every
//! pair after the visible ones were of the colours that it wants.

use itertools::Itertools;

use super::beam::Beam;
use super::deal::Deal;
use super::fuse::each_fuse;
use super::situation::Situation;
use crate::Point;
use crate::chain::search::simd::{Bits, Field, WIDTH};
use crate::chain::{Color, Pair, Placement};

const BEAM_WIDTH: usize = 12;
/// It looks this many pairs ahead, and further only to finish a form or to reach a short target.
const PAIRS: usize = 5;
const MOST_PAIRS: usize = 14;

/// Pieces that would fire a chain if they were added to the board, those of `first` among them.
/// A move that only clears a group is left out, since what it leaves is not on the board yet.
pub fn heading(situation: &Situation, first: Placement) -> Vec<(Point, Color)> {
    let trace = situation.turn(first).trace;
    let placed = Field::of(&trace.start);
    let goal = match trace.steps.len() {
        0 => look_ahead(situation, placed, &situation.visible[1..]),
        steps if situation.guide.ends_with(steps) => placed,
        _ => look_ahead(situation, situation.field, &[]),
    };
    let (board, added) = (goal.to_board(), goal.occupied() & !situation.field.occupied());
    added.points().filter_map(|point| Some((point, board[point].color()?))).collect()
}

/// Whether the form stands on `lit`, and the length of its chain up to the target.
fn merit(situation: &Situation, mut lit: Field) -> (bool, usize) {
    let Situation { guide, .. } = situation;
    let stands = guide.style.form.is_none() || guide.progress(&lit).is_some_and(|it| it.stands());
    (stands, lit.fire().min(guide.style.target.unwrap_or(usize::MAX)))
}

/// Builds on `start` with no pop and no nuisance, and gives the best board with its trigger on it.
fn look_ahead(situation: &Situation, start: Field, visible: &[Deal]) -> Field {
    let Situation { guide, colors, .. } = situation;
    let pairs = colors.iter().cartesian_product(colors).filter(|(pivot, child)| pivot <= child);
    let any_pair = Vec::from_iter(pairs.map(|(&pivot, &child)| Deal::from(Pair { pivot, child })));
    let mut beam = Beam::new(start, guide.clone().without_pops(), &situation.rules, colors);
    let mut best = (merit(situation, start), start);
    for played in 0..MOST_PAIRS {
        for field in Vec::from_iter(beam.fields()) {
            each_fuse(&field, colors, beam.open_columns(&field), |_, lit| {
                let merit = merit(situation, lit);
                if merit > best.0 {
                    best = (merit, lit);
                }
            });
        }
        let ((stands, steps), target) = (best.0, guide.style.target);
        let is_far = played >= PAIRS && !guide.style.is_short();
        if stands && (is_far || target == Some(steps)) {
            break;
        }
        let next = visible.get(played).map(|it| vec![it.pair.into()]);
        beam.advance(next.as_ref().unwrap_or(&any_pair), BEAM_WIDTH, |_, _| {});
    }
    trimmed(situation, best.1, start.occupied())
}

/// Without the pieces on top that neither the chain nor the form needs. Those of `kept` stay.
fn trimmed(situation: &Situation, mut goal: Field, kept: Bits) -> Field {
    let least = merit(situation, goal);
    let without_top = |goal: Field, column| {
        let is_added = goal.occupied().meets(Bits::column(column) & !kept);
        let mut less = goal;
        less.unstack(column);
        (is_added && merit(situation, less) >= least).then_some(less)
    };
    while let Some(less) = (0..WIDTH).find_map(|column| without_top(goal, column)) {
        goal = less;
    }
    goal
}
