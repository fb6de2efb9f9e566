//! `popomino stress`

mod fault;
mod program;
mod step;

use std::ffi::OsString;
use std::time::Duration;

use popomino_core::chain::Board;
use popomino_core::internal::judge;

use crate::failure::{Failure, Outcome};
use crate::output;
use crate::progress::ProgressBar;
use fault::{Fault, Kind};
use program::{MOST_OUTPUT, Program};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// How many boards to try
    #[arg(long, value_name = "N", default_value_t = judge::DEFAULT_BOARDS as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    boards: u32,
    /// Another seed gives other boards
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How long the program may take for one board
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// The playground's address, to print a whole link to the failing board
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    #[command(flatten)]
    boards_printed: step::Flags,
    /// The program and its arguments, such as: python3 main.py
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Outcome {
    let mut program = Program::new(&args.command);
    let Some((board, fault)) = first_failure(&mut program, args)? else { return Ok(()) };
    let (board, mut fault) = shrunk(&mut program, board, fault, args.timeout)?;
    // The exit code must say that the program failed, even to a reader who has left.
    match output::line(&board) {
        Ok(()) | Err(Failure::ClosedPipe) => {}
        Err(failure) => return Err(failure),
    }
    let link = super::link::address(args.base.as_deref(), &judge::code(&board));
    let way = if args.base.is_some() { "open" } else { "paste this into Popomino" };
    let mut sequel = format!("To watch its chain, {way}: {link}");
    // The start of a longer standard error is lost, and its steps would be misnumbered.
    if let Some(answer) = fault.answer().filter(|_| fault.errors.len() < MOST_OUTPUT) {
        sequel.push('\n');
        sequel += &step::explain(&board, &mut fault.errors, answer, &args.boards_printed);
    }
    Err(Failure::Other(format!("{fault}\n{sequel}")))
}

fn first_failure(program: &mut Program, args: &Args) -> Outcome<Option<(Board, Fault)>> {
    let bar = ProgressBar::new();
    for (number, board) in (1..=args.boards).zip(judge::boards(args.seed)) {
        if let Some(fault) = program.check(&board, args.timeout)? {
            return Ok(Some((board, fault)));
        }
        bar.show(f64::from(number) / f64::from(args.boards));
    }
    Ok(None)
}

fn shrunk(
    program: &mut Program,
    board: Board,
    fault: Fault,
    timeout: Duration,
) -> Outcome<(Board, Fault)> {
    // Waiting out every hang would take minutes. So the wait is cut, and the result checked in full.
    if matches!(fault.kind, Kind::Hang(_)) {
        let patience = program.ample_time().min(timeout);
        let (small, _) = shrunk_within(program, board.clone(), fault.clone(), patience)?;
        if let Some(fault) = program.check(&small, timeout)? {
            return Ok((small, fault));
        }
    }
    shrunk_within(program, board, fault, timeout)
}

fn shrunk_within(
    program: &mut Program,
    board: Board,
    fault: Fault,
    timeout: Duration,
) -> Outcome<(Board, Fault)> {
    let mut latest = Ok(fault);
    let small = judge::shrink(board, |smaller| {
        // Once the program cannot be run, no other board is tried.
        if latest.is_err() {
            return false;
        }
        let Some(found) = program.check(smaller, timeout).transpose() else { return false };
        latest = found;
        true
    });
    Ok((small, latest?))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number from 0.001 to 3600")
}
