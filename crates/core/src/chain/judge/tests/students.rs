//! Find the bug as it is used: each wrong program prints in each way, on boards that it fails.

use super::super::reading::HABITS;
use super::mutants::{Round, run};
use super::*;
use crate::Random;

const BOARDS_EACH: usize = 24;

/// A way of printing.
#[derive(Clone, Copy, Debug)]
struct Printer {
    habit: &'static [Phase],
    with_input: bool,
    /// Whether it prints in the round that ends its loop.
    with_last_round: bool,
    with_labels: bool,
    /// The letters of the digits 0 to 5, if it prints those.
    digits: Option<&'static str>,
}

impl Printer {
    fn random(habit: &'static [Phase], random: &mut Random) -> Self {
        let digits = [None, None, Some(".RGBPY"), Some(".YPRBG")][random.below(4)];
        let [with_input, with_last_round, with_labels] = [(); 3].map(|()| random.below(2) == 0);
        Self { habit, with_input, with_last_round, with_labels, digits }
    }

    /// When it prints in the course of `rounds`, but for the input.
    fn moments(self, rounds: &[Round]) -> Vec<Moment> {
        let mut moments = Vec::new();
        for (step, round) in (1..).zip(rounds) {
            let has_popped = round.boards[0] != round.boards[1];
            let is_reached = |phase| round.is_counted || (has_popped && phase != Phase::Fall);
            let phases = self.habit.iter().filter(|&&it| self.with_last_round || is_reached(it));
            moments.extend(phases.map(|&phase| Moment { step, phase }));
        }
        moments
    }

    fn output(self, answer: usize, rounds: &[Round]) -> String {
        let mut output = String::new();
        let input = self.with_input.then_some(Moment::INPUT);
        for at in input.into_iter().chain(self.moments(rounds)) {
            if self.with_labels {
                let label = ["before pop", "after pop", "after fall"][at.phase as usize];
                output += &format!("{} {}\n", if at.step == 0 { "input" } else { label }, at.step);
            }
            for row in board_at(rounds, at) {
                output.extend(row.iter().map(|&cell| self.sign(cell.into())));
                output.push('\n');
            }
            output.push('\n');
        }
        format!("{output}{answer}\n")
    }

    fn sign(self, cell: char) -> char {
        let digit = |digits: &str| ('0'..).zip(digits.chars()).find(|it| it.1 == cell).unwrap().0;
        self.digits.map_or(cell, digit)
    }

    fn legend(self) -> Legend {
        ('0'..).zip(self.digits.unwrap_or_default().chars()).skip(1).collect()
    }
}

/// After the last round, the board stays as it is.
fn board_at(rounds: &[Round], at: Moment) -> &[Vec<u8>] {
    match rounds.get(at.step.max(1) - 1) {
        Some(round) => &round.boards[at.phase as usize],
        None => &rounds[rounds.len() - 1].boards[2],
    }
}

/// The first pop or fall that leaves the program with another board than a right one has. One that
/// is put right again before the program prints does not count: no output can show it.
fn first_astray(theirs: &[Round], right: &[Round], printed: &[Moment]) -> Option<Moment> {
    let steps = 1..=theirs.len().max(right.len());
    let mut first = None;
    for at in steps.flat_map(|step| Phase::ALL.map(|phase| Moment { step, phase })) {
        let differs = board_at(theirs, at) != board_at(right, at);
        if differs {
            first = first.or(Some(at));
        }
        match (printed.contains(&at), differs) {
            (true, true) => break,
            (true, false) => first = None,
            (false, _) => {}
        }
    }
    first
}

/// Compares as a student would, who answers only what is asked.
fn consult(board: &Board, output: &str, printer: Printer, mut said: Said) -> Comparison {
    let comparison = compare(board, output, &said).unwrap();
    match comparison.verdict {
        Verdict::AskWhen if said.prints.is_empty() => said.prints = printer.habit.to_vec(),
        Verdict::AskDigits if said.digits.is_empty() => said.digits = printer.legend(),
        _ => return comparison,
    }
    consult(board, output, printer, said)
}

fn hold(board: &Board, mistake: Mistake, printer: Printer, said: Said) {
    let ((their_answer, theirs), (_, right)) = (run(board, mistake), run(board, Mistake::None));
    let output = printer.output(their_answer, &theirs);
    let printed = printer.moments(&theirs);
    let truth = first_astray(&theirs, &right, &printed);
    // Leaving the loop with a step uncounted is a mistake in that step, though no board is wrong.
    let uncounted =
        theirs.iter().zip(&right).position(|(it, due)| due.is_counted && !it.is_counted);
    let uncounted = uncounted.filter(|_| mistake == Mistake::StopsWhenNothingFalls);
    let uncounted = uncounted.map(|index| Moment { step: index + 1, phase: Phase::Fall });
    let is_told_when = !said.prints.is_empty();
    let found = consult(board, &output, printer, said);
    let holds =
        |span: Span, at: Option<Moment>| at.is_some_and(|at| span.first <= at && at <= span.last);
    let is_true = match &found.verdict {
        Verdict::Astray(difference) => {
            let Difference { suspects, problem, .. } = &**difference;
            let is_narrow = match printer.habit {
                [.., Phase::Pop, Phase::Fall] if is_told_when && *problem == Problem::Differs => {
                    suspects.first == suspects.last
                }
                [.., Phase::Fall] if uncounted.is_none() => {
                    suspects.first.step == suspects.last.step
                }
                _ => suspects.last.step <= suspects.first.step + 1,
            };
            is_narrow && (holds(*suspects, truth) || holds(*suspects, uncounted))
        }
        Verdict::Agree { unseen } => {
            truth.is_none() || unseen.is_some_and(|unseen| holds(unseen, truth))
        }
        Verdict::NoBoards => printed.is_empty() && (found.answer == 0 || their_answer > 0),
        _ => false,
    };
    assert!(is_true, "{mistake:?} goes astray at {truth:?}\n{printer:?}\n{board}\n{found:?}");
}

#[test]
fn the_step_named_is_the_first_that_goes_astray() {
    let (boards, mut random) = (default_run(0), Random::new(0));
    for &mistake in Mistake::ALL {
        let failed = boards.iter().filter(|board| fails(board, mistake)).take(BOARDS_EACH);
        for (index, board) in failed.enumerate() {
            // Students bring the small boards of `stress` too.
            let small = || shrink(board.clone(), |board| fails(board, mistake));
            let board = if index % 6 == 5 { small() } else { board.clone() };
            for habit in HABITS {
                let printer = Printer::random(habit, &mut random);
                hold(&board, mistake, printer, Said::default());
                hold(&board, mistake, printer, Said { prints: habit.to_vec(), ..Said::default() });
            }
        }
    }
}

#[test]
fn a_right_program_is_never_blamed() {
    let mut random = Random::new(1);
    for board in boards(1).take(100) {
        for habit in HABITS {
            hold(&board, Mistake::None, Printer::random(habit, &mut random), Said::default());
        }
    }
}

#[test]
fn a_program_with_labels_and_letters_is_asked_nothing() {
    let mut random = Random::new(2);
    for (board, &mistake) in boards(2).take(400).zip(Mistake::ALL.iter().cycle()) {
        let (answer, rounds) = run(&board, mistake);
        let printer = Printer::random(&[Phase::Pop, Phase::Fall], &mut random);
        let output = Printer { with_labels: true, digits: None, ..printer }.output(answer, &rounds);
        let verdict = compare(&board, &output, &Said::default()).unwrap().verdict;
        let asks = matches!(verdict, Verdict::AskWhen | Verdict::OutOfTurn { .. });
        assert!(!asks, "{mistake:?}\n{output}");
    }
}
