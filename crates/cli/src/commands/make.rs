//! `popomino make`

use popomino_core::chain::search::practice::{PuzzleMaker, Theme};
use popomino_core::internal::tiling::PuzzleReport;
use popomino_core::lesson::Lesson;
use popomino_core::link::Caption;
use popomino_core::tiling::puzzle::Maker;
use popomino_core::{Level, Levels, source};
use serde::Serialize;

use crate::failure::Outcome;
use crate::input::Problem;
use crate::jobs::{Threads, run_alone};
use crate::names::one_of;
use crate::output;

#[derive(Debug, clap::Subcommand)]
pub enum Kind {
    /// Make chain puzzles on a theme
    Chain {
        /// What the player must do
        #[arg(long, value_parser = one_of(Theme::ALL, Theme::name))]
        theme: Theme,
        #[command(flatten)]
        batch: Batch,
    },
    /// Make tiling puzzles that have one answer each
    Tiling {
        #[command(flatten)]
        problem: Problem,
        #[command(flatten)]
        batch: Batch,
    },
}

pub fn run(kind: &Kind) -> Outcome {
    match kind {
        Kind::Chain { theme, batch } => chains(*theme, batch),
        Kind::Tiling { problem, batch } => tilings(problem, batch),
    }
}

fn chains(theme: Theme, batch: &Batch) -> Outcome {
    let plan = batch.plan();
    // One maker keeps the puzzles of a level apart.
    let makers = plan.chunk_by(|a, b| a.0 == b.0).map(|part| PuzzleMaker::new(theme, part));
    let puzzles = batch.threads.run(makers.collect())?.concat();
    batch.print(&format!("Chain puzzles: {}", theme.name()), &puzzles, |puzzle| &puzzle.code)
}

fn tilings(problem: &Problem, batch: &Batch) -> Outcome {
    let document = problem.read(false)?;
    // Each puzzle must differ from those before it, so the job has one part.
    let puzzles = run_alone(Maker::new(&document, batch.plan())?)?;
    let reports = Vec::from_iter(puzzles.iter().map(PuzzleReport::new));
    let title = if document.caption.is_empty() { "Tiling puzzles" } else { &document.caption };
    batch.print(title, &reports, |report| &report.code)
}

/// Which puzzles to make, and how to print them.
#[derive(Debug, clap::Args)]
pub struct Batch {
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
