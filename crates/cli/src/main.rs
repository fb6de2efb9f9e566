//! The `popomino` command.

mod clock;
mod commands;
mod failure;
mod input;
mod jobs;
mod names;
mod output;
mod progress;
mod replace;

use std::process::ExitCode;

use clap::{Arg, Parser};

use crate::failure::Failure;

const CHAIN_HELP: &str = "\
A board has a line for each row, from the top. R G B Y P are the colours, O is nuisance, and a
dot is an empty cell.";

const MOVES_HELP: &str = "\
A move is the column of the pair's first piece, then N if the second is above it, S if it is
below, or else the second's column: 3N, 3S, 34.";

const REGION_INPUT: &str = "A size such as 10x6, a file of a grid or source text, or a link";

const CUT_HELP: &str = "\
For a calendar puzzle, whose tray serves for every date:
  echo 'calendar: today' | popomino cut -o calendar.svg";

const RENDER_HELP: &str = "\
If INPUT is a Markdown post, a copy is written with a picture in place of each popomino block.
The copy is NAME.rendered.md, unless --output names it.";

/// Puyo Puyo chains, polyominoes and tilings.
#[derive(Debug, Parser)]
#[command(name = "popomino", version)]
enum Command {
    /// Print the length of a board's chain
    #[command(after_help = CHAIN_HELP)]
    Chain(commands::chain::Args),
    /// List every polyomino of N cells
    Shapes(commands::shapes::Args),
    /// Count the polyominoes of N cells
    Count(commands::count::Args),
    /// Print every solution of a chain puzzle
    #[command(mut_arg("input", described("A puzzle's link, or a file of source text")))]
    #[command(after_help = format!("Each line is one solution.\n{MOVES_HELP}"))]
    Solve(commands::solve::Args),
    /// Suggest moves for the pair in hand, or review a game
    #[command(mut_arg("input", described("A game's link, or a file of source text")))]
    #[command(after_help = format!("Each line is a move and its expected score, the best first.\n{MOVES_HELP}"))]
    Coach(commands::coach::Args),
    /// Print a queue that Puyo Puyo eSports deals
    Deal(commands::deal::Args),
    /// Fill a region with polyominoes
    #[command(mut_arg("input", described(REGION_INPUT)))]
    Tile(commands::tile::Args),
    /// Write a tiling's tray and pieces for a laser cutter or a 3D printer
    #[command(mut_arg("input", described(REGION_INPUT)), after_help = CUT_HELP)]
    Cut(commands::cut::Args),
    /// Build a board whose chain pops the given shapes
    Compose(commands::compose::Args),
    /// Make new puzzles
    #[command(subcommand)]
    Make(commands::make::Kind),
    /// Turn text or a link into a Popomino link, or into another site's
    Link(commands::link::Args),
    /// Draw a board or a link as SVG, PNG or GIF
    #[command(after_help = RENDER_HELP)]
    Render(commands::render::Args),
    /// Read the boards in a screenshot
    Scan(commands::scan::Args),
    /// Find a small board on which your program for Baekjoon 11559 is wrong
    Stress(commands::stress::Args),
}

/// Says what INPUT is for one command.
fn described(what: &'static str) -> impl FnOnce(Arg) -> Arg {
    move |input| input.help(format!("{what} [default: standard input]"))
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Chain(args) => commands::chain::run(&args),
        Command::Shapes(args) => commands::shapes::run(&args),
        Command::Count(args) => commands::count::run(&args),
        Command::Solve(args) => commands::solve::run(&args),
        Command::Coach(args) => commands::coach::run(&args),
        Command::Deal(args) => commands::deal::run(&args),
        Command::Tile(args) => commands::tile::run(&args),
        Command::Cut(args) => commands::cut::run(&args),
        Command::Compose(args) => commands::compose::run(&args),
        Command::Make(kind) => commands::make::run(&kind),
        Command::Link(args) => commands::link::run(&args),
        Command::Render(args) => commands::render::run(&args),
        Command::Scan(args) => commands::scan::run(&args),
        Command::Stress(args) => commands::stress::run(&args),
    };
    let (message, code) = match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::BadInput(message)) => (message, 2),
        Err(Failure::Other(message)) => (message, 1),
    };
    output::to_stderr(format_args!("error: {message}\n"));
    ExitCode::from(code)
}
