//! Finds where the boards that a program printed part from ours.
//!
//! What is wrong depends on when the program prints, and on which colour a digit is. No reading is
//! preferred for making the program look right: a step is named only if all that are possible name
//! it, and otherwise the student is asked.

use serde::{Deserialize, Serialize};

use super::legend::{self, Legend};
use super::printed::{self, Printed, letters};
use super::reading::{HABITS, Reading};
use super::{Difference, JudgeError, Moment, Phase, Problem, Span, Verdict, trace};
use crate::Error;
use crate::chain::{Board, Trace};

/// What the student says of their program. What is left empty is worked out.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeSaid"))]
pub struct Said {
    /// When in each step it prints.
    pub prints: Vec<Phase>,
    /// What its digits mean.
    pub digits: Legend,
}

/// How it is known when a program prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeBasis"))]
#[serde(rename_all = "camelCase")]
pub enum Basis {
    /// The student said so.
    Said,
    /// Its labels say so.
    Labelled,
    /// Any other possible reading names the same step.
    Assumed,
}

/// How a program's boards were read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeAssumptions"))]
#[serde(rename_all = "camelCase")]
pub struct Assumptions {
    /// When in each step it prints.
    pub prints: Vec<Phase>,
    /// How that is known.
    pub basis: Basis,
    /// Whether it prints the input before all that.
    pub has_input: bool,
    /// What its digits mean, if it has any.
    pub digits: Legend,
}

/// A program's output beside our chain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeComparison"))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    /// The right answer.
    pub answer: usize,
    /// The output's last line, if it is a number.
    pub their_answer: Option<usize>,
    /// How many boards it printed.
    pub boards: usize,
    /// What they come to.
    pub verdict: Verdict,
    /// What that rests on, unless it is a question or there are no boards.
    pub assumptions: Option<Assumptions>,
    /// What its digits may well mean.
    pub legends: Vec<Legend>,
}

/// Compares what a program printed for `input` with that board's chain.
pub fn compare(input: &Board, output: &str, said: &Said) -> Result<Comparison, Error> {
    let output = printed::read(output)?;
    let chain = trace(input);
    let legends = legend::likeliest(&output.boards, &chain);
    let (verdict, assumptions) = if output.boards.is_empty() {
        (without_boards(&chain, output.answer)?, None)
    } else {
        let taken = if said.digits.is_empty() { &legends } else { &vec![said.digits.clone()] };
        let judge = |legend: &Legend| judge(&chain, &output, legend, &said.prints);
        common(taken.iter().map(judge).collect())
    };
    let (answer, their_answer, boards) = (chain.steps.len(), output.answer, output.boards.len());
    Ok(Comparison { answer, their_answer, boards, verdict, assumptions, legends })
}

type Finding = (Verdict, Option<Assumptions>);

/// A program that finds nothing to pop has no board to print.
fn without_boards(chain: &Trace, their_answer: Option<usize>) -> Result<Verdict, JudgeError> {
    match (chain.steps.first(), their_answer) {
        (Some(_), None) => Err(JudgeError::NoBoards),
        (Some(step), Some(0)) => {
            let suspects = Span::between(Moment::INPUT, Moment::new(1, Phase::Fall));
            let theirs = (None, &letters(&chain.start));
            let ours = (Moment::new(1, Phase::Pop), &step.popped);
            Ok(Verdict::Astray(Difference::new(Problem::NoStep, suspects, theirs, ours).into()))
        }
        _ => Ok(Verdict::NoBoards),
    }
}

/// What holds under every legend, given a finding for each.
fn common(mut findings: Vec<Finding>) -> Finding {
    if let Some(question) = findings.iter().find(|(_, assumptions)| assumptions.is_none()) {
        return question.clone();
    }
    let first = findings.remove(0);
    let is_sure = findings.iter().all(|(other, _)| other.suspects() == first.0.suspects());
    if is_sure { first } else { (Verdict::AskDigits, None) }
}

fn judge(chain: &Trace, output: &printed::Output, legend: &Legend, said: &[Phase]) -> Finding {
    let boards: Vec<Printed> = output.boards.iter().map(|board| board.spelled(legend)).collect();
    let said: Vec<Phase> = Phase::ALL.into_iter().filter(|phase| said.contains(phase)).collect();
    let mut readings = match possible_readings(chain, &boards, &said) {
        Ok(readings) => readings,
        Err(question) => return (question, None),
    };
    // The first is the one that is shown.
    readings.sort_by_key(|reading| !reading.looks_the_part());
    let shown = &readings[0];
    let mut verdict = shown.verdict(output.answer);
    for other in readings[1..].iter().map(|reading| reading.verdict(output.answer)) {
        if !verdict.merge(&other) {
            return (Verdict::AskWhen, None);
        }
    }
    let basis = match said[..] {
        [] if shown.is_labelled() => Basis::Labelled,
        [] => Basis::Assumed,
        _ => Basis::Said,
    };
    let (prints, has_input) = (shown.habit.to_vec(), shown.has_input);
    (verdict, Some(Assumptions { prints, basis, has_input, digits: legend.clone() }))
}

/// At least one, or else what to ask.
fn possible_readings<'a>(
    chain: &'a Trace,
    boards: &'a [Printed],
    said: &'a [Phase],
) -> Result<Vec<Reading<'a>>, Verdict> {
    if !said.is_empty() {
        return Ok(vec![Reading::new(chain, boards, said)]);
    }
    let all = HABITS.into_iter().map(|habit| Reading::new(chain, boards, habit));
    let (mut readings, others): (Vec<_>, Vec<_>) = all.partition(|it| it.out_of_turn().is_none());
    if readings.is_empty() {
        let line = others.iter().filter_map(Reading::out_of_turn).max().unwrap_or_default();
        return Err(Verdict::OutOfTurn { line });
    }
    if readings.iter().any(Reading::is_possible) {
        readings.retain(Reading::is_possible);
    }
    // "Pop" as the only label may stand for the whole step.
    if readings.iter().any(|it| it.habit == [Phase::Pop] && it.is_one_fall_ahead()) {
        return Err(Verdict::AskWhen);
    }
    Ok(readings)
}
