//! Finds where the boards that a program printed part from ours.
//!
//! Nothing says when the program prints, or which colour a digit is. Every reading is tried, and the
//! one that is kindest to the program stands.

use std::cmp::Reverse;

use serde::Serialize;

use super::printed::{self, Printed};
use super::trace;
use crate::chain::{Board, Color, Trace};
use crate::{Error, Point};

/// A point in a step at which a program may print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgePhase"))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Before anything pops.
    Start,
    /// After the pop.
    Pop,
    /// After the fall.
    Fall,
}

/// A point in a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeMoment"))]
pub struct Moment {
    /// Counted from 1. It is 0 for the input.
    pub step: usize,
    /// Where in that step.
    pub phase: Phase,
}

/// How a program parts from us.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeProblem"))]
#[serde(rename_all = "camelCase")]
pub enum Problem {
    /// Its board is not ours.
    Differs,
    /// Its boards end, and our chain goes on.
    StopsEarly,
    /// Our chain is over, and its board still changes.
    GoesOn,
}

/// The first of a program's boards that is wrong, or its last if it stops early, beside ours.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeDifference"))]
pub struct Difference {
    /// What is wrong.
    pub problem: Problem,
    /// When in our chain it happens.
    pub moment: Moment,
    /// Where the program's board starts in its output.
    pub line: usize,
    /// Its rows, as letters.
    pub theirs: Vec<String>,
    /// Our rows.
    pub ours: Vec<String>,
    /// Where they differ, in reading order.
    pub cells: Vec<Point>,
}

/// What a program's output comes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeComparison"))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    /// The right answer.
    pub answer: usize,
    /// The output's last line, if it is a number.
    pub their_answer: Option<usize>,
    /// How many of its boards are right, from the first on.
    pub agreeing: usize,
    /// When in each step it seems to print.
    pub phases: Vec<Phase>,
    /// Each digit that it uses for a colour, with that colour's letter.
    pub digits: Vec<(String, String)>,
    /// Nothing, if all its boards are right and none is missing.
    pub difference: Option<Difference>,
}

/// When programs print, the commonest first. Any of them may print the input as well.
const HABITS: [&[Phase]; 6] = [
    &[Phase::Fall],
    &[Phase::Pop, Phase::Fall],
    &[Phase::Pop],
    &[Phase::Start, Phase::Fall],
    &[Phase::Start, Phase::Pop],
    &[Phase::Start, Phase::Pop, Phase::Fall],
];

/// The letters of the digits 1 to 5.
type Legend = [char; 5];

/// Compares what a program printed for `input` with that board's chain.
pub fn compare(input: &Board, output: &str) -> Result<Comparison, Error> {
    let printed::Output { boards, answer: their_answer } = printed::read(output)?;
    let trace = trace(input);
    let is_used = |digit: &char| boards.iter().any(|board| board.has(*digit));
    let digits: Vec<char> = ('1'..='5').filter(is_used).collect();
    let mut readings = Vec::new();
    for legend in legends(!digits.is_empty()) {
        for (phases, with_input) in HABITS.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let ours = moments(&trace, phases, with_input);
            let (agreeing, difference) = first_difference(&boards, legend, &trace, &ours);
            let meaning = |&digit: &char| (digit.into(), letter(digit, legend).into());
            readings.push(Comparison {
                answer: trace.steps.len(),
                their_answer,
                agreeing,
                phases: phases.to_vec(),
                digits: digits.iter().map(meaning).collect(),
                difference,
            });
        }
    }
    Ok(readings.into_iter().min_by_key(harshness).expect("there is always a reading"))
}

/// The kindest reading has the most boards right, and then the fewest cells wrong.
fn harshness(reading: &Comparison) -> (Reverse<usize>, Option<usize>) {
    (Reverse(reading.agreeing), reading.difference.as_ref().map(|it| it.cells.len()))
}

/// Every order of the colours, that of the problem's statement first.
fn legends(has_digits: bool) -> Vec<Legend> {
    let usual = [Color::Red, Color::Green, Color::Blue, Color::Purple, Color::Yellow];
    let mut legends = vec![usual.map(Color::letter)];
    if !has_digits {
        return legends;
    }
    for last in 1..usual.len() {
        for mut legend in legends.clone() {
            for place in (0..last).rev() {
                legend.swap(place, place + 1);
                legends.push(legend);
            }
        }
    }
    legends
}

fn letter(cell: char, legend: Legend) -> char {
    cell.to_digit(10).map_or(cell, |digit| legend[digit as usize - 1])
}

/// When a program that prints at `phases` of each step does so.
fn moments(trace: &Trace, phases: &[Phase], with_input: bool) -> Vec<Moment> {
    let mut moments = Vec::from_iter(with_input.then_some(Moment::INPUT));
    for step in 1..=trace.steps.len() {
        moments.extend(phases.iter().map(|&phase| Moment { step, phase }));
    }
    moments
}

/// How many of `theirs` are right, and what is wrong then.
fn first_difference(
    theirs: &[Printed],
    legend: Legend,
    trace: &Trace,
    ours: &[Moment],
) -> (usize, Option<Difference>) {
    let beside = |printed: &Printed, moment: Moment, problem| Difference {
        problem,
        moment,
        line: printed.line,
        theirs: printed.rows(legend),
        ours: moment.board(trace).rows(),
        cells: printed.differences(legend, moment.board(trace)).collect(),
    };
    // The round in which nothing pops may print the last board again.
    let end = Moment { step: trace.steps.len(), phase: Phase::Fall };
    for (index, printed) in theirs.iter().enumerate() {
        let due = ours.get(index).map(|&moment| (moment, Problem::Differs));
        let (moment, problem) = due.unwrap_or((end, Problem::GoesOn));
        if printed.differences(legend, moment.board(trace)).next().is_some() {
            return (index, Some(beside(printed, moment, problem)));
        }
    }
    let Some(last) = theirs.last() else { return (0, None) };
    let unprinted = ours.iter().skip(theirs.len());
    let mut missing = unprinted.map(|&moment| beside(last, moment, Problem::StopsEarly));
    (theirs.len(), missing.find(|difference| !difference.cells.is_empty()))
}

impl Moment {
    const INPUT: Self = Self { step: 0, phase: Phase::Start };

    fn board(self, trace: &Trace) -> &Board {
        match self.phase {
            Phase::Start => trace.before(self.step.saturating_sub(1)),
            Phase::Pop => &trace.steps[self.step - 1].popped,
            Phase::Fall => trace.before(self.step),
        }
    }
}

impl Printed {
    fn has(&self, cell: char) -> bool {
        self.cells.rows().any(|row| row.contains(&cell))
    }

    fn rows(&self, legend: Legend) -> Vec<String> {
        let spell = |row: &[char]| row.iter().map(|&cell| letter(cell, legend)).collect();
        self.cells.rows().map(spell).collect()
    }

    fn differences(&self, legend: Legend, ours: &Board) -> impl Iterator<Item = Point> {
        let differs =
            move |&point: &Point| letter(self.cells[point], legend) != ours[point].letter();
        self.cells.points().filter(differs)
    }
}
