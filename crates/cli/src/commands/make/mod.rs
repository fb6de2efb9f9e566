//! `popomino make`, with the flags and the output that its kinds of puzzle share.

mod chain;
mod tiling;

use popomino_core::lesson::Lesson;
use popomino_core::link::Caption;
use popomino_core::{Level, Levels, source};
use serde::Serialize;

use crate::failure::Outcome;
use crate::jobs::Threads;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    kind: Kind,
}

#[derive(Debug, clap::Subcommand)]
enum Kind {
    /// Make chain puzzles on a theme
    Chain(chain::Args),
    /// Make tiling puzzles that have one answer each
    Tiling(tiling::Args),
}

pub fn run(args: &Args) -> Outcome {
    match &args.kind {
        Kind::Chain(args) => chain::run(args),
        Kind::Tiling(args) => tiling::run(args),
    }
}

/// Which puzzles to make, and how to print them.
#[derive(Debug, clap::Args)]
struct Batch {
    /// From 1, the easiest, to 5, or a range through which the puzzles rise
    #[arg(long, value_name = "LEVEL", default_value = "1-5", value_parser = parse_levels)]
    level: Levels,
    /// How many puzzles to make in all, up to 100 [default: one of each level]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    count: Option<usize>,
    /// Another seed gives other puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print a line of JSON for each puzzle, and not a lesson in source text
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Batch {
    /// The level and the seed of each puzzle.
    fn plan(&self) -> Vec<(Level, u64)> {
        self.level.plan(self.count, self.seed)
    }

    /// Prints `rows`, or the lesson under `title` that has a page for the CODE of each.
    fn print<Row: Serialize>(&self, title: &str, rows: &[Row], code: fn(&Row) -> &str) -> Outcome {
        if self.json {
            return rows.iter().try_for_each(output::json);
        }
        let pages = rows.iter().map(|row| code(row).to_owned()).collect();
        let lesson = Lesson::new(Caption::new(title)?, pages);
        lesson.validate()?;
        output::line(source::write(&lesson.to_code())?.trim_end())
    }
}

fn parse_levels(text: &str) -> Result<Levels, &'static str> {
    Levels::parse(text).ok_or("give a level from 1 to 5, or a rising range such as 1-5")
}

fn parse_count(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=Levels::MAX_COUNT).contains(count));
    count.ok_or(format!("give a count from 1 to {}", Levels::MAX_COUNT))
}
