//! Forms and targets: their tables, the coach's play, and the review.

use itertools::Itertools;

use super::*;
use crate::Point;
use crate::internal::coach::heading;

pub const BRISK: Effort = Effort { samples: 4, width: 16, pairs: 14 };

fn style(form: Form, target: Option<usize>) -> Style {
    Style { form: Some(form), target }
}

/// Each situation of a game that the coach plays in `style`, until it has fired or made `moves`.
pub fn coached(seed: u32, style: Style, moves: usize) -> Vec<(Situation, Advice)> {
    let mut document = Document { queue: queue::esports(seed, 4), ..Document::default() };
    let mut turns: Vec<(Situation, Advice)> = Vec::new();
    let has_fired =
        |(_, advice): &(Situation, Advice)| advice.best().fires >= style.target.unwrap_or(4);
    while turns.len() < moves && !turns.last().is_some_and(has_fired) {
        let situation = Situation::new(&document, style).unwrap();
        let advice = Coach::advise(&situation, BRISK);
        turns.push((situation, advice));
        document.set_moves(&turns.iter().map(|(_, it)| it.best().placement).collect_vec());
    }
    turns
}

fn last_trace(turns: &[(Situation, Advice)]) -> Trace {
    let (situation, advice) = turns.last().unwrap();
    situation.turn(advice.best().placement).trace
}

#[test]
fn every_table_is_a_chain_of_as_many_steps_as_it_has_letters() {
    for &form in Form::ALL {
        for table in form.tables() {
            let piece = |sign: char| match "ABCDE".find(sign) {
                Some(step) => ['R', 'G', 'B', 'Y', 'P'][step],
                None if sign.is_lowercase() => 'O',
                None => '.',
            };
            let rows = table
                .iter()
                .map(|row| format!("{:.<6}", String::from_iter(row.chars().map(piece))));
            let mut built = board(&rows.collect::<Vec<_>>().join(" "));
            assert!(built.is_at_rest(&Rules::default()), "{table:?}");
            let base = Base::on(&built, style(form, Some(5))).unwrap();
            assert_eq!((base.form, base.missing), (form, vec![]), "{table:?}");

            // Taking the first step away stands for its pop. Iron stays, as a spare colour would.
            for point in built.grid().points() {
                built[point] = match built[point] {
                    Cell::Color(Color::Red) => Cell::Empty,
                    Cell::Nuisance => Cell::Iron,
                    cell => cell,
                };
            }
            built.settle();
            let steps = Trace::new(built, &Rules::default()).steps;
            assert_eq!(1 + steps.len(), Template::all(form, 5, 0)[0].steps(), "{table:?}");
            assert!(steps.iter().all(|step| step.groups.len() == 1), "{table:?}");
        }
    }
}

#[test]
fn a_board_shows_how_far_it_has_come_in_any_colours_and_on_either_side() {
    let gaps = |rows: &str| {
        let base = Base::on(&board(rows), style(Form::Gtr, None)).unwrap();
        Vec::from_iter(base.missing.iter().map(|gap| (gap.at, gap.step, gap.color)))
    };
    assert_eq!(gaps("RG.... RRG... GGB..."), []);
    assert_eq!(gaps("....YP ...YPP ...RYY"), []);
    assert_eq!(gaps("R..... RRG... GGB..."), [(Point::new(1, 10), 2, Some('G'))]);
    assert_eq!(gaps("...... ...B.. ...RBB")[0], (Point::new(5, 10), 1, None));
    for spoilt in ["RGBYRG", "GGGBBB", "R....B RR..BB"] {
        assert_eq!(Base::on(&board(spoilt), style(Form::Gtr, None)), None, "{spoilt}");
    }
}

#[test]
fn it_goes_on_with_the_form_that_is_there() {
    let stairs = ".GB... .RGB.. .RGB.. .RGB..";
    assert_eq!(Base::on(&board(stairs), style(Form::Gtr, None)).unwrap().form, Form::Stairs);
    let gtr = board("RG.... RRG... GGB...");
    assert_eq!(Base::on(&gtr, style(Form::Gtr, Some(4))).unwrap().form, Form::Gtr);
    assert_eq!(Base::on(&gtr, Style::default()), None);
}

#[test]
fn it_builds_each_form_and_fires_the_target_through_it() {
    for (seed, &form) in (1..).zip(Form::ALL) {
        for target in [2, 4] {
            let trace = last_trace(&coached(seed, style(form, Some(target)), 25));
            // What was parked may happen to add a step.
            assert!((target..=target + 1).contains(&trace.steps.len()), "{form:?}");
            let base = Base::on(&trace.start, style(form, Some(target))).unwrap();
            assert_eq!((base.form, base.missing), (form, vec![]), "{target}");
        }
    }
}

#[test]
fn a_target_needs_no_form_and_may_be_longer_than_one() {
    for style in [Style { form: None, target: Some(3) }, style(Form::Gtr, Some(7))] {
        assert_eq!(Some(last_trace(&coached(4, style, 30)).steps.len()), style.target);
    }
    for target in [0, 20] {
        let refused = Situation::new(&game("", "RG"), Style { form: None, target: Some(target) });
        assert_eq!(refused.unwrap_err().code(), "coach-target");
    }
}

#[test]
fn the_chain_that_it_heads_for_rests_on_the_board_and_has_the_form() {
    for style in [style(Form::Gtr, None), style(Form::Stairs, Some(4)), FREE] {
        for (situation, advice) in coached(5, style, 12).iter().step_by(3) {
            let turn = situation.turn(advice.best().placement);
            let mut built = situation.board.clone();
            for (point, color) in heading(situation, advice.best().placement) {
                assert!(built[point].is_empty());
                built[point] = Cell::Color(color);
            }
            assert_eq!(built.falls(), []);
            let is_kept = |&point: &Point| built[point] == turn.trace.start[point];
            assert!(turn.landed.iter().all(is_kept) || !turn.trace.steps.is_empty());
            assert!(Base::on(&built, style).is_none_or(|base| base.missing.is_empty()), "{built}");
            let steps = Trace::new(built, &situation.rules).steps.len();
            assert!(steps >= style.target.unwrap_or(2), "{style:?}");
        }
    }
}

#[test]
fn a_search_without_pops_only_adds_pieces_on_the_second_floor_too() {
    let guide = Guide::new(style(Form::Gtr, None), &Field::default()).without_pops();
    let mut beam = Beam::new(Field::default(), guide, &Rules::default(), &Color::ALL);
    for (moves, deal) in (1..=26).zip(Deal::all_in(&queue::esports(5, 4))) {
        beam.advance(&[deal], 8, |_, _| {});
        assert_eq!(beam.fields().map(|it| it.occupied().len()).all_equal_value(), Ok(2 * moves));
    }
}

#[test]
fn a_review_blames_a_finished_chain_only_for_missing_the_target() {
    let stairs = game(STAIRS, "RR GB YB");
    for style in [FREE, style(Form::Gtr, None), style(Form::Stairs, Some(5))] {
        assert_eq!(marks(&stairs, "1N", style), [], "{style:?}");
    }
    assert_eq!(marks(&stairs, "1N", style(Form::Stairs, Some(6))), [(1, Reason::FiredEarly)]);
}

#[test]
fn a_review_marks_a_target_that_was_passed_over() {
    let stairs = game(STAIRS, "RR GB YB");
    assert_eq!(marks(&stairs, "6N", style(Form::Stairs, Some(5))), [(1, Reason::NotFired)]);
    assert_eq!(review(&played(&stairs, "6N")).reach, 5);
}

#[test]
fn a_review_blames_a_chain_that_is_fired_well_short_of_the_one_in_reach() {
    let cuts_short = |(situation, advice): (Situation, Advice)| {
        let reach = in_reach(&situation.board, &situation.rules);
        let short = advice.moves.iter().find(|it| it.fires >= 3 && it.fires + 2 <= reach)?;
        let queue = situation.visible.iter().map(|deal| Entry::Pair(deal.pair, None)).collect();
        let document = Document { queue, ..Document::new(situation.board) };
        Some((document, short.placement.to_string()))
    };
    let mut turns = (0..20).flat_map(|seed| coached(seed, style(Form::Gtr, None), 20));
    let (document, short) = turns.find_map(cuts_short).unwrap();
    assert_eq!(marks(&document, &short, FREE), [(1, Reason::FiredEarly)]);
}

#[test]
fn a_review_marks_the_move_that_spoilt_the_form_that_was_asked_for() {
    let nearly = game("RRG... GGB..Y", "YB RG GB");
    assert_eq!(marks(&nearly, "1N", style(Form::Gtr, None)), [(1, Reason::SpoiltForm)]);
    assert_eq!(marks(&nearly, "5N", style(Form::Gtr, None)), []);
    assert!(!marks(&nearly, "1N", FREE).contains(&(1, Reason::SpoiltForm)));
}
