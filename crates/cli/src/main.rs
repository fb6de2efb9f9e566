//! The `popomino` command.

mod commands;
mod failure;
mod input;
mod jobs;
mod output;
mod progress;
mod replace;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Puyo Puyo chains, polyominoes and tilings.
#[derive(Debug, Parser)]
#[command(name = "popomino", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Print the length of a board's chain
    Chain(commands::chain::Args),
    /// List every polyomino of N cells
    Shapes(commands::shapes::Args),
    /// Count the polyominoes of N cells
    Count(commands::count::Args),
    /// Print every solution of a chain puzzle
    Solve(commands::solve::Args),
    /// Suggest moves for the pair in hand, or review a game
    ///
    /// Each line is a move and the score that it is expected to lead to, the best first. A move is
    /// the first piece's column, then N if the other is above it, S if below, or else its column.
    Coach(commands::coach::Args),
    /// Fill a region with polyominoes
    Tile(commands::tile::Args),
    /// Build a board whose chain pops the given shapes
    Compose(commands::compose::Args),
    /// Turn text or a link into a Popomino link, or into another site's
    Link(commands::link::Args),
    /// Draw a board or a link as SVG, PNG or GIF
    Render(commands::render::Args),
    /// Find a small board on which your program for Baekjoon 11559 is wrong
    Stress(commands::stress::Args),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Chain(args) => commands::chain::run(&args),
        Command::Shapes(args) => commands::shapes::run(&args),
        Command::Count(args) => commands::count::run(&args),
        Command::Solve(args) => commands::solve::run(&args),
        Command::Coach(args) => commands::coach::run(&args),
        Command::Tile(args) => commands::tile::run(&args),
        Command::Compose(args) => commands::compose::run(&args),
        Command::Link(args) => commands::link::run(&args),
        Command::Render(args) => commands::render::run(&args),
        Command::Stress(args) => commands::stress::run(&args),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
