//! Each reason that the coach gives is held against the board, by other means than it used.

use std::collections::BTreeSet;

use super::forms::coached;
use super::*;
use crate::Point;
use crate::chain::search::triggers::best_trigger;

/// Where the pieces of each step of the chain in reach are on `board`, found by following them down.
fn steps_in_reach(board: &Board, rules: &Rules) -> Vec<BTreeSet<Point>> {
    let Some(trigger) = best_trigger(board, rules).filter(|it| it.chains > 1) else {
        return vec![];
    };
    let mut lit = board.clone();
    for &(point, color) in &trigger.pieces {
        lit[point] = Cell::Color(color);
    }
    let column = |x| Vec::from_iter(lit.pieces().rev().filter(|point| point.x == x));
    let mut columns: Vec<Vec<Point>> = (0..6).map(column).collect();
    let mut steps = Vec::new();
    for step in Trace::new(lit.clone(), rules).steps {
        let popped: BTreeSet<Point> = step.groups.iter().flat_map(|it| it.cells.clone()).collect();
        // From the top down, so that the lower ones keep their places.
        let origins = popped.iter().map(|point| columns[point.x].remove(12 - point.y));
        steps.push(origins.filter(|&origin| !board[origin].is_empty()).collect());
    }
    steps
}

fn is_true(situation: &Situation, suggestion: &Suggestion) -> bool {
    let (before, rules) = (situation.board.clone(), &situation.rules);
    let turn = situation.turn(suggestion.placement);
    let (after, fired) = (&turn.trace.start, turn.trace.steps.len());
    let lacks = |board| {
        let base = Base::on(board, situation.guide.style)?;
        (Some(base.form) == situation.guide.style.form).then_some(base.missing.len())
    };
    if fired > 0 {
        return suggestion.why == if fired > 1 { Why::Fires } else { Why::Clears };
    }
    let [was, is] = [&before, after].map(|board| steps_in_reach(board, rules));
    let step_of = |point: &Point| is.iter().position(|step| step.contains(point));
    let joins = |&point: &Point| {
        before.grid().neighbors(point).any(|beside| before[beside] == after[point])
    };
    match suggestion.why {
        Why::Fires | Why::Clears => false,
        Why::CompletesBase => lacks(&before) > Some(0) && lacks(after) == Some(0),
        Why::SpoilsBase => {
            lacks(&before).is_some() && lacks(after).is_none_or(|it| Some(it) > lacks(&before))
        }
        Why::BuildsBase => lacks(after).is_some() && lacks(after) < lacks(&before),
        Why::AddsHead => is.len() > was.len() && was[0].iter().all(|it| step_of(it) > Some(0)),
        Why::AddsTail => {
            let is_followed = |point| step_of(point).is_some_and(|step| step + 1 < is.len());
            is.len() > was.len()
                && was[0].is_subset(&is[0])
                && was[was.len() - 1].iter().all(is_followed)
        }
        Why::Lengthens => is.len() > was.len(),
        Why::Shortens => is.len() < was.len(),
        Why::Parks => turn.landed.iter().all(|point| step_of(point).is_none() && !joins(point)),
        Why::KeepsTrigger => !is.is_empty() && is.len() == was.len(),
        Why::Joins => turn.landed.iter().any(joins),
    }
}

#[test]
fn every_reason_of_every_move_is_true_of_its_board() {
    let styles = Form::ALL.iter().map(|&form| Style::new(Some(form), None));
    let mut given = BTreeSet::new();
    for (seed, style) in (0..8).zip(styles.chain([FREE]).cycle()) {
        for (situation, advice) in coached(seed, style, 24) {
            for suggestion in &advice.moves {
                assert!(is_true(&situation, suggestion), "{suggestion:?}\n{}", situation.board);
                given.insert(suggestion.why as usize);
            }
            assert!(
                advice.moves.is_sorted_by_key(|it| std::cmp::Reverse(it.expected))
                    || advice.moves.iter().any(|it| it.fires > 0)
            );
        }
    }
    assert_eq!(given.len(), Why::Joins as usize + 1, "some reason was never given");
}
